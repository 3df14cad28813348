#include "core/store/trash.h"

#include "core/store/slot-files.h"

#define RETENTION_SECONDS (TC_TRASH_RETENTION_DAYS * G_TIME_SPAN_DAY / G_USEC_PER_SEC)

gboolean
tc_game_file_name_parse (const char *name, guint64 *id, guint64 *deleted)
{
  char *end;

  *id = g_ascii_strtoull (name, &end, 10);
  *deleted = *end == '-' && g_ascii_isdigit (end[1]) ? g_ascii_strtoull (end + 1, &end, 10) : 0;
  return *name >= '1' && *name <= '9' && g_str_equal (end, TC_GAME_FILE_SUFFIX);
}

static guint64
get_seconds (const TcDataDirectory *directory)
{
  return MAX (directory->backend->get_real_time (directory->backend) / G_USEC_PER_SEC, 1);
}

static char *
build_trash_path (const TcDataDirectory *directory, guint64 id, guint64 deleted)
{
  return g_strdup_printf ("%s/" TC_TRASH_SUBDIRECTORY "/%" G_GUINT64_FORMAT
                          "-%" G_GUINT64_FORMAT TC_GAME_FILE_SUFFIX,
                          directory->path, id, deleted);
}

static GDir *
open_trash (const TcDataDirectory *directory)
{
  g_autofree char *path = tc_data_directory_build_path (directory, TC_TRASH_SUBDIRECTORY);

  return g_dir_open (path, 0, NULL);
}

static gboolean
read_next_entry (GDir *dir, guint64 *id, guint64 *deleted)
{
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (tc_game_file_name_parse (name, id, deleted) && *deleted != 0)
      return TRUE;
  return FALSE;
}

gboolean
tc_trash_add_game (TcDataDirectory *directory, guint64 id, TcSummary *summary, GError **error)
{
  const guint64 now = get_seconds (directory);
  g_autofree char *path = build_trash_path (directory, id, now);
  g_auto (TcStoredGame) stored = { 0 };

  if (!tc_history_file_load (&stored, directory, id, error)
      || !tc_stored_game_move (&stored, directory, path, error))
    return FALSE;

  tc_summary_init_from_game (summary, stored.game, TC_LOCATION_TRASH);
  summary->deleted = now;
  return TRUE;
}

gboolean
tc_trash_restore_game (TcDataDirectory *directory, guint64 id, TcSummary *summary, GError **error)
{
  g_autofree char *history_path = tc_data_directory_build_history_path (directory, id);
  g_autoptr (GDir) dir = open_trash (directory);
  g_auto (TcStoredGame) stored = { 0 };
  guint64 entry_id, deleted;

  while (read_next_entry (dir, &entry_id, &deleted))
    if (entry_id == id)
      {
        g_autofree char *path = build_trash_path (directory, id, deleted);

        /* A file that was opened again since its deletion is in the history already. */
        if (!(tc_file_exists (history_path)
                  ? tc_data_directory_remove_file (directory, path, error)
                  : tc_data_directory_move_file (directory, path, history_path, error)))
          return FALSE;
      }

  if (!tc_history_file_load (&stored, directory, id, error))
    return FALSE;

  tc_summary_init_from_game (summary, stored.game, TC_LOCATION_HISTORY);
  return TRUE;
}

void
tc_trash_remove_expired (TcDataDirectory *directory)
{
  const guint64 now = get_seconds (directory);
  g_autoptr (GDir) dir = open_trash (directory);
  guint64 id, deleted;

  while (read_next_entry (dir, &id, &deleted))
    if (now > deleted && now - deleted > RETENTION_SECONDS)
      {
        g_autofree char *path = build_trash_path (directory, id, deleted);

        tc_data_directory_remove_file (directory, path, NULL);
      }
}
