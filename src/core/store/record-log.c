#include "core/store/record-log.h"

#include "core/store/record-table.h"

#define FILE_NAME "records"

/* A log is compacted when it is read and has this many bytes of superseded entries. */
#define MAX_SUPERSEDED_SIZE 16384

void
tc_record_log_init (TcRecordLog *self, TcDataDirectory *directory)
{
  *self = (TcRecordLog){ directory, tc_data_directory_build_path (directory, FILE_NAME) };
}

void
tc_record_log_clear (TcRecordLog *self)
{
  g_free (self->path);
}

static void
compact (TcRecordLog *self, GBytes *log)
{
  g_autoptr (TcRecordTable) table = tc_record_table_new ();
  g_autoptr (GBytes) compacted = NULL;

  tc_record_table_merge (table, log);
  compacted = tc_record_table_format (table);
  if (g_bytes_get_size (log) > g_bytes_get_size (compacted) + MAX_SUPERSEDED_SIZE)
    tc_data_directory_replace_file (self->directory, self->path, compacted, NULL);
}

GBytes *
tc_record_log_read_changes (TcRecordLog *self)
{
  GBytes *log;
  char *data;
  gsize size;

  if (tc_file_identity_equal (self->identity, tc_file_get_identity (self->path))
      || !g_file_get_contents (self->path, &data, &size, NULL))
    return NULL;

  log = g_bytes_new_take (data, size);
  if (size > MAX_SUPERSEDED_SIZE)
    compact (self, log);
  self->identity = tc_file_get_identity (self->path);
  return log;
}

gboolean
tc_record_log_append (TcRecordLog *self, const GString *entries, GError **error)
{
  const TcFileIdentity before = tc_file_get_identity (self->path);
  const gboolean appended =
      entries->len == 0
      || tc_data_directory_append (self->directory, self->path, before.size, entries, error);

  /* A log that could not be read stays unseen. */
  if (tc_file_identity_equal (self->identity, before))
    self->identity = tc_file_get_identity (self->path);
  return appended;
}
