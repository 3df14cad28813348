#pragma once

#include "paint/color.h"
#include "paint/geometry.h"

/* A line through evenly spaced values, tinted below. `top` is the value at the area's top edge. */
void tc_chart_draw (cairo_t *cr, TcRect area, const double *values, guint n_values, double top,
                    TcColor color);
