#include "app/widgets/play-button.h"

#include <glib/gi18n.h>

struct _TcPlayButton
{
  GtkButton parent_instance;
};

typedef enum
{
  PROP_PLAYING = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcPlayButton, tc_play_button, GTK_TYPE_BUTTON)

static void
show_state (GtkButton *button, gboolean playing)
{
  const char *name = playing ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (button, playing ? "media-playback-pause-symbolic"
                                            : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
tc_play_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  show_state (GTK_BUTTON (object), g_value_get_boolean (value));
}

static void
tc_play_button_class_init (TcPlayButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tc_play_button_set_property;
  g_object_class_install_property (
      object_class, PROP_PLAYING,
      g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
tc_play_button_init (TcPlayButton *self)
{
  g_object_set (self, "action-name", "scene.toggle-play", "focus-on-click", FALSE, "valign",
                GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "circular");
  gtk_widget_add_css_class (GTK_WIDGET (self), "suggested-action");
  show_state (GTK_BUTTON (self), FALSE);
}
