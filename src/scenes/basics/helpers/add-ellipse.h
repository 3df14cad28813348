#pragma once

#include "add-arc.h"

/* ellipse(). The path outlives the transform, so a stroke keeps an even
 * width. A scale of 0 would put the context in an error state. */
static void
add_ellipse (cairo_t *cr, double x, double y, double radius_x,
             double radius_y, double rotation, double start, double end,
             bool counterclockwise)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, rotation);
  cairo_scale (cr, fmax (radius_x, 0.01), fmax (radius_y, 0.01));
  add_arc (cr, 0, 0, 1, start, end, counterclockwise);
  cairo_restore (cr);
}
