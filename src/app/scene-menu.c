#include "app/scene-menu.h"

#include <glib/gi18n.h>

#include "app/scene-view/scene-view.h"
#include "paint/shapes.h"
#include "scenes/registry.h"

#define THUMBNAIL_WIDTH 72
#define THUMBNAIL_HEIGHT 48
#define THUMBNAIL_SHRINK 5 /* scenes lay themselves out for a window, not for an icon */
#define THUMBNAIL_SEED 2048

char *
tc_scene_format_accelerator (guint index)
{
  return index < 10 ? g_strdup_printf ("<Control>%u", (index + 1) % 10) : NULL;
}

static void
draw_thumbnail_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TcSceneInfo *info = data;
  g_autoptr (TcScene) scene = tc_scene_new (info, THUMBNAIL_SEED);
  TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));

  viewport.width *= THUMBNAIL_SHRINK;
  viewport.height *= THUMBNAIL_SHRINK;
  viewport.text_scale = 1;
  viewport.animations = TRUE;
  tc_scene_set_viewport (scene, &viewport);
  tc_scene_play_until (scene, (gint64) info->thumbnail_ms * 1000);

  tc_path_rounded_rectangle (cr, (TcRect){ 0, 0, width, height }, 6);
  cairo_clip (cr);
  cairo_scale (cr, 1.0 / THUMBNAIL_SHRINK, 1.0 / THUMBNAIL_SHRINK);
  tc_scene_draw_opaque (scene, cr);
}

static GtkWidget *
create_heading (TcSceneGroup group)
{
  const char *const titles[] = {
    [TC_GROUP_GAMES] = _ ("Games"),
    [TC_GROUP_DEMOS] = _ ("Demos and Lessons"),
  };

  return g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label",
                       titles[group], "xalign", 0.0, "css-classes",
                       (const char *[]){ "heading", "dim-label", NULL }, NULL);
}

static GtkWidget *
create_item (guint index, GtkWidget *popover)
{
  const TcSceneInfo *info = tc_registry[index];
  g_autofree char *accelerator = tc_scene_format_accelerator (index);
  g_autofree char *keys = NULL;
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *thumbnail =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", THUMBNAIL_WIDTH, "content-height", THUMBNAIL_HEIGHT, NULL);
  GdkModifierType modifiers;
  guint keyval;

  if (accelerator != NULL && gtk_accelerator_parse (accelerator, &keyval, &modifiers))
    keys = gtk_accelerator_get_label (keyval, modifiers);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (thumbnail), draw_thumbnail_cb, (gpointer) info,
                                  NULL);
  gtk_box_append (GTK_BOX (box), thumbnail);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (info->title), "xalign",
                                               0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", keys, "css-classes",
                                               (const char *[]){ "dim-label", NULL }, NULL));

  g_object_set (button, "child", box, "has-frame", FALSE, "action-name", "win.scene",
                "action-target", g_variant_new_string (info->id), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (info->title), -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  return button;
}

GtkWidget *
tc_scene_menu_new (void)
{
  GtkWidget *popover = gtk_popover_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  for (guint i = 0; tc_registry[i] != NULL; i++)
    {
      if (i == 0 || tc_registry[i]->group != tc_registry[i - 1]->group)
        gtk_box_append (GTK_BOX (box), create_heading (tc_registry[i]->group));
      gtk_box_append (GTK_BOX (box), create_item (i, popover));
    }

  gtk_widget_add_css_class (popover, "scene-menu");
  gtk_popover_set_child (GTK_POPOVER (popover),
                         g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, NULL));
  return popover;
}
