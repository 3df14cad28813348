#include "core/store/attempt-log.h"

#include <string.h>

#define FILE_NAME "attempts"

/* An entry is "\nHASH ID;". The delimiter at each end makes a reader skip one that is cut short. */
#define KEY_FORMAT "\n%016" G_GINT64_MODIFIER "x "
#define MAX_ID_LENGTH 20

void
tc_attempt_log_init (TcAttemptLog *self, TcDataDirectory *directory)
{
  *self = (TcAttemptLog){ directory, tc_data_directory_build_path (directory, FILE_NAME),
                          g_string_new (NULL) };
}

void
tc_attempt_log_clear (TcAttemptLog *self)
{
  g_free (self->path);
  g_string_free (self->unsaved, TRUE);
}

static void
collect_ids (const char *text, gsize size, const char *key, GArray *ids)
{
  for (const char *match = text;
       size > 0 && (match = memmem (match, text + size - match, key, strlen (key))) != NULL;)
    {
      char digits[MAX_ID_LENGTH + 2] = { 0 }, *end;
      guint64 id;

      match += strlen (key);
      memcpy (digits, match, MIN (sizeof digits - 1, (gsize) (text + size - match)));
      id = g_ascii_strtoull (digits, &end, 10);
      if (*end == ';')
        g_array_append_val (ids, id);
    }
}

GArray *
tc_attempt_log_find (const TcAttemptLog *self, guint64 deal_hash)
{
  g_autofree char *key = g_strdup_printf (KEY_FORMAT, deal_hash);
  g_autoptr (GMappedFile) file = g_mapped_file_new (self->path, FALSE, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (guint64));

  if (file != NULL)
    collect_ids (g_mapped_file_get_contents (file), g_mapped_file_get_length (file), key, ids);
  collect_ids (self->unsaved->str, self->unsaved->len, key, ids);
  return ids;
}

void
tc_attempt_log_add (TcAttemptLog *self, guint64 deal_hash, guint64 id)
{
  g_string_append_printf (self->unsaved, KEY_FORMAT "%" G_GUINT64_FORMAT ";", deal_hash, id);
}

gboolean
tc_attempt_log_save (TcAttemptLog *self, GError **error)
{
  if (self->unsaved->len > 0
      && !tc_data_directory_append (self->directory, self->path,
                                    tc_file_get_identity (self->path).size, self->unsaved, error))
    return FALSE;

  g_string_truncate (self->unsaved, 0);
  return TRUE;
}
