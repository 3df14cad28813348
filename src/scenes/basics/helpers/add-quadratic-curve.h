#pragma once

#include <cairo.h>

/* quadraticCurveTo(), as the cubic curve of the same shape. */
static void
add_quadratic_curve (cairo_t *cr, double control_x, double control_y,
                     double x, double y)
{
  double x0 = control_x, y0 = control_y;

  if (cairo_has_current_point (cr))
    cairo_get_current_point (cr, &x0, &y0);
  else
    cairo_move_to (cr, x0, y0);

  cairo_curve_to (cr, (x0 + 2 * control_x) / 3, (y0 + 2 * control_y) / 3,
                  (x + 2 * control_x) / 3, (y + 2 * control_y) / 3, x, y);
}
