#include "core/settings.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/installation.h"

/* Each write is synced to the disk, so a burst of changes is written once. */
#define WRITE_DELAY_MS 200
#define RETRY_DELAY_MS 2000

/* Several times the largest settings file. */
#define PROBE_SIZE ((off_t) 256 * 1024)

static GHashTable *instances; /* from schema ID to GSettings */
static guint write_source;

static gboolean
has_room_to_write (void)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), ".tilecade-XXXXXX", NULL);
  const int fd = g_mkdir_with_parents (g_get_user_config_dir (), 0700) == 0
                     ? g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, 0600)
                     : -1;
  const gboolean has_room =
      fd >= 0 && g_unlink (path) == 0 && posix_fallocate (fd, 0, PROBE_SIZE) == 0;

  if (fd >= 0)
    close (fd);
  return has_room;
}

static void
write_cb (gpointer data)
{
  GHashTableIter iter;
  gpointer settings;

  g_clear_handle_id (&write_source, g_source_remove);
  if (!has_room_to_write ())
    {
      write_source = g_timeout_add_once (RETRY_DELAY_MS, write_cb, NULL);
      return;
    }

  for (g_hash_table_iter_init (&iter, instances); g_hash_table_iter_next (&iter, NULL, &settings);)
    g_settings_apply (settings);
}

void
tc_settings_flush (void)
{
  if (write_source != 0)
    write_cb (NULL);
}

static void
unapplied_cb (GSettings *settings)
{
  if (g_settings_get_has_unapplied (settings) && write_source == 0)
    write_source = g_timeout_add_once (WRITE_DELAY_MS, write_cb, NULL);
}

static GSettingsSchema *
find_schema (const char *id)
{
  static GSettingsSchemaSource *source;

  if (source == NULL)
    {
      g_autofree char *directory = tc_installation_build_path ("glib-2.0/schemas");
      g_autoptr (GError) error = NULL;

      source = g_settings_schema_source_new_from_directory (directory, NULL, TRUE, &error);
      if (source == NULL)
        g_error ("Run glib-compile-schemas on %s: %s", directory, error->message);
    }
  return g_settings_schema_source_lookup (source, id, FALSE);
}

GSettings *
tc_settings_get (const char *scene_id)
{
  g_autofree char *id = g_strjoin (".", TC_APP_ID, scene_id, NULL);
  g_autoptr (GSettingsSchema) schema = find_schema (id);
  GSettings *settings;

  if (instances == NULL)
    instances = g_hash_table_new (g_str_hash, g_str_equal);
  if (schema == NULL || g_hash_table_contains (instances, id))
    return g_hash_table_lookup (instances, id);

  settings = g_settings_new_full (schema, NULL, NULL);
  g_settings_delay (settings);
  g_signal_connect (settings, "notify::has-unapplied", G_CALLBACK (unapplied_cb), NULL);
  g_hash_table_insert (instances, g_steal_pointer (&id), settings);
  return settings;
}

void
tc_settings_bind_properties (GSettings *settings, GObject *object)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    if (g_object_class_find_property (G_OBJECT_GET_CLASS (object), *key) != NULL)
      g_settings_bind (settings, *key, object, *key, G_SETTINGS_BIND_DEFAULT);
}
