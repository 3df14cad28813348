/* The picture of an example, with none of the editor's guides. */

#pragma once

#include <cairo.h>

#include "model/basics/examples.h"

/* Draws the steps up to and including @last_step, leaving @cr as it was. */
void tc_example_draw_steps (const TcExample *example, guint last_step, cairo_t *cr);

/* Draws a finished example, or the first frame of a lesson. */
void tc_example_draw (const TcExample *example, cairo_t *cr);
