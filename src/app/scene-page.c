#include "app/scene-page.h"

#include <glib/gi18n.h>

#include "app/keyboard.h"
#include "app/scene-view/scene-view.h"
#include "app/widgets/inner-button.h"
#include "core/settings.h"

struct _TcScenePage
{
  AdwBin parent_instance;
  TcScene *scene;
  GtkWidget *scene_view;
  GtkWidget *header_controls;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (TcScenePage, tc_scene_page, ADW_TYPE_BIN)

static void
build_content (TcScenePage *self, const TcSceneInfo *info, TcGameStore *store)
{
  g_autofree char *resource = g_strdup_printf (TC_APP_PATH "/%s.ui", info->id);
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  g_autoptr (GError) error = NULL;

  if (!g_resources_get_info (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
    {
      self->scene_view = g_object_new (TC_TYPE_SCENE_VIEW, NULL);
      adw_bin_set_child (ADW_BIN (self), self->scene_view);
      return;
    }

  gtk_builder_expose_object (builder, "scene", G_OBJECT (self->scene));
  gtk_builder_expose_object (builder, "store", G_OBJECT (store));
  if (!gtk_builder_add_from_resource (builder, resource, &error))
    g_error ("%s", error->message);

  self->scene_view = GTK_WIDGET (gtk_builder_get_object (builder, "scene_view"));
  g_set_object (&self->header_controls,
                GTK_WIDGET (gtk_builder_get_object (builder, "header_controls")));
  g_set_object (&self->menu, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (gtk_builder_get_object (builder, "page")));
}

static gboolean
shortcut_cb (GtkWidget *page, GVariant *arguments, gpointer data)
{
  const TcShortcut *shortcut = data;
  const char *action = tc_keyboard_is_repeating () ? shortcut->repeat_action : shortcut->action;

  return action == NULL || gtk_widget_activate_action (page, action, NULL);
}

/* Unlike an application's accelerators, these yield to a text entry and rest with the page. */
static void
add_shortcuts (TcScenePage *self, const TcShortcut *shortcuts)
{
  GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (controller, GTK_SHORTCUT_SCOPE_MANAGED);
  for (; shortcuts->accelerator != NULL; shortcuts++)
    if (shortcuts->action != NULL)
      {
        g_autofree char *trigger = g_strdelimit (g_strdup (shortcuts->accelerator), " ", '|');

        gtk_shortcut_controller_add_shortcut (
            controller,
            gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                              gtk_callback_action_new (shortcut_cb, (gpointer) shortcuts, NULL)));
      }
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (controller));
}

void
tc_scene_page_focus (TcScenePage *self)
{
  gtk_widget_grab_focus (self->scene_view);
}

static void
tc_scene_page_dispose (GObject *object)
{
  TcScenePage *self = TC_SCENE_PAGE (object);

  G_OBJECT_CLASS (tc_scene_page_parent_class)->dispose (object);
  g_clear_object (&self->header_controls);
  g_clear_object (&self->menu);
  g_clear_object (&self->scene);
}

static void
tc_scene_page_class_init (TcScenePageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tc_scene_page_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_MAIN);
}

static void
tc_scene_page_init (TcScenePage *self)
{
}

GtkWidget *
tc_scene_page_new (const TcSceneInfo *info, guint64 seed, TcGameStore *store)
{
  GSettings *settings = tc_settings_get (info->id);
  TcScenePage *self = g_object_new (TC_TYPE_SCENE_PAGE, NULL);

  self->scene = tc_scene_new (info, seed);
  /* The window has the current scene's actions, which the controls of a hidden page must not get.
   */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene", tc_scene_get_actions (self->scene));
  if (settings != NULL)
    tc_settings_bind_properties (settings, G_OBJECT (self->scene));
  build_content (self, info, store);
  add_shortcuts (self, info->shortcuts);
  tc_inner_buttons_name (GTK_WIDGET (self));
  g_object_set (self->scene_view, "scene", self->scene, "label", _ (info->title), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (info->title), -1);
  return GTK_WIDGET (self);
}

TcScene *
tc_scene_page_get_scene (TcScenePage *self)
{
  return self->scene;
}

GMenuModel *
tc_scene_page_get_menu (TcScenePage *self)
{
  return self->menu;
}

GtkWidget *
tc_scene_page_get_header_controls (TcScenePage *self)
{
  return self->header_controls;
}
