/* The points of an example that can be moved, and what moving one does to its step. */

#pragma once

#include "scenes/basics/drawing-state.h"

#define TC_MAX_HANDLES (3 * TC_MAX_STEPS)

typedef enum
{
  TC_HANDLE_POINT,
  TC_HANDLE_CORNER,   /* opposite a rectangle's point */
  TC_HANDLE_RADIUS,   /* at the start of an arc, or on an axis of an ellipse */
  TC_HANDLE_ANGLE,    /* at the end of an arc */
  TC_HANDLE_ROTATION, /* on the rotated x axis */
} TcHandleKind;

typedef struct
{
  TcHandleKind kind;
  guint step;
  guint arg;              /* the first argument that it sets */
  double x, y;            /* on the page */
  cairo_matrix_t to_page; /* from the step's user space */
} TcHandle;

typedef struct
{
  TcHandle items[TC_MAX_HANDLES];
  guint count;
} TcHandles;

/* Those of the steps up to @last_step, which @state describes. */
void tc_handles_init (TcHandles *self, const TcExample *example, guint last_step,
                      const TcDrawingState *state);

/* The index of the nearest handle within @max_distance of a position on the page, or -1. */
int tc_handles_find_nearest (const TcHandles *self, double x, double y, double max_distance);

/* Moves towards a position on the page, as far as the page and the shape allow. */
void tc_handle_move (const TcHandle *self, TcExample *example, double x, double y);

/* The distance on the page that one key press moves the handle. */
double tc_handle_get_key_step (const TcHandle *self, const TcExample *example);

/* Rounds a coordinate to whole units, or to halves if @to_page magnifies. */
double tc_snap_coordinate (const cairo_matrix_t *to_page, double value);
