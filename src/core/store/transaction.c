#include "core/store/transaction.h"

#include "core/store/attempt-log.h"
#include "core/store/record-log.h"
#include "core/store/trash.h"
#include "model/2048/game-file.h"

struct TcStoreState
{
  TcDataDirectory directory;
  TcStoreReport report;
  TcOpenGames *games;
  TcAttemptLog attempts;
  TcRecordLog records;
};

TcStoreState *
tc_store_state_new (const char *path, TcStoreBackend *backend)
{
  TcStoreState *self = g_new0 (TcStoreState, 1);

  tc_data_directory_init (&self->directory, path, backend);
  self->games = tc_open_games_new (&self->directory, &self->report);
  tc_attempt_log_init (&self->attempts, &self->directory);
  tc_record_log_init (&self->records, &self->directory);
  return self;
}

void
tc_store_state_free (TcStoreState *self)
{
  tc_record_log_clear (&self->records);
  tc_attempt_log_clear (&self->attempts);
  tc_open_games_free (self->games);
  tc_data_directory_clear (&self->directory);
  g_free (self);
}

void
tc_request_free (TcRequest *self)
{
  g_clear_object (&self->task);
  g_clear_pointer (&self->game, tc_game_free);
  tc_game_delta_clear (&self->delta);
  g_clear_pointer (&self->attempts, g_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

TcTransaction *
tc_transaction_new (GPtrArray *requests, const GString *record_entries)
{
  TcTransaction *self = g_new0 (TcTransaction, 1);

  self->requests = requests;
  self->record_entries = g_string_new_len (record_entries->str, record_entries->len);
  self->report.summaries = g_array_new (FALSE, FALSE, sizeof (TcSummary));
  self->report.warnings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  return self;
}

void
tc_transaction_free (TcTransaction *self)
{
  g_ptr_array_unref (self->requests);
  g_string_free (self->record_entries, TRUE);
  g_array_unref (self->report.summaries);
  g_ptr_array_unref (self->report.warnings);
  g_clear_pointer (&self->record_log, g_bytes_unref);
  g_clear_pointer (&self->unsaved_games, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
set_result (TcRequest *request, const TcGame *game)
{
  g_clear_pointer (&request->game, tc_game_free);
  request->game = game != NULL ? tc_game_copy (game) : NULL;
}

/* Also enters a game that was saved while the attempt log could not be. */
static void
check_attempts (TcStoreState *state, TcRequest *request)
{
  g_autoptr (GArray) ids = NULL;
  gboolean entered = FALSE;
  guint64 id;

  if (request->game == NULL)
    return;

  id = tc_game_get_info (request->game)->id;
  ids = tc_attempt_log_find (&state->attempts, tc_game_hash_deal (request->game));
  for (guint i = 0; i < ids->len; i++)
    *(g_array_index (ids, guint64, i) == id ? &entered : &request->repeated) = TRUE;
  if (!entered && !tc_game_is_disposable (request->game))
    tc_attempt_log_add (&state->attempts, tc_game_hash_deal (request->game), id);
}

static gboolean
is_same_day (const TcGame *a, const TcGame *b)
{
  return tc_game_get_info (a)->daily == tc_game_get_info (b)->daily && !tc_game_is_disposable (a);
}

/* Replaces the request's game with the first kept one from the same deal that `matches` it. */
static gboolean
open_earlier_attempt (TcStoreState *state, TcRequest *request,
                      gboolean (*matches) (const TcGame *, const TcGame *))
{
  g_autoptr (GArray) ids =
      tc_attempt_log_find (&state->attempts, tc_game_hash_deal (request->game));

  for (guint i = 0; i < ids->len; i++)
    {
      const guint64 id = g_array_index (ids, guint64, i);
      g_autoptr (TcGame) earlier = tc_open_games_read (state->games, id, NULL);

      if (earlier != NULL && matches (earlier, request->game))
        {
          set_result (request,
                      tc_open_games_open_id (state->games, id, &request->slot, &request->error));
          return TRUE;
        }
    }
  return FALSE;
}

/* The ID follows from the contents, so a file that is opened twice is in the history once. A
 * failure loses nothing, since the file itself remains. */
static void
archive_imported_game (TcStoreState *state, const TcGame *game)
{
  g_autoptr (TcGame) copy = tc_game_copy (game);
  const guint64 id = tc_game_id_from_hash (tc_game_hash_content (game));
  g_autofree char *path = tc_data_directory_build_history_path (&state->directory, id);
  g_autoptr (GBytes) contents = NULL;
  TcSummary summary;

  if (tc_game_get_move_count (game) == 0 || tc_file_exists (path))
    return;

  tc_game_edit_info (copy)->id = id;
  contents = tc_game_file_format (copy);
  tc_summary_init_from_game (&summary, copy, TC_LOCATION_HISTORY);
  if (tc_data_directory_replace_file (&state->directory, path, contents, NULL))
    g_array_append_val (state->report.summaries, summary);
}

static void
open_game (TcStoreState *state, TcRequest *request)
{
  if (request->type == TC_REQUEST_OPEN_SLOT)
    set_result (request, tc_open_games_open_slot (state->games, request->slot));
  else if (request->type == TC_REQUEST_OPEN_ID)
    set_result (request,
                tc_open_games_open_id (state->games, request->id, &request->slot, &request->error));
  else if (request->type == TC_REQUEST_DEAL && tc_game_get_info (request->game)->daily != 0)
    open_earlier_attempt (state, request, is_same_day);
  else if (request->type == TC_REQUEST_IMPORT
           && !open_earlier_attempt (state, request, tc_game_moves_equal))
    archive_imported_game (state, request->game);
  check_attempts (state, request);
}

static void
update_game (TcStoreState *state, const TcGameDelta *delta)
{
  TcGame *game = tc_open_games_edit_current (state->games, delta->unchanged_move_count);

  if (game != NULL)
    tc_game_apply_delta (game, delta);
}

static void
move_game (TcStoreState *state, TcRequest *request)
{
  TcSummary summary;

  /* The game's latest moves, and its copy in the history, may be in this very transaction. */
  tc_open_games_save (state->games, FALSE, NULL);
  if (request->type == TC_REQUEST_RESTORE
          ? tc_trash_restore_game (&state->directory, request->id, &summary, &request->error)
          : tc_open_games_release (state->games, request->id, &request->error)
                && tc_trash_add_game (&state->directory, request->id, &summary, &request->error))
    g_array_append_val (state->report.summaries, summary);
  else if (request->type == TC_REQUEST_DELETE
           && g_error_matches (request->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_clear_error (&request->error); /* A second key press came before the row had gone. */
}

static void
run_request (TcStoreState *state, TcRequest *request)
{
  switch (request->type)
    {
    case TC_REQUEST_OPEN_SLOT:
    case TC_REQUEST_OPEN_ID:
    case TC_REQUEST_DEAL:
    case TC_REQUEST_IMPORT:
      open_game (state, request);
      break;
    case TC_REQUEST_READ:
      request->game = tc_open_games_read (state->games, request->id, &request->error);
      break;
    case TC_REQUEST_BEGIN:
      tc_open_games_set_current (state->games, g_steal_pointer (&request->game), request->slot);
      break;
    case TC_REQUEST_UPDATE:
      update_game (state, &request->delta);
      break;
    case TC_REQUEST_ATTEMPTS:
      for (guint i = 0; i < request->attempts->len; i++)
        tc_attempt_log_add (&state->attempts,
                            g_array_index (request->attempts, TcAttempt, i).deal_hash,
                            g_array_index (request->attempts, TcAttempt, i).id);
      break;
    case TC_REQUEST_DELETE:
    case TC_REQUEST_RESTORE:
      move_game (state, request);
      break;
    case TC_REQUEST_EXPIRE_TRASH:
      tc_trash_remove_expired (&state->directory);
      break;
    case TC_REQUEST_SCAN:
    case TC_REQUEST_FLUSH:
      break;
    }
}

void
tc_transaction_run (TcTransaction *self, TcStoreState *state)
{
  g_autoptr (GError) log_error = NULL;
  gboolean flushing = FALSE, attempts_saved;

  state->report = self->report;
  tc_data_directory_begin_transaction (&state->directory);
  self->record_log = tc_record_log_read_changes (&state->records);
  for (guint i = 0; i < self->requests->len; i++)
    {
      run_request (state, self->requests->pdata[i]);
      flushing |= ((TcRequest *) self->requests->pdata[i])->type == TC_REQUEST_FLUSH;
    }

  /* An attempt reaches the disk before its moves. A game is the more telling file to report. */
  attempts_saved = tc_attempt_log_save (&state->attempts, &log_error);
  self->records_saved = tc_record_log_append (&state->records, self->record_entries,
                                              attempts_saved ? &log_error : NULL);
  if (tc_open_games_save (state->games, flushing, &self->error))
    self->error = g_steal_pointer (&log_error);
  if (flushing)
    self->unsaved_games = tc_open_games_copy_unsaved (state->games);
  tc_data_directory_end_transaction (&state->directory);
}
