#include "app/help/excerpts.h"

#include <gio/gio.h>
#include <string.h>

char *
tc_excerpts_get_code (const char *scene_id)
{
  g_autoptr (GBytes) bytes =
      g_resources_lookup_data (TC_APP_PATH "/excerpts.txt", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) excerpts = g_strsplit (g_bytes_get_data (bytes, NULL), "\f", -1);
  g_autofree char *heading = g_strconcat (scene_id, "\n", NULL);
  GString *code = g_string_new (NULL);

  for (guint i = 0; excerpts[i] != NULL; i++)
    if (g_str_has_prefix (excerpts[i], heading))
      g_string_append_printf (code, "%s\n", excerpts[i] + strlen (heading));
  return g_strchomp (g_string_free (code, FALSE));
}
