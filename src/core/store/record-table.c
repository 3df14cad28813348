#include "core/store/record-table.h"

#include <string.h>

/* An entry is "\nGROUP\tKEY\tOPERATION\tVALUE;", with the fields escaped as in a URI. The delimiter
 * at each end makes a reader skip one that is cut short. */
#define OPERATION_SET "set"
#define OPERATION_RAISE "raise"
#define OPERATION_REMOVE "remove"
#define UNESCAPED_CHARACTERS " ,/:="

struct _TcRecordTable
{
  GObject parent_instance;
  GHashTable *groups; /* from name to a GHashTable from key to value */
  GString *unsaved;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TcRecordTable, tc_record_table, G_TYPE_OBJECT)

static GHashTable *
ensure_group (TcRecordTable *self, const char *name)
{
  if (!g_hash_table_contains (self->groups, name))
    g_hash_table_insert (self->groups, g_strdup (name),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free));
  return g_hash_table_lookup (self->groups, name);
}

const char *
tc_record_table_get_string (TcRecordTable *self, const char *group, const char *key)
{
  g_return_val_if_fail (TC_IS_RECORD_TABLE (self), NULL);

  return g_hash_table_lookup (ensure_group (self, group), key);
}

guint64
tc_record_table_get_number (TcRecordTable *self, const char *group, const char *key)
{
  const char *value = tc_record_table_get_string (self, group, key);

  return value != NULL ? g_ascii_strtoull (value, NULL, 10) : 0;
}

static int
compare_keys (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
tc_record_table_list_keys (TcRecordTable *self, const char *group)
{
  g_autofree gpointer *keys = NULL;
  guint count;

  g_return_val_if_fail (TC_IS_RECORD_TABLE (self), NULL);

  keys = g_hash_table_get_keys_as_array (ensure_group (self, group), &count);
  qsort (keys, count, sizeof *keys, compare_keys);
  return g_strdupv ((char **) keys);
}

/* Returns whether the table changed. */
static gboolean
apply_operation (TcRecordTable *self, const char *group, const char *key, const char *operation,
                 const char *value)
{
  if (g_str_equal (operation, OPERATION_REMOVE))
    return g_hash_table_remove (ensure_group (self, group), key);

  if (g_str_equal (operation, OPERATION_RAISE)
          ? g_ascii_strtoull (value, NULL, 10) <= tc_record_table_get_number (self, group, key)
          : g_strcmp0 (value, tc_record_table_get_string (self, group, key)) == 0)
    return FALSE;

  g_hash_table_insert (ensure_group (self, group), g_strdup (key), g_strdup (value));
  return TRUE;
}

static void
append_entry (GString *log, const char *group, const char *key, const char *operation,
              const char *value)
{
  const char *const fields[] = { group, key, operation, value };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_string_append_c (log, i == 0 ? '\n' : '\t');
      g_string_append_uri_escaped (log, fields[i], UNESCAPED_CHARACTERS, TRUE);
    }
  g_string_append_c (log, ';');
}

static void
change_record (TcRecordTable *self, const char *group, const char *key, const char *operation,
               const char *value)
{
  g_return_if_fail (TC_IS_RECORD_TABLE (self));

  if (!apply_operation (self, group, key, operation, value))
    return;

  append_entry (self->unsaved, group, key, operation, value);
  g_signal_emit (self, changed_signal, g_quark_from_string (group));
}

void
tc_record_table_set_string (TcRecordTable *self, const char *group, const char *key,
                            const char *value)
{
  change_record (self, group, key, value != NULL ? OPERATION_SET : OPERATION_REMOVE,
                 value != NULL ? value : "");
}

void
tc_record_table_raise_number (TcRecordTable *self, const char *group, const char *key,
                              guint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, value);

  change_record (self, group, key, OPERATION_RAISE, text);
}

const GString *
tc_record_table_get_unsaved (TcRecordTable *self)
{
  return self->unsaved;
}

void
tc_record_table_mark_saved (TcRecordTable *self, gsize size)
{
  g_string_erase (self->unsaved, 0, size);
}

static void
apply_entry (TcRecordTable *self, const char *entry, gsize size)
{
  const char *terminator = memchr (entry, ';', size);
  g_autofree char *text = g_strndup (entry, terminator != NULL ? terminator - entry : 0);
  g_auto (GStrv) fields = g_strsplit (text, "\t", -1);
  g_autofree char *group = NULL, *key = NULL, *value = NULL;

  if (g_strv_length (fields) != 4)
    return;

  group = g_uri_unescape_string (fields[0], NULL);
  key = g_uri_unescape_string (fields[1], NULL);
  value = g_uri_unescape_string (fields[3], NULL);
  if (group != NULL && key != NULL && value != NULL)
    apply_operation (self, group, key, fields[2], value);
}

static void
apply_log (TcRecordTable *self, const char *log, gsize size)
{
  for (gsize start = 0, end; start < size; start = end + 1)
    {
      const char *newline = memchr (log + start, '\n', size - start);

      end = newline != NULL ? (gsize) (newline - log) : size;
      apply_entry (self, log + start, end - start);
    }
}

void
tc_record_table_merge (TcRecordTable *self, GBytes *log)
{
  g_autofree gpointer *groups = NULL;

  apply_log (self, g_bytes_get_data (log, NULL), g_bytes_get_size (log));
  apply_log (self, self->unsaved->str, self->unsaved->len);

  groups = g_hash_table_get_keys_as_array (self->groups, NULL);
  for (gpointer *group = groups; *group != NULL; group++)
    g_signal_emit (self, changed_signal, g_quark_from_string (*group));
}

GBytes *
tc_record_table_format (TcRecordTable *self)
{
  GString *log = g_string_new (NULL);
  GHashTableIter groups, records;
  gpointer group, table, key, value;

  for (g_hash_table_iter_init (&groups, self->groups);
       g_hash_table_iter_next (&groups, &group, &table);)
    for (g_hash_table_iter_init (&records, table); g_hash_table_iter_next (&records, &key, &value);)
      append_entry (log, group, key, OPERATION_SET, value);
  return g_string_free_to_bytes (log);
}

static void
tc_record_table_finalize (GObject *object)
{
  TcRecordTable *self = TC_RECORD_TABLE (object);

  g_hash_table_unref (self->groups);
  g_string_free (self->unsaved, TRUE);
  G_OBJECT_CLASS (tc_record_table_parent_class)->finalize (object);
}

static void
tc_record_table_class_init (TcRecordTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tc_record_table_finalize;
  changed_signal =
      g_signal_new ("changed", TC_TYPE_RECORD_TABLE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
tc_record_table_init (TcRecordTable *self)
{
  self->groups =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  self->unsaved = g_string_new (NULL);
}

TcRecordTable *
tc_record_table_new (void)
{
  return g_object_new (TC_TYPE_RECORD_TABLE, NULL);
}
