#include "app/help/help-panel.h"

#include <glib/gi18n.h>

#include "app/help/excerpts.h"
#include "app/help/shortcuts.h"
#include "app/help/source-view.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"

#define TC_TYPE_HELP_PANEL (tc_help_panel_get_type ())
G_DECLARE_FINAL_TYPE (TcHelpPanel, tc_help_panel, TC, HELP_PANEL, GtkBox)

struct _TcHelpPanel
{
  GtkBox parent_instance;
  const TcSceneInfo *info;

  GtkLabel *how_to_play;
  AdwBin *shortcuts;
  GtkLabel *technique;
  GtkWidget *lesson_button;
};

G_DEFINE_FINAL_TYPE (TcHelpPanel, tc_help_panel, GTK_TYPE_BOX)

/* On a page of its own, since the panel is too narrow for 100 columns. */
static void
show_code_cb (TcHelpPanel *self)
{
  g_autofree char *code = tc_excerpts_get_code (self->info->id);
  g_autoptr (GError) error = NULL;
  GtkWidget *view = tc_source_view_new (code, _ ("Code"), &error);

  if (view == NULL)
    tc_widget_show_error (GTK_WIDGET (self), _ ("Could not show the code"), error);
  else
    tc_widget_push_subpage (
        GTK_WIDGET (self),
        g_object_new (TC_TYPE_SUBPAGE, "title", _ (self->info->title), "content",
                      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL),
                      NULL));
}

/* The change of scene can destroy the panel, so the actions go to its window. */
static void
show_lesson_cb (TcHelpPanel *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  const char *lesson = self->info->lesson;

  gtk_widget_activate_action (window, "win.guide", NULL);
  gtk_widget_activate_action (window, "win.scene", "s", TC_LESSON_SCENE_ID);
  gtk_widget_activate_action (window, "scene.show-example", "s", lesson);
}

static void
tc_help_panel_class_init (TcHelpPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/help-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TcHelpPanel, how_to_play);
  gtk_widget_class_bind_template_child (widget_class, TcHelpPanel, shortcuts);
  gtk_widget_class_bind_template_child (widget_class, TcHelpPanel, technique);
  gtk_widget_class_bind_template_child (widget_class, TcHelpPanel, lesson_button);
  gtk_widget_class_bind_template_callback (widget_class, show_code_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_lesson_cb);
}

static void
tc_help_panel_init (TcHelpPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tc_help_panel_new (const TcSceneInfo *info)
{
  TcHelpPanel *self = g_object_new (TC_TYPE_HELP_PANEL, NULL);

  self->info = info;
  gtk_label_set_label (self->how_to_play, _ (info->how_to_play));
  gtk_label_set_label (self->technique, _ (info->technique));
  gtk_widget_set_visible (self->lesson_button, info->lesson != NULL);
  if (info->shortcuts->accelerator != NULL)
    adw_bin_set_child (self->shortcuts,
                       tc_shortcut_group_new (_ ("Keyboard Shortcuts"), info->shortcuts));
  return GTK_WIDGET (self);
}
