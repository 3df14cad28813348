#include "paint/chart.h"

void
tc_chart_draw (cairo_t *cr, TcRect area, const double *values, guint n_values, double top,
               TcColor color)
{
  const double bottom = area.y + area.height;
  cairo_path_t *line;

  if (n_values < 2 || top <= 0)
    return;

  cairo_new_path (cr);
  for (guint i = 0; i < n_values; i++)
    cairo_line_to (cr, area.x + area.width * i / (n_values - 1),
                   bottom - area.height * values[i] / top);
  line = cairo_copy_path (cr);

  cairo_line_to (cr, area.x + area.width, bottom);
  cairo_line_to (cr, area.x, bottom);
  tc_set_color (cr, tc_color_fade (color, 0.18));
  cairo_fill (cr);

  cairo_append_path (cr, line);
  cairo_path_destroy (line);
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  tc_set_color (cr, color);
  cairo_stroke (cr);
}
