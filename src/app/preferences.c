#include "app/preferences.h"

#include <glib/gi18n.h>

#include "app/widgets/subpage.h"
#include "core/settings.h"
#include "scenes/registry.h"

static void
bind_controls (GtkBuilder *builder, GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      GObject *control = gtk_builder_get_object (builder, *key);

      if (control != NULL)
        g_settings_bind (settings, *key, control, GTK_IS_SWITCH (control) ? "active" : "selected",
                         G_SETTINGS_BIND_DEFAULT);
    }
}

GtkWidget *
tc_preferences_page_new (void)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      g_autofree char *resource = g_strdup_printf (TC_APP_PATH "/%s-preferences.ui", (*info)->id);
      g_autoptr (GtkBuilder) builder = NULL;

      if (!g_resources_get_info (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL))
        continue;

      builder = gtk_builder_new_from_resource (resource);
      bind_controls (builder, tc_settings_get ((*info)->id));
      adw_preferences_page_add (page,
                                ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "group")));
    }
  return g_object_new (TC_TYPE_SUBPAGE, "title", _ ("Preferences"), "content", page, NULL);
}
