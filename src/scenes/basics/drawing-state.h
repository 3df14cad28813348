/* What the current context holds after a step of an example. */

#pragma once

#include <cairo.h>

#include "model/basics/examples.h"
#include "paint/geometry.h"

typedef struct
{
  cairo_path_t *path; /* built but not painted, in user space like pen_x and pen_y */
  TcRect ink;         /* the bounds of all that is painted on the page */
  gboolean has_pen;
  double pen_x, pen_y;
  double line_width;
  cairo_matrix_t transform;
  cairo_pattern_t *source;
  cairo_pattern_t *fill_style, *stroke_style; /* the two that Canvas would hold */
  cairo_surface_t *bitmap;                    /* being drawn on, or NULL */

  /* From user space to the page. Element i applies before step i, and so after step i - 1. */
  cairo_matrix_t to_page[TC_MAX_STEPS + 1];
} TcDrawingState;

void tc_drawing_state_init (TcDrawingState *self, const TcExample *example, guint last_step);
void tc_drawing_state_clear (TcDrawingState *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TcDrawingState, tc_drawing_state_clear)
