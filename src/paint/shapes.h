/* Shapes that Cairo lacks. Each tc_path function adds to the current path and paints nothing. */

#pragma once

#include <cairo.h>

#include "model/direction.h"
#include "paint/geometry.h"

void tc_path_rectangle (cairo_t *cr, TcRect rect);
void tc_path_rounded_rectangle (cairo_t *cr, TcRect rect, double radius);
void tc_path_circle (cairo_t *cr, double x, double y, double radius);

/* Fills with an opaque source. The corners are separate operations, so replaying a part of a
 * recording that contains none of them fills only a rectangle. */
void tc_fill_large_rounded_rectangle (cairo_t *cr, TcRect rect, double radius);

/* A block arrow, centred on (x, y). */
void tc_path_arrow (cairo_t *cr, double x, double y, double length, TcDirection direction);
