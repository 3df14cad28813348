#include "app/widgets/inner-button.h"

#include <adwaita.h>

#include "app/scene-view/announcer.h"

static gboolean
allow_focus_cb (gpointer button)
{
  gtk_widget_set_can_focus (button, TRUE);
  return G_SOURCE_REMOVE;
}

static void
toggled_cb (GtkToggleButton *button, GParamSpec *pspec, gpointer object)
{
  void (*callback) (gpointer) = g_object_get_data (G_OBJECT (button), "closed-callback");

  if (gtk_toggle_button_get_active (button))
    return;

  callback (object);
  /* Newer versions of GTK are about to take the focus back to the button. */
  gtk_widget_set_can_focus (GTK_WIDGET (button), FALSE);
  g_idle_add_full (G_PRIORITY_HIGH, allow_focus_cb, g_object_ref (button), g_object_unref);
}

/* GtkMenuButton has no "active" before GTK 4.10, but its inner toggle button does. */
void
tc_menu_button_connect_closed (GtkMenuButton *button, GCallback callback, gpointer object)
{
  GtkWidget *toggle = gtk_widget_get_first_child (GTK_WIDGET (button));

  g_object_set_data (G_OBJECT (toggle), "closed-callback", callback);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (toggled_cb), object, 0);
}

void
tc_drop_down_selected_cb (GtkDropDown *drop_down)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (drop_down));
  GtkStringObject *item = gtk_drop_down_get_selected_item (drop_down);

  if (item == NULL || !gtk_widget_get_mapped (GTK_WIDGET (drop_down)))
    return;

  if (!(gtk_widget_get_state_flags (GTK_WIDGET (drop_down)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    tc_announce (GTK_WIDGET (drop_down), gtk_string_object_get_string (item));
  else if (!gtk_window_get_focus_visible (GTK_WINDOW (window)))
    gtk_root_set_focus (window, NULL);
}

/* A screen reader tells a switch's state only if the switch has the focus, not its row. */
static gboolean
is_switch_row (GtkWidget *widget)
{
  return ADW_IS_ACTION_ROW (widget)
         && GTK_IS_SWITCH (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget)));
}

/* A combo row does not publish its value. */
static void
describe_selected_item (GtkWidget *row)
{
  gpointer item = adw_combo_row_get_selected_item (ADW_COMBO_ROW (row));

  if (GTK_IS_STRING_OBJECT (item))
    tc_widget_set_description (row, gtk_string_object_get_string (item));
}

void
tc_inner_buttons_name (GtkWidget *widget)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  if (GTK_IS_DROP_DOWN (widget) || GTK_IS_COLOR_BUTTON (widget))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    widget, NULL, -1);
  else if (ADW_IS_COMBO_ROW (widget))
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
      g_signal_connect (widget, "notify::selected-item", G_CALLBACK (describe_selected_item), NULL);
      describe_selected_item (widget);
    }
  else if (is_switch_row (widget))
    gtk_widget_set_focusable (widget, FALSE);
  else
    for (; child != NULL; child = gtk_widget_get_next_sibling (child))
      tc_inner_buttons_name (child);
}
