#include "scenes/wild-tile/wild-tile-painter.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/random.h"
#include "paint/overlay.h"
#include "paint/shapes.h"
#include "paint/text.h"
#include "scenes/wild-tile/target-painter.h"

#define WALL 6
#define TRAIL_STEPS 12
#define WARNING_SECONDS 0.9
#define CUE_SECONDS 1.0
#define SHAKE_SECONDS 0.35
#define PAUSE_OVERLAY_SHIFT 0.28
#define N_SHARDS 28
#define SHARD_RANGE 4.5 /* cells */
#define N_CONFETTI 70

static const TcColor ink = TC_RGB (0x241031);

/* The tile takes the next colour at each speed. */
static const TcColor tile_colors[] = {
  TC_RGB (0xbd8cf5), TC_RGB (0x62a0ea), TC_RGB (0x4fcfa5),
  TC_RGB (0xf2c230), TC_RGB (0xf4a261), TC_RGB (0xf078b4),
};

static TcColor
pick_color (guint index)
{
  return tile_colors[index % G_N_ELEMENTS (tile_colors)];
}

static TcColor
get_tile_color (const TcRun *run)
{
  return pick_color (tc_run_get_speed (run) - TC_RUN_FIRST_SPEED);
}

TcFieldLayout
tc_wild_tile_layout (const TcViewport *viewport)
{
  return tc_field_compute_layout (viewport, TC_RUN_COLUMNS, TC_RUN_ROWS);
}

static TcRect
locate_cell (TcRect field, double column, double row)
{
  const double size = field.width / TC_RUN_COLUMNS;

  return (TcRect){ field.x + column * size, field.y + row * size, size, size };
}

/* The tile reaches its cell just as the next step falls due. So a turn shows at the very step that
 * takes it, and a crash comes as the tile touches the wall. */
TcRect
tc_wild_tile_locate (const TcViewport *viewport, const TcRun *run)
{
  const TcRunCell from = tc_run_get_past_cell (run, 1);
  const double progress = viewport->animations ? tc_run_get_progress (run) : 1;

  return locate_cell (tc_wild_tile_layout (viewport).field,
                      tc_lerp (from.column, run->cell.column, progress),
                      tc_lerp (from.row, run->cell.row, progress));
}

/* `size` is the share of the cell that the tile fills. */
static void
path_tile (cairo_t *cr, TcRect cell, double size)
{
  tc_path_rounded_rectangle (cr, tc_rect_inset (cell, cell.width * (1 - size) / 2),
                             cell.width * size * 0.22);
}

static void
draw_background_cb (gconstpointer data, cairo_t *cr)
{
  const TcWildTilePicture *self = data;
  const TcTheme *theme = self->viewport->theme;
  const TcRect field = tc_wild_tile_layout (self->viewport).field;
  const TcColor wall = theme->high_contrast ? theme->foreground
                                            : tc_color_from_rgb (theme->dark ? 0x7a4a9c : 0x542169);

  tc_path_rectangle (cr, field);
  tc_set_color (cr, theme->field);
  cairo_fill (cr);

  for (int row = 0; row < TC_RUN_ROWS; row++)
    for (int column = (row + 1) % 2; column < TC_RUN_COLUMNS; column += 2)
      tc_path_rectangle (cr, locate_cell (field, column, row));
  tc_set_color (cr, tc_color_mix (theme->field, theme->line, theme->high_contrast ? 0.15 : 0.28));
  cairo_fill (cr);

  tc_path_rounded_rectangle (cr, tc_rect_inset (field, -WALL), 2 * WALL);
  tc_path_rounded_rectangle (cr, field, WALL);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  tc_set_color (cr, self->run->crashed ? theme->warning : wall);
  cairo_fill (cr);
}

/* From 0, far from the edge, to 1 at the crash. */
static double
get_danger (const TcRun *run)
{
  return tc_ease_out (1 - tc_get_progress (tc_run_get_seconds_to_edge (run), 0, WARNING_SECONDS));
}

/* The strip along the edge that lies in the given direction. */
static TcRect
locate_edge (TcRect field, TcDirection direction, double depth)
{
  const int dx = tc_direction_get_dx (direction), dy = tc_direction_get_dy (direction);

  return (TcRect){ field.x + (dx > 0 ? field.width - depth : 0),
                   field.y + (dy > 0 ? field.height - depth : 0), dx != 0 ? depth : field.width,
                   dy != 0 ? depth : field.height };
}

/* The wall ahead glows, and the glow deepens as well as reddens. */
static void
add_warning (const TcWildTilePicture *self, TcDisplayList *list, TcRect field)
{
  const TcDirection heading = tc_run_get_next_heading (self->run);
  const double danger = get_danger (self->run), cell = field.width / TC_RUN_COLUMNS;

  for (int band = 1; band <= 3; band++)
    {
      const double depth = tc_viewport_snap (self->viewport, cell * danger * band * band / 9);

      tc_display_list_add_rectangle (
          list, locate_edge (field, heading, depth),
          tc_color_fade (self->viewport->theme->warning, danger * 0.6 / (band * band)));
    }
}

typedef struct
{
  TcRect cell;
  double size; /* as a fraction of the cell */
  TcColor color;
} TileShape;

static void
draw_trail_tile_cb (gconstpointer data, cairo_t *cr)
{
  const TileShape *shape = data;

  path_tile (cr, shape->cell, shape->size);
  tc_set_color (cr, shape->color);
  cairo_fill (cr);
}

/* The bounds are whole cells, which merge into a damage region of few rectangles. */
static void
add_trail (const TcWildTilePicture *self, TcDisplayList *list, TcRect field)
{
  const double progress = self->viewport->animations ? tc_run_get_progress (self->run) : 1;

  for (guint ago = MIN (TRAIL_STEPS, self->run->n_steps); ago > 0; ago--)
    {
      const TcRunCell cell = tc_run_get_past_cell (self->run, ago);
      const double life = 1 - (ago - 1 + progress) / TRAIL_STEPS;
      const TileShape shape = { locate_cell (field, cell.column, cell.row), 0.3 + 0.5 * life,
                                tc_color_fade (get_tile_color (self->run), 0.75 * life) };

      tc_display_list_add (list,
                           &(TcDisplayItem){ draw_trail_tile_cb, &shape, shape.cell,
                                             TC_REVISION (life, tc_run_get_speed (self->run)) });
    }
}

/* The eyes look where the tile goes next, so a key is answered before the step falls due. */
static void
draw_eyes (cairo_t *cr, TcRect cell, const TcRun *run)
{
  const TcDirection heading = tc_run_get_next_heading (run);
  const double size = cell.width, arm = size * 0.08;

  for (int side = -1; side <= 1; side += 2)
    {
      const double x = cell.x + size * (0.5 + side * 0.15 + tc_direction_get_dx (heading) * 0.12);
      const double y = cell.y + size * (0.47 + tc_direction_get_dy (heading) * 0.16);

      cairo_move_to (cr, x - (run->crashed ? arm : 0), y - arm);
      cairo_line_to (cr, x + (run->crashed ? arm : 0), y + arm);
      if (run->crashed)
        {
          cairo_move_to (cr, x + arm, y - arm);
          cairo_line_to (cr, x - arm, y + arm);
        }
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, size * (run->crashed ? 0.06 : 0.12));
  cairo_stroke (cr);
}

typedef struct
{
  const TcTheme *theme;
  const TcRun *run;
  TcRect cell;
} Runner;

static void
draw_ghost_cb (gconstpointer data, cairo_t *cr)
{
  const Runner *ghost = data;
  const TcTheme *theme = ghost->theme;

  path_tile (cr, ghost->cell, 0.84);
  tc_set_color (cr, tc_color_fade (theme->foreground, 0.08));
  cairo_fill_preserve (cr);
  tc_set_color (cr, tc_color_fade (theme->foreground, theme->high_contrast ? 0.7 : 0.35));
  cairo_set_line_width (cr, ghost->cell.width * 0.05);
  cairo_stroke (cr);
  draw_eyes (cr, ghost->cell, ghost->run);
}

/* How It Works: wild-tile */
static void
draw_tile_cb (gconstpointer data, cairo_t *cr)
{
  const Runner *tile = data;
  const TcColor color = get_tile_color (tile->run);
  const TcTheme *theme = tile->theme;

  path_tile (cr, tile->cell, 0.9);
  tc_set_color (cr, color);
  cairo_fill_preserve (cr);
  tc_set_color (cr, tc_color_mix (color, theme->foreground, theme->high_contrast ? 1 : 0.5));
  cairo_set_line_width (cr, tile->cell.width * 0.05);
  cairo_stroke (cr);
  tc_set_color (cr, ink);
  draw_eyes (cr, tile->cell, tile->run);
}

static void
add_runner (const TcWildTilePicture *self, TcDisplayList *list, const TcRun *run,
            TcItemDrawFunc draw)
{
  const TcRect cell = tc_wild_tile_locate (self->viewport, run);
  const Runner runner = { self->viewport->theme, run, { 0, 0, cell.width, cell.height } };
  const guint64 revision =
      TC_REVISION (tc_run_get_speed (run), tc_run_get_next_heading (run), run->crashed);

  tc_display_list_add_transformed (list, &(TcDisplayItem){ draw, &runner, runner.cell, revision },
                                   (TcTransform){ cell.x, cell.y, 1, 1 });
}

/* Large, faint words on the ground, which hide nothing from the player. `line` counts cells. */
static void
add_banner (const TcWildTilePicture *self, TcDisplayList *list, TcRect field, const char *text,
            int line, double age)
{
  const double cell = field.width / TC_RUN_COLUMNS;
  const double fading = self->viewport->animations ? tc_get_progress (age, 0.4, CUE_SECONDS) : 0;
  const TcRect box = { field.x + cell, field.y + line * cell, field.width - 2 * cell, 3 * cell };

  tc_display_list_add_text (list, text, box, 1.5 * cell, TC_TEXT_BOLD,
                            tc_color_fade (self->viewport->theme->accent, 0.5 * (1 - fading)));
}

typedef struct
{
  TileShape shape;
  TcRect field;
} Ripple;

static void
draw_ripple_cb (gconstpointer data, cairo_t *cr)
{
  const Ripple *ripple = data;

  tc_path_rectangle (cr, ripple->field);
  cairo_clip (cr);
  path_tile (cr, ripple->shape.cell, ripple->shape.size);
  tc_set_color (cr, ripple->shape.color);
  cairo_set_line_width (cr, ripple->shape.cell.width * 0.15);
  cairo_stroke (cr);
}

static void
add_cues (const TcWildTilePicture *self, TcDisplayList *list, TcRect field)
{
  const double age =
      (double) (self->run->time % tc_run_get_level_time (self->run)) / G_USEC_PER_SEC;
  const TcRect cell = tc_wild_tile_locate (self->viewport, self->run);
  const double spread = tc_ease_out (tc_get_progress (age, 0, CUE_SECONDS / 2));
  g_autofree char *speed = NULL;

  if (self->since_record >= 0 && self->since_record < CUE_SECONDS)
    add_banner (self, list, field, _ ("New Record!"), 1, self->since_record);
  if (self->run->time < tc_run_get_level_time (self->run) || age >= CUE_SECONDS)
    return;

  speed = tc_format_run_speed (tc_run_get_speed (self->run));
  add_banner (self, list, field, speed, 3, age);
  if (self->viewport->animations && spread < 1)
    {
      const Ripple ripple = {
        { cell, 1 + 2.5 * spread, tc_color_fade (get_tile_color (self->run), 1 - spread) }, field
      };
      const TcRect bounds = tc_rect_inset (cell, -cell.width * (1.25 * spread + 0.1));

      tc_display_list_add (
          list, &(TcDisplayItem){ draw_ripple_cb, &ripple, bounds, TC_REVISION_UNCACHED });
    }
}

static void
draw_particle (cairo_t *cr, double x, double y, double size, double angle)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  cairo_rectangle (cr, -size / 2, -size / 3, size, size / 1.5);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
clip_to_field (const TcWildTilePicture *self, cairo_t *cr)
{
  tc_path_rectangle (cr, tc_wild_tile_layout (self->viewport).field);
  cairo_clip (cr);
}

/* Shards fly back from the wall. The same seed on every frame gives each its own steady course. */
static void
draw_shards_cb (gconstpointer data, cairo_t *cr)
{
  const TcWildTilePicture *self = data;
  const TcRect cell = tc_wild_tile_locate (self->viewport, self->run);
  const int dx = tc_direction_get_dx (self->run->heading),
            dy = tc_direction_get_dy (self->run->heading);
  const double progress = tc_get_progress (self->since_end, 0, TC_CRASH_SECONDS);
  TcRandom random = tc_random_new (self->run->n_steps, 0);

  clip_to_field (self, cr);
  for (int i = 0; i < N_SHARDS; i++)
    {
      const double angle = atan2 (-dy, -dx) + (tc_random_next_double (&random) - 0.5) * G_PI;
      const double reach = cell.width * tc_lerp (1, SHARD_RANGE, tc_random_next_double (&random));
      const double distance = reach * tc_ease_out (progress);

      tc_set_color (cr, i % 3 == 0 ? self->viewport->theme->warning : get_tile_color (self->run));
      draw_particle (cr, cell.x + cell.width * (1 + dx) / 2 + cos (angle) * distance,
                     cell.y + cell.height * (1 + dy) / 2 + sin (angle) * distance,
                     cell.width * 0.45 * (1 - progress), angle + 6 * progress);
    }
}

static void
draw_confetti_cb (gconstpointer data, cairo_t *cr)
{
  const TcWildTilePicture *self = data;
  const TcRect field = tc_wild_tile_layout (self->viewport).field;
  const double size = field.width / 55;
  TcRandom random = tc_random_new (self->run->n_steps, 1);

  clip_to_field (self, cr);
  for (guint i = 0; i < N_CONFETTI; i++)
    {
      const double start = TC_CONFETTI_SECONDS * (0.1 + 0.35 * tc_random_next_double (&random));
      const double end = TC_CONFETTI_SECONDS * (0.7 + 0.3 * tc_random_next_double (&random));
      const double x = field.x + field.width * tc_random_next_double (&random);
      const double fall = tc_get_progress (self->since_end, start, end);

      tc_set_color (cr, pick_color (i));
      if (fall > 0 && fall < 1)
        draw_particle (cr, x + size * sin (i + 8 * fall),
                       tc_lerp (field.y - size, field.y + field.height + size, fall), size,
                       i + 10 * fall);
    }
}

static void
add_particles (const TcWildTilePicture *self, TcDisplayList *list, TcRect field)
{
  const TcRect cell = tc_wild_tile_locate (self->viewport, self->run);
  const TcRect range = tc_rect_inset (cell, -cell.width * (SHARD_RANGE + 0.5));

  if (self->run->crashed && self->since_end < TC_CRASH_SECONDS)
    tc_display_list_add (list,
                         &(TcDisplayItem){ draw_shards_cb, self, tc_rect_intersect (range, field),
                                           TC_REVISION_UNCACHED });
  if (self->since_record >= 0 && self->since_end < TC_CONFETTI_SECONDS)
    tc_display_list_add (list,
                         &(TcDisplayItem){ draw_confetti_cb, self, field, TC_REVISION_UNCACHED });
}

/* By whole device pixels, along the heading. */
static void
apply_shake (const TcWildTilePicture *self, TcDisplayList *list)
{
  const double progress = tc_get_progress (self->since_end, 0, SHAKE_SECONDS);
  const double offset =
      tc_viewport_snap (self->viewport, WALL * (1 - progress) * sin (progress * 5 * G_PI));

  tc_display_list_translate (list, offset * tc_direction_get_dx (self->run->heading),
                             offset * tc_direction_get_dy (self->run->heading));
}

static gboolean
is_in_upper_half (const TcWildTilePicture *self, TcRect field)
{
  const TcRect tile = tc_wild_tile_locate (self->viewport, self->run);

  return tile.y + tile.height / 2 < field.y + field.height / 2;
}

static void
add_countdown (const TcWildTilePicture *self, TcDisplayList *list, TcRect field)
{
  g_autofree char *number = tc_format_count (self->countdown);

  add_banner (self, list, field, number, is_in_upper_half (self, field) ? 5 : 1, 0);
}

/* That of a pause stands in the half of the field where the tile is not. */
static void
add_overlay (const TcWildTilePicture *self, TcDisplayList *list, TcRect field)
{
  const gboolean is_over = tc_run_is_over (self->run);
  TcOverlay overlay = { self->title, self->detail, .radius = WALL,
                        .text_scale = self->viewport->text_scale, .entrance = 1 };

  if (is_over && self->viewport->animations)
    overlay.entrance = tc_get_progress (self->since_end, SHAKE_SECONDS, 0.7);
  if (!is_over && self->run->time > 0)
    overlay.shift = is_in_upper_half (self, field) ? PAUSE_OVERLAY_SHIFT : -PAUSE_OVERLAY_SHIFT;
  tc_display_list_add_overlay (list, &overlay, field);
}

void
tc_wild_tile_add_items (const TcWildTilePicture *self, TcDisplayList *list)
{
  const TcFieldLayout layout = tc_wild_tile_layout (self->viewport);
  const TcRect field = layout.field;

  tc_field_add_help (list, self->viewport, layout.help, self->help);
  if (self->run->crashed && self->viewport->animations)
    apply_shake (self, list);

  tc_display_list_add (list,
                       &(TcDisplayItem){ draw_background_cb, self, tc_rect_inset (field, -WALL),
                                         TC_REVISION (self->run->crashed) });
  add_warning (self, list, field);
  if (self->countdown > 0)
    add_countdown (self, list, field);
  else if (self->title == NULL)
    add_cues (self, list, field);
  add_trail (self, list, field);
  if (self->run->mode == TC_RUN_MODE_TARGETS)
    tc_display_list_add_target (list, self->viewport, field, self->run);
  if (self->ghost != NULL)
    add_runner (self, list, self->ghost, draw_ghost_cb);
  add_runner (self, list, self->run, draw_tile_cb);
  if (tc_run_is_over (self->run) && self->viewport->animations)
    add_particles (self, list, field);
  if (self->title != NULL)
    add_overlay (self, list, field);
}
