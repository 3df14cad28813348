/* Paints many equal balls in the current source. */

#pragma once

#include <cairo.h>

#include "model/balls/pattern.h"
#include "paint/geometry.h"

/* `scale` is the number of pixels to the unit that the picture will end up with. */
void tc_paint_balls (cairo_t *cr, const TcPoint *centers, guint n_balls, double radius,
                     double scale);

/* The same picture the obvious way, with an arc and a fill for each ball. */
void tc_paint_balls_plainly (cairo_t *cr, const TcPoint *centers, guint n_balls, double radius);

TcRect tc_compute_balls_bounds (const TcPoint *centers, guint n_balls, double radius);
