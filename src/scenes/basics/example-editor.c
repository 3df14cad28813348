#include "scenes/basics/example-editor.h"

void
tc_example_editor_update (TcExampleEditor *self)
{
  tc_drawing_state_clear (&self->state);
  tc_drawing_state_init (&self->state, self->example, self->step);
  tc_handles_init (&self->handles, self->example, self->step, &self->state);

  /* An arc that has become a full turn has lost the handle at its end. */
  if (self->active_handle >= (int) self->handles.count)
    {
      self->active_handle = -1;
      self->dragging = FALSE;
    }
}

void
tc_example_editor_show_step (TcExampleEditor *self, TcExample *example, guint step)
{
  self->example = example;
  self->step = MIN (step, tc_example_get_last_step (example));
  self->active_handle = -1;
  self->dragging = FALSE;
  tc_example_editor_update (self);
}

void
tc_example_editor_clear (TcExampleEditor *self)
{
  tc_drawing_state_clear (&self->state);
}

static gboolean
move_pointer (TcExampleEditor *self, double x, double y, double pick_radius)
{
  self->pointer_x = x;
  self->pointer_y = y;
  self->has_pointer = x >= 0 && y >= 0 && x <= self->example->width && y <= self->example->height;
  if (!self->dragging)
    {
      self->active_handle = tc_handles_find_nearest (&self->handles, x, y, pick_radius);
      return FALSE;
    }

  tc_handle_move (&self->handles.items[self->active_handle], self->example, x + self->drag_offset_x,
                  y + self->drag_offset_y);
  tc_example_editor_update (self);
  return TRUE;
}

static void
begin_drag (TcExampleEditor *self)
{
  self->dragging = self->active_handle >= 0;
  if (!self->dragging)
    return;

  self->drag_offset_x = self->handles.items[self->active_handle].x - self->pointer_x;
  self->drag_offset_y = self->handles.items[self->active_handle].y - self->pointer_y;
}

gboolean
tc_example_editor_handle_pointer (TcExampleEditor *self, const TcEvent *event, double pick_radius)
{
  switch (event->type)
    {
    case TC_EVENT_POINTER_MOVE:
      return move_pointer (self, event->x, event->y, pick_radius);
    case TC_EVENT_PRESS:
      self->dragging = FALSE;
      move_pointer (self, event->x, event->y, pick_radius);
      begin_drag (self);
      break;
    case TC_EVENT_RELEASE:
    case TC_EVENT_SUSPEND:
      self->dragging = FALSE;
      break;
    case TC_EVENT_POINTER_LEAVE:
      self->has_pointer = FALSE;
      if (!self->dragging)
        self->active_handle = -1;
      break;
    default:
      break;
    }
  return FALSE;
}

gboolean
tc_example_editor_select_next_handle (TcExampleEditor *self)
{
  if (self->handles.count == 0)
    return FALSE;

  self->dragging = FALSE;
  self->active_handle = (self->active_handle + 1) % (int) self->handles.count;
  return TRUE;
}

gboolean
tc_example_editor_nudge_handle (TcExampleEditor *self, TcDirection direction)
{
  const TcHandle *handle;
  double distance;

  if (self->handles.count == 0)
    return FALSE;
  if (self->active_handle < 0)
    self->active_handle = self->handles.count - 1;

  handle = &self->handles.items[self->active_handle];
  distance = tc_handle_get_key_step (handle, self->example);
  tc_handle_move (handle, self->example, handle->x + tc_direction_get_dx (direction) * distance,
                  handle->y + tc_direction_get_dy (direction) * distance);
  tc_example_editor_update (self);
  return TRUE;
}
