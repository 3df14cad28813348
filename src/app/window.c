#include "app/window.h"

#include <glib/gi18n.h>

#include "app/export/export.h"
#include "app/help/help-panel.h"
#include "app/help/shortcuts.h"
#include "app/keyboard.h"
#include "app/preferences.h"
#include "app/save-status.h"
#include "app/scene-menu.h"
#include "app/scene-page.h"
#include "app/scene-view/announcer.h"
#include "app/widgets/inner-button.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "app/widgets/subpage.h"
#include "core/settings.h"

#define GUIDE_WIDTH 370

struct _TcWindow
{
  AdwApplicationWindow parent_instance;
  TcGameStore *store;
  guint64 seed;
  const TcSceneInfo *info; /* of the current scene */

  TcNotificationArea *notification_area;
  TcNavigationStack *navigation;
  GtkStack *scenes;
  AdwFlap *flap;
  AdwBin *guide_bin;
  GtkMenuButton *scene_button;
  GtkMenuButton *menu_button;
  GtkLabel *scene_label;
  AdwBin *header_bin;
  GMenuModel *main_menu;
  GMenuModel *shown_scene_menu;
};

G_DEFINE_FINAL_TYPE (TcWindow, tc_window, ADW_TYPE_APPLICATION_WINDOW)

/* Pages are built when first asked for, and keep their state from then on. */
static TcScenePage *
get_page (TcWindow *self, const TcSceneInfo *info)
{
  if (gtk_stack_get_child_by_name (self->scenes, info->id) == NULL)
    gtk_stack_add_titled (self->scenes, tc_scene_page_new (info, self->seed, self->store), info->id,
                          _ (info->title));
  return TC_SCENE_PAGE (gtk_stack_get_child_by_name (self->scenes, info->id));
}

static TcScene *
get_scene (TcWindow *self)
{
  return tc_scene_page_get_scene (get_page (self, self->info));
}

static void
focus_top (TcWindow *self)
{
  if (self->info == NULL)
    return;

  if (tc_navigation_stack_get_top (self->navigation) != NULL)
    tc_subpage_focus (tc_navigation_stack_get_top (self->navigation));
  else if (!gtk_widget_get_child_visible (GTK_WIDGET (self->scenes)))
    gtk_widget_child_focus (GTK_WIDGET (self->guide_bin), GTK_DIR_TAB_FORWARD);
  else
    tc_scene_page_focus (get_page (self, self->info));
}

static void
update_clip_action (TcWindow *self)
{
  g_object_set (g_action_map_lookup_action (G_ACTION_MAP (self), "export-clip"), "enabled",
                self->info != NULL && tc_navigation_stack_get_top (self->navigation) == NULL
                    && TC_IS_CLIP_SOURCE (get_scene (self)),
                NULL);
}

static void
navigation_changed_cb (TcWindow *self)
{
  static const char *const scene_actions[] = { "guide", "export", "copy-picture", "scene-menu",
                                               "preferences" };

  for (gsize i = 0; i < G_N_ELEMENTS (scene_actions); i++)
    g_object_set (g_action_map_lookup_action (G_ACTION_MAP (self), scene_actions[i]), "enabled",
                  tc_navigation_stack_get_top (self->navigation) == NULL, NULL);
  update_clip_action (self);
  focus_top (self);
}

/* A scene that the guide covers is unmapped, so that it pauses and takes no keys. */
static void
place_guide (TcWindow *self)
{
  const gboolean covers = adw_flap_get_reveal_flap (self->flap) && adw_flap_get_folded (self->flap);

  gtk_widget_set_child_visible (GTK_WIDGET (self->scenes), !covers);
  focus_top (self);
}

static void
update_guide (TcWindow *self)
{
  if (adw_flap_get_reveal_flap (self->flap))
    adw_bin_set_child (self->guide_bin, tc_help_panel_new (self->info));
  place_guide (self);
}

static void
switch_scene (TcWindow *self, const TcSceneInfo *info)
{
  TcScenePage *page = get_page (self, info);
  GActionGroup *actions = tc_scene_get_actions (tc_scene_page_get_scene (page));

  self->info = info;
  g_settings_set_string (tc_settings_get (NULL), "scene", info->id);

  /* With the focus inside it, a GtkStack would move it as Tab does. */
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  gtk_stack_set_visible_child (self->scenes, GTK_WIDGET (page));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene", actions);
  gtk_label_set_label (self->scene_label, _ (info->title));
  adw_bin_set_child (self->header_bin, tc_scene_page_get_header_controls (page));
  tc_notification_area_dismiss (self->notification_area, TC_NOTICE_TOAST);
  gtk_menu_button_popdown (self->menu_button);

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "scene")),
      g_variant_new_string (info->id));
  update_clip_action (self);
  update_guide (self);
}

void
tc_window_show_scene (TcWindow *self, const TcSceneInfo *info)
{
  if (info == NULL && self->info != NULL)
    return;

  if (info == NULL)
    {
      g_autofree char *last = g_settings_get_string (tc_settings_get (NULL), "scene");

      info = tc_registry_find (last, NULL);
    }
  tc_widget_close_subpages (GTK_WIDGET (self->navigation));
  switch_scene (self, info != NULL ? info : tc_registry[0]);
}

static void
scene_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  tc_window_show_scene (self, tc_registry_find (g_variant_get_string (id, NULL), NULL));
}

static void
scene_menu_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (TC_WINDOW (self)->scene_button);
}

static void
guide_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcWindow *self = data;
  const gboolean reveals = !adw_flap_get_reveal_flap (self->flap);

  if (tc_keyboard_is_repeating ())
    return;

  adw_flap_set_reveal_flap (self->flap, reveals);
  if (reveals)
    {
      /* Beside the guide the scene keeps the focus, but the player is reading. */
      tc_scene_handle_event (get_scene (self), &(TcEvent){ TC_EVENT_SUSPEND });
      tc_announce (GTK_WIDGET (self), _ ("How It Works"));
      tc_announce (GTK_WIDGET (self), _ (self->info->how_to_play));
    }
  else
    tc_announce (GTK_WIDGET (self), _ ("How It Works closed"));
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcWindow *self = data;

  if (tc_navigation_stack_get_top (self->navigation) != NULL)
    tc_navigation_stack_pop (self->navigation);
  else if (tc_notification_area_dismiss (self->notification_area, TC_NOTICE_ERROR)
           || tc_notification_area_dismiss (self->notification_area, TC_NOTICE_WARNING))
    return;
  else if (adw_flap_get_reveal_flap (self->flap))
    adw_flap_set_reveal_flap (self->flap, FALSE);
  else
    gtk_window_unfullscreen (GTK_WINDOW (self));
}

static void
export_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_export_save (self, get_scene (self), TC_WINDOW (self)->info->id);
}

static void
export_clip_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_export_save_clip (self, TC_CLIP_SOURCE (get_scene (self)), TC_WINDOW (self)->info->id);
}

static void
copy_picture_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_export_copy (self, get_scene (self));
}

static void
fullscreen_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!tc_keyboard_is_repeating ())
    g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
preferences_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_widget_push_subpage (GTK_WIDGET (TC_WINDOW (self)->navigation), tc_preferences_page_new ());
}

static void
shortcuts_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *navigation = GTK_WIDGET (TC_WINDOW (self)->navigation);

  tc_widget_close_subpages (navigation);
  tc_widget_push_subpage (navigation, tc_shortcuts_page_new ());
}

/* Menus are built on first use, which keeps them out of start-up and scene switches. The popover is
 * refilled, not replaced: GTK 4.8 can go on pointing at a discarded one, and crash. */
static void
create_main_menu_cb (GtkMenuButton *button, gpointer data)
{
  TcWindow *self = data;
  GMenuModel *scene_menu = tc_scene_page_get_menu (get_page (self, self->info));
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, gtk_popover_menu_new_from_model (NULL));
  else if (scene_menu == self->shown_scene_menu)
    return;

  menu = g_menu_new ();
  if (scene_menu != NULL)
    g_menu_append_section (menu, NULL, scene_menu);
  g_menu_append_section (menu, NULL, self->main_menu);
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)),
                                   G_MENU_MODEL (menu));
  self->shown_scene_menu = scene_menu;
}

static void
create_scene_menu_cb (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, tc_scene_menu_new ());
}

static gboolean
drop_cb (GtkWindow *self, const GValue *value)
{
  GApplication *application = G_APPLICATION (gtk_window_get_application (self));

  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    g_application_open (application, &(GFile *){ g_value_get_object (value) }, 1, "");
  else if (g_utf8_validate (g_value_get_string (value), -1, NULL))
    g_action_group_activate_action (G_ACTION_GROUP (application), "open-text",
                                    g_variant_new_string (g_value_get_string (value)));
  else
    return FALSE;
  return TRUE;
}

/* The guide stands beside the scene if there is room for both, and otherwise covers it. */
static void
tc_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TcWindow *self = TC_WINDOW (widget);
  const gboolean narrow = width < 2 * GUIDE_WIDTH;

  adw_flap_set_fold_policy (self->flap,
                            narrow ? ADW_FLAP_FOLD_POLICY_ALWAYS : ADW_FLAP_FOLD_POLICY_NEVER);
  gtk_widget_set_hexpand (GTK_WIDGET (self->guide_bin), narrow);
  GTK_WIDGET_CLASS (tc_window_parent_class)->size_allocate (widget, width, height, baseline);
}

static void
tc_window_dispose (GObject *object)
{
  TcWindow *self = TC_WINDOW (object);

  self->info = NULL;
  g_clear_object (&self->store);
  G_OBJECT_CLASS (tc_window_parent_class)->dispose (object);
}

static void
tc_window_class_init (TcWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_window_dispose;
  widget_class->size_allocate = tc_window_size_allocate;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, TcWindow, notification_area);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, navigation);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, scenes);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, flap);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, guide_bin);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, scene_button);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, scene_label);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, header_bin);
  gtk_widget_class_bind_template_child (widget_class, TcWindow, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, focus_top);
  gtk_widget_class_bind_template_callback (widget_class, navigation_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, place_guide);
  gtk_widget_class_bind_template_callback (widget_class, update_guide);
}

static void
tc_window_init (TcWindow *self)
{
  static const GActionEntry actions[] = {
    { "back", back_cb },
    { "copy-picture", copy_picture_cb },
    { "export", export_cb },
    { "export-clip", export_clip_cb },
    { "fullscreen", fullscreen_cb },
    { "guide", guide_cb },
    { "preferences", preferences_cb },
    { "scene", scene_cb, "s", "''" },
    { "scene-menu", scene_menu_cb },
    { "shortcuts", shortcuts_cb },
  };
  const GSettingsBindFlags flags = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET
                                   | G_SETTINGS_BIND_GET_NO_CHANGES
                                   | G_SETTINGS_BIND_NO_SENSITIVITY;
  GSettings *settings = tc_settings_get (NULL);
  GtkDropTarget *drop_target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_menu_button_set_create_popup_func (self->scene_button, create_scene_menu_cb, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->menu_button, create_main_menu_cb, self, NULL);
  tc_menu_button_connect_closed (self->scene_button, G_CALLBACK (focus_top), self);
  tc_menu_button_connect_closed (self->menu_button, G_CALLBACK (focus_top), self);
  gtk_drop_target_set_gtypes (drop_target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (drop_target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop_target));

  g_settings_bind (settings, "window-width", self, "default-width", flags);
  g_settings_bind (settings, "window-height", self, "default-height", flags);
  g_settings_bind (settings, "window-maximized", self, "maximized", flags);
}

static void
set_accelerator (GtkApplication *application, const char *action, const char *accelerator)
{
  gtk_application_set_accels_for_action (application, action,
                                         (const char *[]){ accelerator, NULL });
}

TcWindow *
tc_window_new (GtkApplication *application, TcGameStore *store, guint64 seed)
{
  TcWindow *self;

  for (const TcShortcut *shortcut = tc_window_shortcuts; shortcut->accelerator != NULL; shortcut++)
    if (shortcut->action != NULL)
      set_accelerator (application, shortcut->action, shortcut->accelerator);
  for (guint i = 0; tc_registry[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.scene::", tc_registry[i]->id, NULL);
      g_autofree char *accelerator = tc_scene_format_accelerator (i);

      if (accelerator != NULL)
        set_accelerator (application, action, accelerator);
    }

  self = g_object_new (TC_TYPE_WINDOW, "application", application, NULL);
  self->store = g_object_ref (store);
  self->seed = seed;
  tc_save_status_attach (GTK_WINDOW (self), self->notification_area, store);
  return self;
}
