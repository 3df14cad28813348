#include "core/store/open-games.h"

#include <glib/gi18n.h>

#include "core/store/slot-files.h"
#include "model/2048/game-file.h"

typedef struct
{
  TcStoredGame stored;
  TcSlot slot;
  gboolean owns_slot; /* FALSE until it is current, and once another game has taken the slot */
  gboolean slot_unavailable; /* it is played from the history instead */
  gboolean closing;
  gboolean archived; /* finished, and in the history */
} OpenGame;

struct TcOpenGames
{
  TcDataDirectory *directory;
  TcStoreReport *report;
  GPtrArray *games; /* of OpenGame */
  OpenGame *current;
  char *last_warning;
};

static void
open_game_free (OpenGame *self)
{
  tc_stored_game_clear (&self->stored);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OpenGame, open_game_free)

TcOpenGames *
tc_open_games_new (TcDataDirectory *directory, TcStoreReport *report)
{
  TcOpenGames *self = g_new0 (TcOpenGames, 1);

  *self = (TcOpenGames){ directory, report,
                         g_ptr_array_new_with_free_func ((GDestroyNotify) open_game_free) };
  return self;
}

void
tc_open_games_free (TcOpenGames *self)
{
  g_ptr_array_unref (self->games);
  g_free (self->last_warning);
  g_free (self);
}

static guint64
get_id (const OpenGame *game)
{
  return tc_game_get_info (game->stored.game)->id;
}

static gboolean
is_in_slot (TcOpenGames *self, const OpenGame *game, TcSlot slot)
{
  g_autofree char *path = tc_data_directory_build_slot_path (self->directory, slot);

  return g_strcmp0 (game->stored.path, path) == 0;
}

static OpenGame *
find_by_id (TcOpenGames *self, guint64 id)
{
  for (guint i = 0; i < self->games->len; i++)
    if (get_id (self->games->pdata[i]) == id)
      return self->games->pdata[i];
  return NULL;
}

static OpenGame *
find_by_file (TcOpenGames *self, TcSlot slot)
{
  for (guint i = 0; i < self->games->len; i++)
    if (is_in_slot (self, self->games->pdata[i], slot))
      return self->games->pdata[i];
  return NULL;
}

static OpenGame *
find_owner (TcOpenGames *self, TcSlot slot)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      OpenGame *game = self->games->pdata[i];

      if (game->owns_slot && tc_slot_equal (game->slot, slot))
        return game;
    }
  return NULL;
}

static void
close_game (TcOpenGames *self, OpenGame *game)
{
  tc_data_directory_unlock_game (self->directory, get_id (game));
  if (self->current == game)
    self->current = NULL;
  g_ptr_array_remove (self->games, game);
}

static void
report_location (TcOpenGames *self, const OpenGame *game)
{
  TcSummary summary;

  if (tc_game_is_disposable (game->stored.game) || (!game->owns_slot && !game->closing))
    return;

  tc_summary_init_from_game (&summary, game->stored.game,
                             game->owns_slot && !tc_game_is_over (game->stored.game)
                                 ? TC_LOCATION_IN_PROGRESS
                                 : TC_LOCATION_HISTORY);
  g_array_append_val (self->report->summaries, summary);
}

/* Locks and returns the game in a slot's file. Every new game meets the same obstacle, so a warning
 * is not repeated. */
static OpenGame *
load_slot (TcOpenGames *self, TcSlot slot, gboolean *available)
{
  g_autoptr (OpenGame) game = g_new0 (OpenGame, 1);
  g_autoptr (GError) error = NULL;

  game->slot = slot;
  if (tc_slot_file_load (&game->stored, self->directory, slot, available, &error))
    {
      if (tc_data_directory_lock_game (self->directory, get_id (game)))
        return g_steal_pointer (&game);
      *available = tc_set_game_busy_error (&error);
    }

  if (error != NULL && g_strcmp0 (error->message, self->last_warning) != 0)
    {
      g_free (self->last_warning);
      self->last_warning = g_strdup (error->message);
      g_ptr_array_add (self->report->warnings, g_steal_pointer (&error));
    }
  return NULL;
}

static const TcGame *
keep_open (TcOpenGames *self, OpenGame *game)
{
  if (!g_ptr_array_find (self->games, game, NULL))
    g_ptr_array_add (self->games, game);
  game->closing = FALSE;
  return game->stored.game;
}

const TcGame *
tc_open_games_open_slot (TcOpenGames *self, TcSlot slot)
{
  OpenGame *game = find_owner (self, slot);
  gboolean available;

  if (game == NULL)
    game = find_by_file (self, slot);
  if (game == NULL)
    game = load_slot (self, slot, &available);
  return game != NULL ? keep_open (self, game) : NULL;
}

static OpenGame *
load_id (TcOpenGames *self, guint64 id, GError **error)
{
  g_autofree char *path = tc_data_directory_build_history_path (self->directory, id);
  g_autoptr (OpenGame) game = g_new0 (OpenGame, 1);
  gboolean available;

  if (tc_file_exists (path))
    {
      if (!tc_history_file_load (&game->stored, self->directory, id, error))
        return NULL;
      game->slot = tc_slot_from_game (game->stored.game);
      game->archived = game->stored.saved_finished;
    }
  else if (!tc_slot_file_find (self->directory, id, &game->slot)
           || !tc_slot_file_load (&game->stored, self->directory, game->slot, &available, NULL))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The game has been deleted"));
      return NULL;
    }
  return g_steal_pointer (&game);
}

const TcGame *
tc_open_games_open_id (TcOpenGames *self, guint64 id, TcSlot *slot, GError **error)
{
  OpenGame *game = find_by_id (self, id);

  if (game == NULL)
    {
      g_autoptr (OpenGame) loaded = load_id (self, id, error);

      if (loaded == NULL)
        return NULL;

      /* A file that was only opened stays in the history as it is, and a copy is played. */
      if (tc_game_is_disposable (loaded->stored.game) && !is_in_slot (self, loaded, loaded->slot))
        {
          g_clear_pointer (&loaded->stored.path, g_free);
          tc_game_edit_info (loaded->stored.game)->id =
              tc_data_directory_generate_id (self->directory);
        }
      if (!tc_data_directory_lock_game (self->directory, get_id (loaded)))
        {
          tc_set_game_busy_error (error);
          return NULL;
        }
      game = g_steal_pointer (&loaded);
    }

  *slot = game->slot;
  return keep_open (self, game);
}

TcGame *
tc_open_games_read (TcOpenGames *self, guint64 id, GError **error)
{
  const OpenGame *game = find_by_id (self, id);
  g_autoptr (OpenGame) loaded = game == NULL ? load_id (self, id, error) : NULL;

  if (game != NULL)
    return tc_game_copy (game->stored.game);
  return loaded != NULL ? g_steal_pointer (&loaded->stored.game) : NULL;
}

void
tc_open_games_set_current (TcOpenGames *self, TcGame *game, TcSlot slot)
{
  OpenGame *current = find_by_id (self, tc_game_get_info (game)->id);

  for (guint i = 0; i < self->games->len; i++)
    {
      OpenGame *other = self->games->pdata[i];

      other->closing = TRUE;
      other->owns_slot &= !tc_slot_equal (other->slot, slot);
    }

  if (current == NULL)
    current = g_new0 (OpenGame, 1);
  else
    {
      current->stored.saved.common_move_count =
          MIN (current->stored.saved.common_move_count,
               tc_game_count_common_moves (current->stored.game, game));
      tc_game_free (current->stored.game);
    }
  current->stored.game = game;
  current->slot = slot;
  current->owns_slot = TRUE;
  self->current = current;
  keep_open (self, current);
}

TcGame *
tc_open_games_edit_current (TcOpenGames *self, guint unchanged_move_count)
{
  TcStoredGame *stored;

  if (self->current == NULL)
    return NULL;

  stored = &self->current->stored;
  stored->saved.common_move_count = MIN (stored->saved.common_move_count, unchanged_move_count);
  return stored->game;
}

/* Moves the slot's file to the history, unless it is an older state of `successor`. */
static gboolean
vacate_slot (TcOpenGames *self, OpenGame *occupant, const OpenGame *successor, GError **error)
{
  if (occupant == NULL || (successor != NULL && get_id (occupant) == get_id (successor)))
    return TRUE;

  occupant->closing |= !g_ptr_array_find (self->games, occupant, NULL);
  if (!tc_stored_game_vacate_slot (&occupant->stored, self->directory, error))
    return FALSE;

  report_location (self, occupant);
  return TRUE;
}

/* The new file is complete before the old one leaves, so a full disk leaves the slot as it was. */
static gboolean
move_to_slot (TcOpenGames *self, OpenGame *game, GError **error)
{
  g_autofree char *path = tc_data_directory_build_slot_path (self->directory, game->slot);
  const gboolean renames = game->stored.path != NULL && !game->stored.saved_finished;
  OpenGame *occupant = find_by_file (self, game->slot);
  g_autoptr (OpenGame) loaded = NULL;
  gboolean available = TRUE, moved;

  if (occupant == NULL)
    occupant = loaded = load_slot (self, game->slot, &available);
  game->slot_unavailable = !available;
  if (!available)
    return TRUE;

  moved = (renames || tc_stored_game_prepare (&game->stored, self->directory, path, error))
          && vacate_slot (self, occupant, game, error)
          && (renames ? tc_stored_game_move (&game->stored, self->directory, path, error)
                      : tc_stored_game_commit (&game->stored, self->directory, path, error));
  if (loaded != NULL && find_by_id (self, get_id (loaded)) == NULL)
    tc_data_directory_unlock_game (self->directory, get_id (loaded));
  return moved;
}

static gboolean
archive_finished_game (TcOpenGames *self, OpenGame *game, const char *history_path, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (game->archived || !game->stored.saved_finished)
    return TRUE;

  contents = tc_file_exists (history_path) ? NULL : tc_game_file_format (game->stored.game);
  game->archived =
      contents == NULL
      || tc_data_directory_replace_file (self->directory, history_path, contents, error);
  return game->archived;
}

static gboolean
save_game (TcOpenGames *self, OpenGame *game, gboolean compact, GError **error)
{
  g_autofree char *history_path =
      tc_data_directory_build_history_path (self->directory, get_id (game));
  TcStoredGame *stored = &game->stored;
  gboolean in_slot;

  /* A game that was opened while the directory was read-only has no lock yet. */
  if (!tc_data_directory_lock_game (self->directory, get_id (game)))
    return tc_set_game_busy_error (error);

  if (game->owns_slot && !game->slot_unavailable && !is_in_slot (self, game, game->slot)
      && !move_to_slot (self, game, error))
    return FALSE;

  in_slot = is_in_slot (self, game, game->slot);
  if (tc_game_is_disposable (stored->game) && !(in_slot && game->owns_slot))
    return TRUE;
  if (!in_slot && stored->saved_finished && tc_file_exists (history_path))
    return TRUE;

  return (stored->path != NULL
              ? tc_stored_game_write_changes (stored, self->directory, compact || game->closing,
                                              error)
              : tc_stored_game_write_snapshot (stored, self->directory, history_path, error))
         && archive_finished_game (self, game, history_path, error);
}

gboolean
tc_open_games_save (TcOpenGames *self, gboolean compact, GError **error)
{
  g_autoptr (GPtrArray) closed = g_ptr_array_new ();
  gboolean all_saved = TRUE;

  for (guint i = 0; i < self->games->len; i++)
    tc_stored_game_check_file (&((OpenGame *) self->games->pdata[i])->stored);

  for (guint i = 0; i < self->games->len; i++)
    {
      OpenGame *game = self->games->pdata[i];
      const gboolean saved = save_game (self, game, compact, all_saved ? error : NULL);

      all_saved &= saved;
      report_location (self, game);
      /* No slot leads back to a game that is played from the history, so it stays open. */
      if (saved && game->closing && !(game->owns_slot && game->slot_unavailable))
        g_ptr_array_add (closed, game);
    }

  for (guint i = 0; i < closed->len; i++)
    close_game (self, closed->pdata[i]);
  return all_saved;
}

GPtrArray *
tc_open_games_copy_unsaved (TcOpenGames *self)
{
  GPtrArray *copies = g_ptr_array_new_with_free_func ((GDestroyNotify) tc_game_free);

  for (guint i = 0; i < self->games->len; i++)
    {
      const OpenGame *game = self->games->pdata[i];

      if (tc_stored_game_has_unsaved_moves (&game->stored))
        g_ptr_array_add (copies, tc_game_copy (game->stored.game));
    }
  return copies;
}

gboolean
tc_open_games_release (TcOpenGames *self, guint64 id, GError **error)
{
  OpenGame *game = find_by_id (self, id);
  g_autoptr (OpenGame) occupant = g_new0 (OpenGame, 1);
  gboolean available;

  if (game != NULL && game == self->current && !tc_game_is_finished (game->stored.game))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("The game is in progress"));
      return FALSE;
    }
  if (game != NULL && !save_game (self, game, TRUE, error))
    return FALSE;
  if (!tc_data_directory_lock_game (self->directory, id))
    return tc_set_game_busy_error (error);

  if (game != NULL)
    close_game (self, game);
  tc_data_directory_unlock_game (self->directory, id);
  return !tc_slot_file_find (self->directory, id, &occupant->slot)
         || !tc_slot_file_load (&occupant->stored, self->directory, occupant->slot, &available,
                                NULL)
         || vacate_slot (self, occupant, NULL, error);
}
