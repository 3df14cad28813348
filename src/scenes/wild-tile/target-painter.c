#include "scenes/wild-tile/target-painter.h"

#include "paint/shapes.h"
#include "paint/text.h"

/* In cells. No target touches the edge, so up to 1.5 stays on the field. */
#define TIMER_RADIUS 0.62
#define TIMER_WIDTH 0.14

#define URGENT_SECONDS 0.8
#define SCORE_CUE_SECONDS 0.6

typedef struct
{
  TcRect bounds;
  double cell_size;
  double remaining; /* the fraction of the target's time */
  TcColor color;
} Target;

static TcRect
get_cell_bounds (TcRect field, TcRunCell cell, double radius)
{
  const double size = field.width / TC_RUN_COLUMNS;

  return (TcRect){ field.x + (cell.column + 0.5 - radius) * size,
                   field.y + (cell.row + 0.5 - radius) * size, 2 * radius * size,
                   2 * radius * size };
}

static void
draw_target_cb (gconstpointer data, cairo_t *cr)
{
  const Target *target = data;

  cairo_translate (cr, target->bounds.x + target->bounds.width / 2,
                   target->bounds.y + target->bounds.height / 2);
  cairo_scale (cr, target->cell_size, target->cell_size);
  cairo_set_line_width (cr, TIMER_WIDTH);

  tc_set_color (cr, tc_color_fade (target->color, 0.2));
  tc_path_circle (cr, 0, 0, TIMER_RADIUS);
  cairo_stroke (cr);

  tc_set_color (cr, target->color);
  cairo_arc_negative (cr, 0, 0, TIMER_RADIUS, -G_PI_2, -G_PI_2 - 2 * G_PI * target->remaining);
  cairo_stroke (cr);
  tc_path_circle (cr, 0, 0, 0.33);
  cairo_stroke (cr);
  tc_path_circle (cr, 0, 0, 0.14);
  cairo_fill (cr);
}

void
tc_display_list_add_target (TcDisplayList *list, const TcViewport *viewport, TcRect field,
                            const TcRun *run)
{
  const TcTheme *theme = viewport->theme;
  const double age = (double) (run->time - run->target.start_time) / G_USEC_PER_SEC;
  const double seconds_left = (double) (run->target.deadline - run->time) / G_USEC_PER_SEC;
  const Target target = {
    get_cell_bounds (field, run->target.cell, TIMER_RADIUS + TIMER_WIDTH),
    field.width / TC_RUN_COLUMNS,
    seconds_left / (age + seconds_left),
    seconds_left < URGENT_SECONDS ? theme->warning
                                  : tc_color_from_rgb (theme->dark ? 0x57e3b0 : 0x0b7a5c),
  };

  /* The new score takes the place of the target that was reached. */
  if (run->score > 0 && age < SCORE_CUE_SECONDS && !tc_run_is_over (run))
    {
      const double fading = viewport->animations
                                ? tc_get_progress (age, SCORE_CUE_SECONDS / 2, SCORE_CUE_SECONDS)
                                : 0;
      g_autofree char *score = tc_format_count (run->score);

      tc_display_list_add_text (list, score, get_cell_bounds (field, run->previous_target, 1.25),
                                1.4 * target.cell_size, TC_TEXT_BOLD,
                                tc_color_fade (theme->accent, 0.7 * (1 - fading)));
    }
  tc_display_list_add (list, &(TcDisplayItem){ draw_target_cb, &target, target.bounds,
                                               TC_REVISION (target.remaining, seconds_left) });
}
