#pragma once

#include <cairo.h>
#include <math.h>
#include <stdbool.h>

/* arc(). Canvas draws at most one turn, and a whole turn against the
 * direction is a circle too. */
static void
add_arc (cairo_t *cr, double x, double y, double radius, double start,
         double end, bool counterclockwise)
{
  double sweep = counterclockwise ? start - end : end - start;

  if (sweep < 0)
    sweep = 2 * M_PI - fmod (-sweep, 2 * M_PI);
  sweep = fmin (sweep, 2 * M_PI);

  if (counterclockwise)
    cairo_arc_negative (cr, x, y, radius, start, start - sweep);
  else
    cairo_arc (cr, x, y, radius, start, start + sweep);
}
