#include "app/help/shortcuts.h"

#include <glib/gi18n.h>

#include "app/scene-menu.h"
#include "app/scene-view/announcer.h"
#include "app/widgets/subpage.h"

const TcShortcut tc_window_shortcuts[] = {
  { "F1", N_ ("How It Works"), "win.guide" },
  { "<Control>e", N_ ("Export Picture"), "win.export" },
  { "<Control>g", N_ ("Export Clip"), "win.export-clip" },
  { "<Control><Shift>e", N_ ("Copy Picture"), "win.copy-picture" },
  { "F11", N_ ("Fullscreen"), "win.fullscreen" },
  { "<Control>m", N_ ("Scenes"), "win.scene-menu" },
  { "F10", N_ ("Main Menu") },
  { "<Control>comma", N_ ("Preferences"), "win.preferences" },
  { "<Control>question", N_ ("Keyboard Shortcuts"), "win.shortcuts" },
  { "<Control>q", N_ ("Quit") },
  { NULL },
};

/* Without a translation, GtkShortcutLabel shows a key's raw name, such as "Page_Up". */
static GtkWidget *
create_keycaps (const char *accelerators)
{
  /* A screen reader gets the keys in words, from the row's description. */
  GtkWidget *keycaps =
      g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerators, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign", GTK_ALIGN_CENTER, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (keycaps); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child) && strlen (gtk_label_get_text (GTK_LABEL (child))) > 1)
      {
        g_autofree char *text = g_strdup (gtk_label_get_label (GTK_LABEL (child)));

        gtk_label_set_label (GTK_LABEL (child), g_strdelimit (text, "_", ' '));
      }
  return keycaps;
}

static char *
describe_accelerators (const char *accelerators)
{
  g_auto (GStrv) names = g_strsplit (accelerators, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      GdkModifierType modifiers;
      guint keyval;

      gtk_accelerator_parse (*name, &keyval, &modifiers);
      g_free (*name);
      *name = gtk_accelerator_get_label (keyval, modifiers);
    }
  return g_strjoinv (C_ ("list", ", "), names);
}

static void
add_row (GtkWidget *group, const char *title, const char *accelerators)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, NULL);
  g_autofree char *description = describe_accelerators (accelerators);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  tc_widget_set_description (row, description);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), create_keycaps (accelerators));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), row);
}

GtkWidget *
tc_shortcut_group_new (const char *title, const TcShortcut *shortcuts)
{
  g_autofree char *markup = g_markup_escape_text (title, -1);
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);

  for (; shortcuts->accelerator != NULL; shortcuts++)
    add_row (group, _ (shortcuts->title), shortcuts->accelerator);
  return group;
}

GtkWidget *
tc_shortcuts_page_new (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_page_add (
      page, ADW_PREFERENCES_GROUP (tc_shortcut_group_new (_ ("General"), tc_window_shortcuts)));
  for (guint i = 0; tc_registry[i] != NULL; i++)
    {
      GtkWidget *group =
          tc_shortcut_group_new (_ (tc_registry[i]->title), tc_registry[i]->shortcuts);
      g_autofree char *accelerator = tc_scene_format_accelerator (i);

      if (accelerator != NULL)
        add_row (group, _ ("Show This Scene"), accelerator);
      adw_preferences_page_add (page, ADW_PREFERENCES_GROUP (group));
    }
  return g_object_new (TC_TYPE_SUBPAGE, "title", _ ("Keyboard Shortcuts"), "content", page, NULL);
}
