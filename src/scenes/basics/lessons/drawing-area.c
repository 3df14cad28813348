#include "scenes/basics/lessons/lesson.h"

/* section: draw */
static void
draw (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 1, 0.843, 0);
  cairo_arc (cr, 200, 150, 100, 0, 2 * M_PI);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 0.502, 0, 0.502);
  cairo_rectangle (cr, 155, 105, 16, 36);
  cairo_rectangle (cr, 229, 105, 16, 36);
  cairo_fill (cr);

  cairo_set_line_width (cr, 10);
  cairo_arc (cr, 200, 150, 65, 0.4, M_PI - 0.4);
  cairo_stroke (cr);
}

/* section: gallery */
static void
draw_state (cairo_t *cr, const struct State *state)
{
  draw (cr);
}

const TcLesson tc_drawing_area_lesson = { "drawing-area",
                                          draw_state };
