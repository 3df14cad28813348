#include "core/store/slot-files.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/file-io.h"
#include "model/error.h"

/* The ID precedes the moves, so it is within this many bytes. */
#define HEADER_SIZE 4096

gboolean
tc_set_game_busy_error (GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                       _ ("The game is open in another copy of Tilecade"));
  return FALSE;
}

gboolean
tc_history_file_load (TcStoredGame *stored, TcDataDirectory *directory, guint64 id, GError **error)
{
  g_autofree char *path = tc_data_directory_build_history_path (directory, id);

  if (!tc_stored_game_load (stored, path, error))
    {
      tc_stored_game_prefix_error (error, path);
      return FALSE;
    }

  /* The name decides: a file can be renamed before its new ID is written. */
  tc_game_edit_info (stored->game)->id = id;
  if (stored->saved.info.id != id)
    stored->valid_size = 0;
  return TRUE;
}

static gboolean
rename_damaged_file (TcDataDirectory *directory, const char *path, const GError *cause,
                     GError **error)
{
  g_autofree char *new_path = NULL, *name = NULL;

  for (guint number = 1; new_path == NULL || tc_file_exists (new_path); number++)
    {
      g_free (new_path);
      new_path = g_strdup_printf ("%s.damaged-%u", path, number);
    }
  if (!tc_data_directory_move_file (directory, path, new_path, NULL))
    return FALSE;

  name = g_filename_display_basename (new_path);
  /* Translators: the first %s is why a file could not be read, the second a file's name. */
  g_set_error (error, cause->domain, cause->code, _ ("%s. It is kept as “%s”."), cause->message,
               name);
  return TRUE;
}

/* Release 1.0 let a game be played on while its finished version stayed in the history. */
static gboolean
has_conflicting_id (const TcGame *game, TcDataDirectory *directory)
{
  const guint64 id = tc_game_get_info (game)->id;
  g_autofree char *path = tc_data_directory_build_history_path (directory, id);
  g_auto (TcStoredGame) archived = { 0 };

  return id == 0
         || (tc_file_exists (path)
             && !(tc_stored_game_load (&archived, path, NULL) && archived.saved_finished
                  && tc_game_moves_equal (game, archived.game)));
}

gboolean
tc_slot_file_load (TcStoredGame *stored, TcDataDirectory *directory, TcSlot slot,
                   gboolean *available, GError **error)
{
  g_autofree char *path = tc_data_directory_build_slot_path (directory, slot);
  g_autoptr (GError) cause = NULL;

  *available = TRUE;
  if (tc_stored_game_load (stored, path, &cause)
      && !tc_size_equal (tc_game_get_size (stored->game), slot.size))
    tc_set_invalid_data_error (&cause, _ ("The file holds a board of another size"));
  else if (cause == NULL && tc_game_get_mode (stored->game) != tc_slot_get_mode (slot))
    tc_set_invalid_data_error (&cause, _ ("The file holds a game of another mode"));

  if (cause == NULL)
    {
      if (has_conflicting_id (stored->game, directory))
        {
          tc_game_edit_info (stored->game)->id = tc_data_directory_generate_id (directory);
          stored->valid_size = 0;
        }
      return TRUE;
    }

  tc_stored_game_clear (stored);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
      || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return FALSE;

  *available = g_error_matches (cause, TC_ERROR, TC_ERROR_INVALID)
               && rename_damaged_file (directory, path, cause, error);
  if (!*available)
    {
      tc_stored_game_prefix_error (&cause, path);
      g_propagate_error (error, g_steal_pointer (&cause));
    }
  return FALSE;
}

static gboolean
has_line_in_header (const char *path, const char *line)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) header = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                  ? tc_file_read_bounded (file, HEADER_SIZE, NULL, NULL)
                                  : NULL;

  return header != NULL && g_bytes_get_size (header) > 0
         && memmem (g_bytes_get_data (header, NULL), g_bytes_get_size (header), line, strlen (line))
                != NULL;
}

gboolean
tc_slot_file_find (TcDataDirectory *directory, guint64 id, TcSlot *slot)
{
  g_autofree char *slots_path = tc_data_directory_build_path (directory, TC_SLOTS_SUBDIRECTORY);
  g_autofree char *line = g_strdup_printf ("\nid=%" G_GUINT64_FORMAT "\n", id);
  g_autoptr (GDir) dir = g_dir_open (slots_path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *stem = g_strndup (name, strcspn (name, "."));
      g_autofree char *path = g_build_filename (slots_path, name, NULL);

      if (g_str_equal (name + strlen (stem), TC_GAME_FILE_SUFFIX) && tc_slot_parse (slot, stem)
          && has_line_in_header (path, line))
        return TRUE;
    }
  return FALSE;
}
