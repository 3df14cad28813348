#include "app/scene-view/input.h"

#include <math.h>

#include "app/keyboard.h"

/* How far a drag and a two-finger scroll go before they are a swipe, in pixels. */
#define DRAG_THRESHOLD 24
#define SCROLL_THRESHOLD 32
/* X11 reports a touchpad's motion in wheel clicks, and not every driver reports its end. */
#define PIXELS_PER_WHEEL_CLICK 20
#define X11_SCROLL_TIMEOUT_MS 250
#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

typedef struct
{
  GtkWidget *widget;
  TcEventFunc event_func;
  GtkEventController *window_keys;
  gboolean has_swiped; /* in the current drag or scroll */
  double scroll_x, scroll_y;
  guint32 scroll_time;
} Input;

/* Keycodes are positions, which are the same on every layout. These are W, A, S and D on QWERTY. */
static const guint direction_keycodes[TC_N_DIRECTIONS] = {
  [TC_DIRECTION_LEFT] = 38,
  [TC_DIRECTION_RIGHT] = 40,
  [TC_DIRECTION_UP] = 25,
  [TC_DIRECTION_DOWN] = 39,
};

static const struct
{
  TcKey key;
  TcDirection direction;
  guint keyvals[4];
} named_keys[] = {
  { TC_KEY_DIRECTION, TC_DIRECTION_LEFT, { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4, 'h' } },
  { TC_KEY_DIRECTION, TC_DIRECTION_RIGHT, { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6, 'l' } },
  { TC_KEY_DIRECTION, TC_DIRECTION_UP, { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8, 'k' } },
  { TC_KEY_DIRECTION, TC_DIRECTION_DOWN, { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2, 'j' } },
  { TC_KEY_ACTIVATE, .keyvals = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter } },
  { TC_KEY_ESCAPE, .keyvals = { GDK_KEY_Escape } },
  { TC_KEY_HOME, .keyvals = { GDK_KEY_Home, GDK_KEY_KP_Home } },
  { TC_KEY_END, .keyvals = { GDK_KEY_End, GDK_KEY_KP_End } },
  { TC_KEY_PAGE_UP, .keyvals = { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up } },
  { TC_KEY_PAGE_DOWN, .keyvals = { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down } },
};

static void
classify_keyval (TcEvent *event, guint keyval)
{
  for (gsize i = 0; keyval != 0 && i < G_N_ELEMENTS (named_keys); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (named_keys[i].keyvals); j++)
      if (keyval == named_keys[i].keyvals[j])
        {
          event->key = named_keys[i].key;
          event->direction = named_keys[i].direction;
        }
}

static gboolean
classify_keycode (TcEvent *event, guint keycode)
{
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (keycode == direction_keycodes[direction])
      {
        event->key = TC_KEY_DIRECTION;
        event->direction = direction;
        return TRUE;
      }
  return FALSE;
}

/* Menus, text and lists need their keys; any control but a slider needs Space and Enter. */
static gboolean
is_key_for_focus_widget (const Input *self, TcKey key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->widget));

  if (focus == NULL || focus == self->widget || !gtk_widget_get_mapped (focus))
    return FALSE;
  return (key == TC_KEY_ACTIVATE && !GTK_IS_RANGE (focus)) || GTK_IS_EDITABLE (focus)
         || gtk_widget_get_native (focus) != gtk_widget_get_native (self->widget);
}

/* A key's position comes before its letter. With Shift, the scene is offered the letter first, so
 * that a command is reachable on a layout that puts its letter in one of those positions. */
static gboolean
emit_key_event (Input *self, TcEventType type, guint keycode, GdkModifierType state)
{
  const guint keyval =
      tc_key_event_get_latin_keyval (gtk_event_controller_get_current_event (self->window_keys));
  const TcEvent letter = {
    type,
    .character = gdk_keyval_to_unicode (keyval),
    .shift = (state & GDK_SHIFT_MASK) != 0,
    .is_repeat = tc_keyboard_is_repeating (),
  };
  TcEvent event = letter;
  const gboolean is_positional = classify_keycode (&event, keycode);

  if (!is_positional)
    classify_keyval (&event, keyval);
  if (type == TC_EVENT_KEY_RELEASE)
    return self->event_func (self->widget, &event);

  if ((state & COMMAND_MODIFIERS) || is_key_for_focus_widget (self, event.key))
    return GDK_EVENT_PROPAGATE;
  return (is_positional && event.shift && self->event_func (self->widget, &letter))
         || self->event_func (self->widget, &event);
}

static gboolean
key_pressed_cb (Input *self, guint keyval, guint keycode, GdkModifierType state)
{
  return emit_key_event (self, TC_EVENT_KEY_PRESS, keycode, state);
}

static void
key_released_cb (Input *self, guint keyval, guint keycode, GdkModifierType state)
{
  emit_key_event (self, TC_EVENT_KEY_RELEASE, keycode, state);
}

static void
emit_pointer_event (Input *self, TcEventType type, double x, double y)
{
  self->event_func (self->widget, &(TcEvent){ type, .x = x, .y = y });
}

static void
motion_cb (Input *self, double x, double y)
{
  emit_pointer_event (self, TC_EVENT_POINTER_MOVE, x, y);
}

static void
leave_cb (Input *self)
{
  emit_pointer_event (self, TC_EVENT_POINTER_LEAVE, 0, 0);
}

static void
detect_swipe (Input *self, double dx, double dy, double threshold)
{
  TcEvent event = { TC_EVENT_SWIPE };

  if (self->has_swiped || hypot (dx, dy) < threshold)
    return;

  if (fabs (dx) > fabs (dy))
    event.direction = dx < 0 ? TC_DIRECTION_LEFT : TC_DIRECTION_RIGHT;
  else
    event.direction = dy < 0 ? TC_DIRECTION_UP : TC_DIRECTION_DOWN;
  self->has_swiped = TRUE;
  self->event_func (self->widget, &event);
}

static void
drag_begin_cb (Input *self, double x, double y)
{
  self->has_swiped = FALSE;
  gtk_widget_grab_focus (self->widget);
  emit_pointer_event (self, TC_EVENT_PRESS, x, y);
}

static void
drag_update_cb (Input *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  /* A finger makes no motion events. */
  if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)) != NULL)
    motion_cb (self, x + dx, y + dy);
  detect_swipe (self, dx, dy, DRAG_THRESHOLD);
}

/* A drag also ends when the system cancels the touch, or another finger or button comes down. */
static gboolean
is_drag_released (GtkGestureDrag *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));

  return event != NULL
         && (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE
             || gdk_event_get_event_type (event) == GDK_TOUCH_END);
}

static void
drag_end_cb (Input *self, double dx, double dy, GtkGestureDrag *drag)
{
  const gboolean is_released = is_drag_released (drag);
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (is_released)
    detect_swipe (self, dx, dy, DRAG_THRESHOLD);
  emit_pointer_event (self, TC_EVENT_RELEASE, x + dx, y + dy);
  if (is_released && !self->has_swiped)
    emit_pointer_event (self, TC_EVENT_CLICK, x + dx, y + dy);
  if (gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)) != NULL)
    leave_cb (self);
}

static void
scroll_begin_cb (Input *self)
{
  self->has_swiped = FALSE;
  self->scroll_x = self->scroll_y = 0;
}

/* Whether the deltas of `event` are opposite to the fingers' motion. The event says so from GTK
 * 4.20 under Wayland; elsewhere GNOME's setting is all that there is to go by. */
static gboolean
is_natural_scroll (GdkEvent *event)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettings) settings = NULL;

#if GTK_CHECK_VERSION(4, 20, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (gdk_scroll_event_get_relative_direction (event) != GDK_SCROLL_RELATIVE_DIRECTION_UNKNOWN)
    return gdk_scroll_event_get_relative_direction (event)
           == GDK_SCROLL_RELATIVE_DIRECTION_INVERTED;
  G_GNUC_END_IGNORE_DEPRECATIONS
#endif

  schema = g_settings_schema_source_lookup (g_settings_schema_source_get_default (),
                                            "org.gnome.desktop.peripherals.touchpad", TRUE);
  if (schema == NULL)
    return TRUE;

  settings = g_settings_new_full (schema, NULL, NULL);
  return g_settings_get_boolean (settings, "natural-scroll");
}

/* A wheel's events have a direction and a touchpad's are smooth. The device cannot tell them apart:
 * on X11 it is always the core pointer. */
static gboolean
scroll_cb (Input *self, double dx, double dy, GtkEventController *scroll)
{
  GdkEvent *event = gtk_event_controller_get_current_event (scroll);
  const gboolean is_x11 = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_WHEEL;
  const double scale = is_x11 ? PIXELS_PER_WHEEL_CLICK : 1;

  if (gdk_scroll_event_get_direction (event) != GDK_SCROLL_SMOOTH)
    return GDK_EVENT_PROPAGATE;

  if (is_x11 && gdk_event_get_time (event) - self->scroll_time > X11_SCROLL_TIMEOUT_MS)
    scroll_begin_cb (self);
  self->scroll_time = gdk_event_get_time (event);
  self->scroll_x += dx * scale;
  self->scroll_y += dy * scale;
  if (!self->has_swiped && hypot (self->scroll_x, self->scroll_y) >= SCROLL_THRESHOLD)
    {
      const int sign = is_natural_scroll (event) ? -1 : 1;

      detect_swipe (self, sign * self->scroll_x, sign * self->scroll_y, SCROLL_THRESHOLD);
    }
  return GDK_EVENT_STOP;
}

/* GTK would pass the focus from a control that hides to the next one, such as New Game, which would
 * then take Space. */
static void
focus_unmap_cb (GtkWidget *widget, GtkWidget *control)
{
  GtkWidget *ancestor = widget;

  g_signal_handlers_disconnect_by_func (control, focus_unmap_cb, widget);
  while (ancestor != NULL && gtk_widget_get_mapped (ancestor))
    ancestor = gtk_widget_get_parent (ancestor);
  if (ancestor == NULL && gtk_widget_is_focus (control))
    gtk_widget_grab_focus (widget);
}

/* While no widget has the focus, the keys still come here. */
static void
focus_changed_cb (Input *self, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  const gboolean is_elsewhere = focus != NULL && focus != self->widget;

  if (is_elsewhere && gtk_widget_get_native (focus) == gtk_widget_get_native (self->widget))
    {
      g_signal_handlers_disconnect_by_func (focus, focus_unmap_cb, self->widget);
      g_signal_connect_object (focus, "unmap", G_CALLBACK (focus_unmap_cb), self->widget,
                               G_CONNECT_SWAPPED);
    }
  if (is_elsewhere || !gtk_window_is_active (window))
    emit_pointer_event (self, TC_EVENT_SUSPEND, 0, 0);
}

static void
map_cb (Input *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (self->widget));

  self->window_keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->window_keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (self->window_keys, "key-released", G_CALLBACK (key_released_cb), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (focus_changed_cb), self);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), self);
  gtk_widget_add_controller (window, self->window_keys);
}

static void
unmap_cb (Input *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->window_keys);

  g_signal_handlers_disconnect_by_data (window, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->window_keys));
  emit_pointer_event (self, TC_EVENT_SUSPEND, 0, 0);
}

void
tc_input_attach (GtkWidget *widget, TcEventFunc event_func)
{
  Input *self = g_new0 (Input, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  const struct
  {
    gpointer source;
    const char *signal;
    GCallback callback;
  } handlers[] = {
    { widget, "map", G_CALLBACK (map_cb) },
    { widget, "unmap", G_CALLBACK (unmap_cb) },
    { motion, "motion", G_CALLBACK (motion_cb) },
    { motion, "leave", G_CALLBACK (leave_cb) },
    { drag, "drag-begin", G_CALLBACK (drag_begin_cb) },
    { drag, "drag-update", G_CALLBACK (drag_update_cb) },
    { drag, "drag-end", G_CALLBACK (drag_end_cb) },
    { scroll, "scroll-begin", G_CALLBACK (scroll_begin_cb) },
    { scroll, "scroll", G_CALLBACK (scroll_cb) },
  };

  *self = (Input){ widget, event_func };
  g_object_set_data_full (G_OBJECT (widget), "tc-input", self, g_free);
  for (gsize i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_swapped (handlers[i].source, handlers[i].signal, handlers[i].callback, self);

  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, scroll);
}
