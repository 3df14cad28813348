#include "app/widgets/speed-button.h"

#include <glib/gi18n.h>

#include "app/widgets/inner-button.h"
#include "model/playback-speed.h"

struct _TcSpeedButton
{
  AdwBin parent_instance;
  GtkDropDown *drop_down;
};

typedef enum
{
  PROP_SELECTED = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcSpeedButton, tc_speed_button, ADW_TYPE_BIN)

static void
tc_speed_button_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SELECTED)
    g_value_set_uint (value, gtk_drop_down_get_selected (TC_SPEED_BUTTON (object)->drop_down));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_speed_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SELECTED)
    gtk_drop_down_set_selected (TC_SPEED_BUTTON (object)->drop_down, g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_speed_button_class_init (TcSpeedButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_speed_button_get_property;
  object_class->set_property = tc_speed_button_set_property;
  g_object_class_install_property (
      object_class, PROP_SELECTED,
      g_param_spec_uint ("selected", NULL, NULL, 0, TC_N_PLAYBACK_SPEEDS - 1, 0,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
selected_cb (TcSpeedButton *self)
{
  g_object_notify (G_OBJECT (self), "selected");
  tc_drop_down_selected_cb (self->drop_down);
}

static void
tc_speed_button_init (TcSpeedButton *self)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (guint i = 0; i < TC_N_PLAYBACK_SPEEDS; i++)
    gtk_string_list_take (labels,
                          g_strdup_printf ("%g×", tc_playback_speed_get_percent (i) / 100.0));

  self->drop_down = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->drop_down), _ ("Speed"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Speed"), -1);
  g_signal_connect_swapped (self->drop_down, "notify::selected", G_CALLBACK (selected_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->drop_down));
}
