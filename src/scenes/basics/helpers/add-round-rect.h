#pragma once

#include <cairo.h>
#include <math.h>

/* roundRect(). The radii run clockwise from the corner at (x, y), and
 * shrink together until they fit. */
static void
add_round_rect (cairo_t *cr, double x, double y, double width,
                double height, const double radii[4])
{
  const double w = fabs (width), h = fabs (height);
  double scale = 1, r[4];

  for (int i = 0; i < 4; i++)
    {
      const double side = i % 2 == 0 ? w : h;
      const double sum = radii[i] + radii[(i + 1) % 4];

      if (sum * scale > side)
        scale = side / sum;
    }
  for (int i = 0; i < 4; i++)
    r[i] = radii[i] * scale;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, width < 0 ? -1 : 1, height < 0 ? -1 : 1);
  cairo_move_to (cr, r[0], 0);
  cairo_arc (cr, w - r[1], r[1], r[1], -M_PI / 2, 0);
  cairo_arc (cr, w - r[2], h - r[2], r[2], 0, M_PI / 2);
  cairo_arc (cr, r[3], h - r[3], r[3], M_PI / 2, M_PI);
  cairo_arc (cr, r[0], r[0], r[0], M_PI, 3 * M_PI / 2);
  cairo_close_path (cr);
  cairo_restore (cr);
}
