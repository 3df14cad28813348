#include "app/keyboard.h"

static guint held_keycode;    /* of the last key pressed, or 0 after its release */
static gboolean is_repeating; /* whether the last input event was an auto-repeat */

/* Auto-repeat arrives as presses with no release between them. This hook sees the events of every
 * surface, where a controller would miss a release that goes to a menu or a dialog. */
static gboolean
surface_event_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                    gpointer data)
{
  GdkEvent *event = g_value_get_pointer (&values[1]);
  const GdkEventType type = gdk_event_get_event_type (event);

  is_repeating = type == GDK_KEY_PRESS && gdk_key_event_get_keycode (event) == held_keycode;
  if (type == GDK_KEY_PRESS)
    held_keycode = gdk_key_event_get_keycode (event);
  else if ((type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == held_keycode)
           || (type == GDK_FOCUS_CHANGE && !gdk_focus_event_get_in (event)))
    held_keycode = 0;
  return G_SOURCE_CONTINUE;
}

gboolean
tc_keyboard_is_repeating (void)
{
  return is_repeating;
}

static gboolean
has_latin_layout (GdkDisplay *display)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys;

  return gdk_display_map_keyval (display, GDK_KEY_a, &keys, &n_keys) && n_keys > 0;
}

/* Returns 0 for a key outside the three rows of letters. */
static guint
get_us_keyval (guint keycode, gboolean shift)
{
  static const struct
  {
    guint first_keycode;
    const char *characters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm,./" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode - rows[i].first_keycode < strlen (rows[i].characters))
      {
        const guint keyval = (guchar) rows[i].characters[keycode - rows[i].first_keycode];

        return shift && keyval == GDK_KEY_slash ? GDK_KEY_question : keyval;
      }
  return 0;
}

guint
tc_key_event_get_latin_keyval (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  const guint keyval = gdk_key_event_get_keyval (event);
  const guint keycode = gdk_key_event_get_keycode (event);
  const guint us_keyval =
      get_us_keyval (keycode, (gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK) != 0);
  const gunichar character = gdk_keyval_to_unicode (keyval);
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (us_keyval != 0 && !has_latin_layout (display))
    return us_keyval;

  if (character > 0x7f)
    gdk_display_map_keycode (display, keycode, NULL, &keyvals, &n_keyvals);
  for (int i = 0; i < n_keyvals; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  return gdk_keyval_to_lower (keyval);
}

static gboolean
trigger_matches (GtkShortcutTrigger *trigger, guint keyval, GdkModifierType modifiers)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return trigger_matches (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)),
                            keyval, modifiers)
           || trigger_matches (
               gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), keyval,
               modifiers);
  return GTK_IS_KEYVAL_TRIGGER (trigger)
         && gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == keyval
         && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == modifiers;
}

static gboolean
activate_matching_shortcut (GtkEventController *controller, guint keyval, GdkModifierType modifiers)
{
  GListModel *shortcuts = G_LIST_MODEL (controller);

  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (trigger_matches (gtk_shortcut_get_trigger (shortcut), keyval, modifiers)
          && gtk_shortcut_action_activate (
              gtk_shortcut_get_action (shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
              gtk_event_controller_get_widget (controller), gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

/* A window lists the shortcuts of all its pages again, hidden ones too, in a manager. */
static gboolean
is_active_shortcut_controller (GtkEventController *controller)
{
  const char *name = gtk_event_controller_get_name (controller);

  return GTK_IS_SHORTCUT_CONTROLLER (controller)
         && (name == NULL || !g_str_has_prefix (name, "gtk-shortcut-manager"))
         && (gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller))
                 != GTK_SHORTCUT_SCOPE_LOCAL
             || (gtk_widget_get_state_flags (gtk_event_controller_get_widget (controller))
                 & GTK_STATE_FLAG_FOCUS_WITHIN));
}

/* Searches the mapped descendants of `widget` before `widget` itself. */
static gboolean
dispatch_shortcut (GtkWidget *widget, guint keyval, GdkModifierType modifiers)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && dispatch_shortcut (child, keyval, modifiers))
      return TRUE;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (is_active_shortcut_controller (controller)
          && activate_matching_shortcut (controller, keyval, modifiers))
        return TRUE;
    }
  return FALSE;
}

/* GTK matches a shortcut against all of the user's layouts, which fails if none is Latin. */
static gboolean
key_pressed_cb (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
                GtkWidget *window)
{
  const guint us_keyval = get_us_keyval (keycode, (state & GDK_SHIFT_MASK) != 0);
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();

  if (!(modifiers & GDK_CONTROL_MASK) || us_keyval == 0
      || has_latin_layout (gtk_widget_get_display (window)))
    return GDK_EVENT_PROPAGATE;

  if (us_keyval == GDK_KEY_question)
    modifiers &= ~GDK_SHIFT_MASK;
  return dispatch_shortcut (window, us_keyval, modifiers);
}

static void
window_added_cb (GtkApplication *application, GtkWidget *window)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (key_pressed_cb), window);
  gtk_widget_add_controller (window, controller);
}

void
tc_keyboard_init (GtkApplication *application)
{
  g_return_if_fail (GTK_IS_APPLICATION (application));

  /* The class owns the signal, and is never released. */
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, surface_event_hook,
                              NULL, NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);
}
