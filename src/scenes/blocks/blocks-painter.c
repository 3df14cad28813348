#include "scenes/blocks/blocks-painter.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "paint/shapes.h"
#include "paint/text.h"

#define RULER_STEPS 5
#define DIAL_X (TC_BLOCKS_WIDTH / 2.0)
#define DIAL_Y 190
#define DIAL_RADIUS 54
#define DIAL_LINE_WIDTH 8

static const TcColor blue = TC_RGB (0x1c71d8);
static const TcColor pale_blue = TC_RGB (0x99c1f1);
static const TcColor white = TC_RGB (0xffffff);

TcFieldLayout
tc_blocks_layout (const TcViewport *viewport)
{
  return tc_field_compute_layout (viewport, TC_BLOCKS_WIDTH / TC_BLOCK_SIZE,
                                  TC_BLOCKS_HEIGHT / TC_BLOCK_SIZE);
}

/* Viewport units for each unit of the model. */
static double
get_zoom (const TcViewport *viewport)
{
  return tc_blocks_layout (viewport).field.width / TC_BLOCKS_WIDTH;
}

/* Converts `rect` from the model's units. */
static TcRect
map_to_viewport (const TcViewport *viewport, TcRect rect)
{
  const TcRect field = tc_blocks_layout (viewport).field;
  const double zoom = get_zoom (viewport);

  return (TcRect){ field.x + rect.x * zoom, field.y + rect.y * zoom, rect.width * zoom,
                   rect.height * zoom };
}

/* The margin allows for rounding in Cairo's fixed-point coordinates. */
static TcRect
get_item_bounds (const TcViewport *viewport, TcRect rect)
{
  return tc_rect_inset (map_to_viewport (viewport, rect), -1);
}

/* Clips to the field, and makes the user space the model's. */
static void
enter_model_space (cairo_t *cr, const TcViewport *viewport)
{
  const TcRect field = tc_blocks_layout (viewport).field;

  tc_path_rectangle (cr, field);
  cairo_clip (cr);
  cairo_translate (cr, field.x, field.y);
  cairo_scale (cr, get_zoom (viewport), get_zoom (viewport));
}

/* Labels grow with the field, but stay legible when it is small. */
static double
get_label_size (const TcViewport *viewport)
{
  return MAX (16, 12 / get_zoom (viewport)) * viewport->text_scale;
}

/* Every place where a square stops, with the x of some. */
static void
draw_lane (cairo_t *cr, const TcViewport *viewport)
{
  for (int x = 0; x < TC_BLOCKS_WIDTH; x += TC_BLOCK_SIZE)
    cairo_rectangle (cr, x + 2, TC_BLOCK_Y + 2, TC_BLOCK_SIZE - 4, TC_BLOCK_SIZE - 4);
  tc_set_color (cr, tc_color_fade (viewport->theme->line, 0.55));
  cairo_fill (cr);

  tc_set_color (cr, viewport->theme->muted);
  for (int x = 0; x < TC_BLOCKS_WIDTH; x += RULER_STEPS * TC_BLOCK_SIZE)
    {
      g_autofree char *label = g_strdup_printf ("x = %d", x);

      cairo_rectangle (cr, x, TC_BLOCK_Y - 24, 1, 22);
      cairo_fill (cr);
      tc_text_draw (cr, label, (TcRect){ x + 6, TC_BLOCK_Y - 40, 130, 40 },
                    get_label_size (viewport), TC_TEXT_LEFT);
    }
}

static void
draw_background_cb (gconstpointer data, cairo_t *cr)
{
  const TcViewport *viewport = data;
  const TcTheme *theme = viewport->theme;

  tc_field_draw_panel (cr, theme, tc_blocks_layout (viewport).field, theme->field);
  enter_model_space (cr, viewport);
  draw_lane (cr, viewport);

  /* Filled, because a stroke's outline would be computed again for each repainted chunk. */
  tc_path_circle (cr, DIAL_X, DIAL_Y, DIAL_RADIUS + DIAL_LINE_WIDTH / 2.0);
  tc_path_circle (cr, DIAL_X, DIAL_Y, DIAL_RADIUS - DIAL_LINE_WIDTH / 2.0);
  tc_set_color (cr, tc_color_fade (theme->line, 0.7));
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill (cr);
}

/* A canvas keeps what was drawn on it. Each square covers all of the last but its left edge. */
static void
draw_stains_cb (gconstpointer data, cairo_t *cr)
{
  const TcBlocksPicture *self = data;

  enter_model_space (cr, self->viewport);
  for (int x = 0; x < TC_BLOCKS_WIDTH; x++)
    if (self->stains[x])
      {
        tc_set_color (cr, pale_blue);
        cairo_rectangle (cr, x, TC_BLOCK_Y, MIN (TC_BLOCK_SIZE, TC_BLOCKS_WIDTH - x),
                         TC_BLOCK_SIZE);
        cairo_fill (cr);
        tc_set_color (cr, tc_color_mix (pale_blue, blue, 0.5));
        cairo_rectangle (cr, x, TC_BLOCK_Y, 1, TC_BLOCK_SIZE);
        cairo_fill (cr);
      }
}

static void
add_stains (const TcBlocksPicture *self, TcDisplayList *list)
{
  const TcRect lane = { 0, TC_BLOCK_Y, TC_BLOCKS_WIDTH, TC_BLOCK_SIZE };
  const gsize size = TC_BLOCKS_WIDTH * sizeof *self->stains;

  if (memchr (self->stains, true, size) != NULL)
    tc_display_list_add (list, &(TcDisplayItem){ draw_stains_cb, self,
                                                 get_item_bounds (self->viewport, lane),
                                                 tc_revision_add_bytes (0, self->stains, size) });
}

typedef struct
{
  const TcViewport *viewport;
  TcRect rect; /* in the model's units */
  guint count;
} SquareStack;

/* How It Works: blocks */
static void
draw_square_cb (gconstpointer data, cairo_t *cr)
{
  const SquareStack *stack = data;
  const TcRect square = stack->rect;
  g_autofree char *label = tc_format_count (stack->count);

  enter_model_space (cr, stack->viewport);
  tc_path_rectangle (cr, square);
  tc_set_color (cr, blue);
  cairo_fill (cr);
  cairo_rectangle (cr, square.x + 0.5, square.y + 0.5, square.width - 1, square.height - 1);
  tc_set_color (cr, pale_blue);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  tc_set_color (cr, white);
  if (stack->count > 1)
    tc_text_draw (cr, label, tc_rect_inset (square, 2), 16, TC_TEXT_BOLD);
}

static void
add_stack (const SquareStack *stack, TcDisplayList *list)
{
  tc_display_list_add (list, &(TcDisplayItem){ draw_square_cb, stack,
                                               get_item_bounds (stack->viewport, stack->rect),
                                               stack->count });
}

/* Squares added within one step lie on one another, so the top one says how many they are. */
static void
add_squares (const TcBlocksPicture *self, TcDisplayList *list)
{
  const guint n_squares = tc_block_loop_count_squares (self->loop);

  if (self->timer_bug && n_squares > 0)
    {
      const double x = tc_block_loop_get_last_drawn_x (self->loop);
      const SquareStack stack = { self->viewport,
                                  { x, TC_BLOCK_Y, TC_BLOCK_SIZE, TC_BLOCK_SIZE },
                                  1 };

      add_stack (&stack, list);
      return;
    }

  for (guint first = 0, next = 0; first < n_squares; first = next)
    {
      const double x = tc_block_loop_get_x (self->loop, first, self->smooth);
      SquareStack stack = { self->viewport, { x, TC_BLOCK_Y, TC_BLOCK_SIZE, TC_BLOCK_SIZE } };

      while (next < n_squares && tc_block_loop_get_x (self->loop, next, self->smooth) == x)
        next++;
      stack.count = next - first;
      add_stack (&stack, list);
    }
}

typedef struct
{
  const TcViewport *viewport;
  double start_angle, end_angle;
} DialSector;

static void
draw_dial_sector_cb (gconstpointer data, cairo_t *cr)
{
  const DialSector *sector = data;

  enter_model_space (cr, sector->viewport);
  cairo_arc (cr, DIAL_X, DIAL_Y, DIAL_RADIUS, sector->start_angle, sector->end_angle);
  tc_set_color (cr, sector->viewport->theme->accent);
  cairo_set_line_width (cr, DIAL_LINE_WIDTH);
  cairo_stroke (cr);
}

/* One item for each quadrant, so that a frame repaints only the quadrant in which the arc ends. */
static void
add_dial (TcDisplayList *list, const TcViewport *viewport, double progress)
{
  const double outer_radius = DIAL_RADIUS + DIAL_LINE_WIDTH / 2.0;
  /* Sectors overlap by a device pixel, since abutting antialiased edges would leave a seam. */
  const double overlap = 1 / (viewport->scale * get_zoom (viewport));
  const double end_angle = 2 * G_PI * progress - G_PI_2;

  for (int quadrant = 0; quadrant < 4 * progress; quadrant++)
    {
      const double start_angle = (quadrant - 1) * G_PI_2;
      const DialSector sector = { viewport, start_angle,
                                  MIN (end_angle, start_angle + G_PI_2 + overlap / DIAL_RADIUS) };
      const TcRect box = { DIAL_X - (quadrant >= 2 ? outer_radius : 0),
                           DIAL_Y - (quadrant % 3 == 0 ? outer_radius : 0), outer_radius,
                           outer_radius };

      tc_display_list_add (
          list, &(TcDisplayItem){ draw_dial_sector_cb, &sector,
                                  get_item_bounds (viewport, tc_rect_inset (box, -overlap)),
                                  TC_REVISION (sector.end_angle) });
    }
}

/* `x` and `size` are in the model's units. */
static void
add_figure (TcDisplayList *list, const TcViewport *viewport, double x, const char *figure,
            double size, const char *caption)
{
  const TcRect figure_box = { x - 45, DIAL_Y - 35, 90, 70 };
  const TcRect caption_box = { x - 90, DIAL_Y + DIAL_RADIUS + 8, 180, 40 };
  const double zoom = get_zoom (viewport);

  tc_display_list_add_text (list, figure, map_to_viewport (viewport, figure_box), size * zoom,
                            TC_TEXT_BOLD, viewport->theme->foreground);
  tc_display_list_add_text (list, caption, map_to_viewport (viewport, caption_box),
                            get_label_size (viewport) * zoom, 0, viewport->theme->muted);
}

/* The dial fills as the remainder grows; each time that it is full, every square steps. */
static void
add_loop (const TcBlocksPicture *self, TcDisplayList *list)
{
  const double remainder = tc_block_loop_get_remainder (self->loop);
  g_autofree char *squares = tc_format_count (tc_block_loop_count_squares (self->loop));
  g_autofree char *steps = tc_format_count (tc_block_loop_count_steps (self->loop));
  g_autofree char *carried = tc_format_milliseconds (floor (remainder / 1000), 0);

  add_dial (list, self->viewport, remainder / TC_BLOCK_STEP_TIME);
  add_figure (list, self->viewport, DIAL_X - 190, squares, 44, _ ("Squares"));
  /* Translators: the time left over after the last step, which counts towards the next. */
  add_figure (list, self->viewport, DIAL_X, carried, 22, _ ("Remainder"));
  add_figure (list, self->viewport, DIAL_X + 190, steps, 44, _ ("Steps"));
}

void
tc_blocks_add_items (const TcBlocksPicture *self, TcDisplayList *list)
{
  const TcFieldLayout layout = tc_blocks_layout (self->viewport);

  tc_field_add_help (list, self->viewport, layout.help, self->help);
  tc_display_list_add (list, &(TcDisplayItem){ draw_background_cb, self->viewport, layout.field });
  add_stains (self, list);
  add_squares (self, list);
  add_loop (self, list);
}
