/* The current step of an example, and the editing of its points by pointer and keys. */

#pragma once

#include "scenes/basics/handles.h"
#include "scenes/event.h"

typedef struct
{
  TcExample *example; /* not owned */
  guint step;
  TcDrawingState state; /* after that step */
  TcHandles handles;
  int active_handle; /* an index, or -1 */
  gboolean has_pointer;
  double pointer_x, pointer_y; /* on the page */
  gboolean dragging;
  double drag_offset_x, drag_offset_y; /* from the pointer to the dragged handle */
} TcExampleEditor;

/* @self must be zeroed before the first call. */
void tc_example_editor_show_step (TcExampleEditor *self, TcExample *example, guint step);
void tc_example_editor_clear (TcExampleEditor *self);

/* Recomputes the state and the handles after a change to the example. */
void tc_example_editor_update (TcExampleEditor *self);

/* @event is in the page's coordinates, and so is @pick_radius. Returns whether the example changed.
 */
gboolean tc_example_editor_handle_pointer (TcExampleEditor *self, const TcEvent *event,
                                           double pick_radius);

/* Both return FALSE if there is no handle. */
gboolean tc_example_editor_select_next_handle (TcExampleEditor *self);
gboolean tc_example_editor_nudge_handle (TcExampleEditor *self, TcDirection direction);
