#include "app/widgets/labelled-switch.h"

#include <glib/gi18n.h>

#include "app/scene-view/announcer.h"
#include "scenes/scene.h"

struct _TcLabelledSwitch
{
  GtkBox parent_instance;
  GtkWidget *label;
  GtkWidget *toggle;
};

typedef enum
{
  PROP_LABEL = 1,
  PROP_ACTIVE,
} Property;

G_DEFINE_FINAL_TYPE (TcLabelledSwitch, tc_labelled_switch, GTK_TYPE_BOX)

/* Each property is the one of the same name in a child. */
static GObject *
find_owner (GObject *object, Property property)
{
  TcLabelledSwitch *self = TC_LABELLED_SWITCH (object);

  return G_OBJECT (property == PROP_LABEL ? self->label : self->toggle);
}

static void
tc_labelled_switch_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_object_get_property (find_owner (object, id), pspec->name, value);
}

static void
tc_labelled_switch_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_object_set_property (find_owner (object, id), pspec->name, value);
}

static void
tc_labelled_switch_class_init (TcLabelledSwitchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_labelled_switch_get_property;
  object_class->set_property = tc_labelled_switch_set_property;
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, "", TC_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_ACTIVE,
      g_param_spec_boolean ("active", NULL, NULL, FALSE, TC_PARAM_WRITE | G_PARAM_EXPLICIT_NOTIFY));
}

static void
active_cb (TcLabelledSwitch *self)
{
  /* A screen reader speaks only of the focused switch, and a scene's key flips one that is not. */
  if (gtk_widget_get_mapped (self->toggle) && !gtk_widget_is_focus (self->toggle))
    {
      g_autofree char *announcement = g_strdup_printf (
          /* Translators: spoken; %s is the label of a switch. */
          gtk_switch_get_active (GTK_SWITCH (self->toggle)) ? _ ("%s: on") : _ ("%s: off"),
          gtk_label_get_text (GTK_LABEL (self->label)));

      tc_announce (self->toggle, announcement);
    }
  g_object_notify (G_OBJECT (self), "active");
}

static void
tc_labelled_switch_init (TcLabelledSwitch *self)
{
  self->toggle =
      g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  self->label = gtk_label_new (NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->toggle),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->label, NULL, -1);
  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (active_cb), self);

  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), self->label);
  gtk_box_append (GTK_BOX (self), self->toggle);
}
