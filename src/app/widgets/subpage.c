#include "app/widgets/subpage.h"

#include "app/scene-view/scene-view.h"

typedef struct
{
  AdwWindowTitle *window_title;
  AdwBin *content_bin;
  AdwBin *tool_bin;
} TcSubpagePrivate;

typedef enum
{
  PROP_TITLE = 1,
  PROP_CONTENT,
  PROP_TOOL,
} Property;

G_DEFINE_TYPE_WITH_PRIVATE (TcSubpage, tc_subpage, ADW_TYPE_BIN)

static void
tc_subpage_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcSubpagePrivate *priv = tc_subpage_get_instance_private (TC_SUBPAGE (object));

  switch ((Property) id)
    {
    case PROP_TITLE:
      adw_window_title_set_title (priv->window_title, g_value_get_string (value));
      gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      g_value_get_string (value), -1);
      break;
    case PROP_CONTENT:
      adw_bin_set_child (priv->content_bin, g_value_get_object (value));
      break;
    case PROP_TOOL:
      adw_bin_set_child (priv->tool_bin, g_value_get_object (value));
      break;
    }
}

static gboolean
focus_scene_view (GtkWidget *widget)
{
  if (TC_IS_SCENE_VIEW (widget))
    return gtk_widget_grab_focus (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child)
        && focus_scene_view (child))
      return TRUE;
  return FALSE;
}

void
tc_subpage_focus (TcSubpage *self)
{
  TcSubpagePrivate *priv = tc_subpage_get_instance_private (self);

  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  if (!focus_scene_view (GTK_WIDGET (priv->content_bin))
      && !gtk_widget_child_focus (GTK_WIDGET (priv->content_bin), GTK_DIR_TAB_FORWARD))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

static void
tc_subpage_class_init (TcSubpageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tc_subpage_set_property;

  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_TOOL, g_param_spec_object ("tool", NULL, NULL, GTK_TYPE_WIDGET, flags));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_MAIN);
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/subpage.ui");
  gtk_widget_class_bind_template_child_private (widget_class, TcSubpage, window_title);
  gtk_widget_class_bind_template_child_private (widget_class, TcSubpage, content_bin);
  gtk_widget_class_bind_template_child_private (widget_class, TcSubpage, tool_bin);
}

static void
tc_subpage_init (TcSubpage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
