#include "paint/shapes.h"

void
tc_path_rectangle (cairo_t *cr, TcRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

void
tc_path_rounded_rectangle (cairo_t *cr, TcRect rect, double radius)
{
  const TcRect centers = tc_rect_inset (rect, radius);
  const double right = centers.x + centers.width, bottom = centers.y + centers.height;

  radius = centers.x - rect.x;
  cairo_new_sub_path (cr);
  cairo_arc (cr, right, centers.y, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, centers.x, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, centers.x, centers.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
tc_fill_large_rounded_rectangle (cairo_t *cr, TcRect rect, double radius)
{
  const TcRect centers = tc_rect_inset (rect, radius);

  tc_path_rectangle (cr, (TcRect){ centers.x, rect.y, centers.width, rect.height });
  tc_path_rectangle (cr, (TcRect){ rect.x, centers.y, rect.width, centers.height });
  cairo_fill (cr);
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++)
      {
        tc_path_circle (cr, centers.x + column * centers.width, centers.y + row * centers.height,
                        centers.x - rect.x);
        cairo_fill (cr);
      }
}

void
tc_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
tc_path_arrow (cairo_t *cr, double x, double y, double length, TcDirection direction)
{
  static const double outline[][2] = { { 0.5, 0 },     { 0.05, 0.42 },  { 0.05, 0.16 },
                                       { -0.5, 0.16 }, { -0.5, -0.16 }, { 0.05, -0.16 },
                                       { 0.05, -0.42 } };
  const double dx = tc_direction_get_dx (direction) * length,
               dy = tc_direction_get_dy (direction) * length;

  cairo_new_sub_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, x + outline[i][0] * dx - outline[i][1] * dy,
                   y + outline[i][0] * dy + outline[i][1] * dx);
  cairo_close_path (cr);
}
