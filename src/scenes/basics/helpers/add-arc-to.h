#pragma once

#include <cairo.h>
#include <math.h>

/* arcTo(): the arc that touches the line from the current point to
 * (x1, y1) and the line from there to (x2, y2). */
static void
add_arc_to (cairo_t *cr, double x1, double y1, double x2, double y2,
            double radius)
{
  double x0 = x1, y0 = y1;

  if (cairo_has_current_point (cr))
    cairo_get_current_point (cr, &x0, &y0);

  const double cross = (x1 - x0) * (y2 - y1) - (y1 - y0) * (x2 - x1);
  const double dot = (x1 - x0) * (x2 - x1) + (y1 - y0) * (y2 - y1);
  const double heading = atan2 (y1 - y0, x1 - x0);
  const double turn = atan2 (cross, dot);
  const double tangent = radius * tan (fabs (turn) / 2);
  const double start = heading - copysign (M_PI / 2, turn);
  const double x = x1 - tangent * cos (heading) - radius * cos (start);
  const double y = y1 - tangent * sin (heading) - radius * sin (start);

  if (fabs (cross) < 1e-6)
    cairo_line_to (cr, x1, y1);
  else if (turn > 0)
    cairo_arc (cr, x, y, radius, start, start + turn);
  else
    cairo_arc_negative (cr, x, y, radius, start, start + turn);
}
