/* A key is bound to the property of the same name in the scene or its run history, so a renamed
 * property would silently lose its setting. */

#include "core/settings.h"
#include "core/store/run-history.h"
#include "scenes/registry.h"

/* These are read or bound by a page or the store, as SCENE/KEY. */
static const char *const unbound_keys[] = {
  "2048/assistance-explained",
  "2048/best-scores",
  "2048/columns",
  "2048/guard",
  "2048/introduced",
  "2048/mode",
  "2048/rows",
  "2048/show-progress",
  NULL,
};

static void
test_keys_are_bound (gconstpointer data)
{
  const TcSceneInfo *info = data;
  g_autoptr (TcScene) scene = tc_scene_new (info, 1);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GTypeClass) run_history_class = g_type_class_ref (TC_TYPE_RUN_HISTORY);
  g_auto (GStrv) keys = NULL;

  g_object_get (tc_settings_get (info->id), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *name = g_strjoin ("/", info->id, *key, NULL);

      if (g_object_class_find_property (G_OBJECT_GET_CLASS (scene), *key) == NULL
          && g_object_class_find_property (G_OBJECT_CLASS (run_history_class), *key) == NULL
          && !g_strv_contains (unbound_keys, name))
        g_test_fail_printf ("The key %s has no property, and is not in unbound_keys", name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    if (tc_settings_get ((*info)->id) != NULL)
      {
        g_autofree char *path = g_strconcat ("/settings/keys-are-bound/", (*info)->id, NULL);

        g_test_add_data_func (path, *info, test_keys_are_bound);
      }
  return g_test_run ();
}
