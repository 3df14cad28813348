#include "core/store/stored-game.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "core/file-io.h"
#include "model/2048/game-file.h"
#include "model/error.h"

/* With the longest game's snapshot, this stays within TC_GAME_FILE_MAX_BYTES. */
#define MAX_JOURNAL_SIZE ((gsize) 4 * 1024 * 1024)

#define JOURNAL_PREFIX TC_JOURNAL_KEY "="
#define FIRST_LINE "[2048]\n"

static void
set_path (TcStoredGame *self, const char *path)
{
  char *copy = g_strdup (path);

  g_free (self->path);
  self->path = copy;
}

static void
mark_saved (TcStoredGame *self)
{
  tc_journal_base_init (&self->saved, self->game);
  self->saved_finished = tc_game_is_finished (self->game);
  self->saved_disposable = tc_game_is_disposable (self->game);
}

/* After editing by hand, an appended key could repeat one in another letter case, or fall into
 * another group. */
static void
measure_journal (TcStoredGame *self, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);
  gboolean ends_in_journal;
  const gsize valid_size = tc_journal_measure_file (data, size, &ends_in_journal);
  const char *journal = memmem (data, valid_size, TC_JOURNAL_KEY, strlen (TC_JOURNAL_KEY));
  const gboolean appendable =
      size > strlen (FIRST_LINE) && memcmp (data, FIRST_LINE, strlen (FIRST_LINE)) == 0
      && memchr (data + 1, '[', valid_size - 1) == NULL && memchr (data, 'J', valid_size) == NULL
      && (ends_in_journal || (journal == NULL && data[valid_size - 1] == '\n'));

  self->valid_size = appendable ? valid_size : 0;
  self->journal_size = journal != NULL ? data + valid_size - journal : 0;
}

gboolean
tc_stored_game_load (TcStoredGame *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = NULL;
  struct stat status;

  if (stat (path, &status) != 0)
    return tc_set_errno_error (error, path);
  if (!S_ISREG (status.st_mode))
    {
      errno = S_ISDIR (status.st_mode) ? EISDIR : EINVAL;
      return tc_set_errno_error (error, path);
    }

  self->identity = tc_file_get_identity (path);
  contents = tc_file_read_bounded (file, TC_GAME_FILE_MAX_BYTES, NULL, error);
  self->game = contents != NULL ? tc_game_file_parse (contents, error) : NULL;
  if (self->game == NULL)
    return FALSE;

  set_path (self, path);
  mark_saved (self);
  measure_journal (self, contents);
  return TRUE;
}

void
tc_stored_game_prefix_error (GError **error, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  if (error != NULL && (*error)->domain == TC_ERROR)
    g_prefix_error (error, "%s: ", name);
}

void
tc_stored_game_clear (TcStoredGame *self)
{
  g_clear_pointer (&self->game, tc_game_free);
  g_clear_pointer (&self->path, g_free);
}

void
tc_stored_game_check_file (TcStoredGame *self)
{
  if (self->path != NULL
      && !tc_file_identity_equal (self->identity, tc_file_get_identity (self->path)))
    set_path (self, NULL);
}

gboolean
tc_stored_game_has_unsaved_moves (const TcStoredGame *self)
{
  return !tc_game_is_disposable (self->game)
         && (self->path == NULL
             || self->saved.common_move_count < tc_game_get_move_count (self->game));
}

gboolean
tc_stored_game_prepare (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                        GError **error)
{
  g_autoptr (GBytes) contents = tc_game_file_format (self->game);

  return tc_data_directory_prepare_file (directory, path, contents, error);
}

gboolean
tc_stored_game_commit (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                       GError **error)
{
  if (!tc_data_directory_commit_file (directory, path, error))
    return FALSE;

  self->identity = tc_file_get_identity (path);
  self->valid_size = self->identity.size;
  self->journal_size = 0;
  set_path (self, path);
  mark_saved (self);
  return TRUE;
}

gboolean
tc_stored_game_write_snapshot (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                               GError **error)
{
  return tc_stored_game_prepare (self, directory, path, error)
         && tc_stored_game_commit (self, directory, path, error);
}

static gboolean
append_records (TcStoredGame *self, TcDataDirectory *directory, GString *records, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gboolean appended;

  if (self->journal_size == 0)
    g_string_prepend (records, JOURNAL_PREFIX);
  appended = tc_data_directory_append (directory, self->path, self->valid_size, records, &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    self->valid_size = 0; /* A read-only file can still be replaced. */

  /* A failure can change the file too. The next append starts from the same offset. */
  self->identity = tc_file_get_identity (self->path);
  if (!appended)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  self->valid_size += records->len;
  self->journal_size += records->len;
  mark_saved (self);
  return TRUE;
}

gboolean
tc_stored_game_write_changes (TcStoredGame *self, TcDataDirectory *directory, gboolean compact,
                              GError **error)
{
  g_autoptr (GString) records = g_string_new (NULL);
  const gboolean finished = tc_game_is_finished (self->game);

  tc_journal_format (self->game, &self->saved, records);
  if (records->len > 0)
    {
      if (finished || self->valid_size == 0
          || self->journal_size + records->len > 2 * MAX_JOURNAL_SIZE)
        return tc_stored_game_write_snapshot (self, directory, self->path, error);
      if (!append_records (self, directory, records, error))
        return FALSE;
    }

  /* Everything is saved by now, so a disk with no room for a snapshot is no failure. */
  if (!finished && self->journal_size > (compact ? 0 : MAX_JOURNAL_SIZE))
    tc_stored_game_write_snapshot (self, directory, self->path, NULL);
  return TRUE;
}

gboolean
tc_stored_game_move (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                     GError **error)
{
  if (!tc_data_directory_move_file (directory, self->path, path, error))
    return FALSE;

  set_path (self, path);
  return TRUE;
}

gboolean
tc_stored_game_vacate_slot (TcStoredGame *self, TcDataDirectory *directory, GError **error)
{
  g_autofree char *path =
      tc_data_directory_build_history_path (directory, tc_game_get_info (self->game)->id);

  if (!self->saved_disposable && !(self->saved_finished && tc_file_exists (path)))
    return tc_stored_game_move (self, directory, path, error);
  if (!tc_data_directory_remove_file (directory, self->path, error))
    return FALSE;

  set_path (self, self->saved_disposable ? NULL : path);
  self->identity = tc_file_get_identity (path);
  return TRUE;
}
