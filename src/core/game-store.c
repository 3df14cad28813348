#include "core/game-store.h"

#include <glib/gi18n.h>

#include "core/store/best-scores.h"
#include "core/store/daily-results.h"
#include "core/store/top-tiles.h"
#include "core/store/transaction.h"
#include "model/2048/daily.h"

/* Long enough to keep a save out of a move's first frames, short enough to survive kill -9. */
#define SAVE_DELAY_MS 50
#define RETRY_DELAY_MS 2000

/* Writing a setting can block on the disk, and the record table has the score already. */
#define SETTINGS_DELAY_MS 1000

#define STORE_GROUP "store"
#define ORDER_KEY "order"
#define MIGRATED_KEY "migrated"

struct _TcGameStore
{
  GObject parent_instance;
  TcStoreBackend *backend;
  GSettings *settings;
  TcRecordTable *records;
  TcGameList *games;
  TcStoreState *state; /* the thread's, while `busy` */

  GPtrArray *requests;
  GPtrArray *deferred_requests; /* until the attempts of release 1.0 are known */
  GPtrArray *flush_tasks;       /* until a flush leaves no request behind */
  gboolean busy, urgent, loaded;
  guint save_source, settings_source;
  guint save_delay; /* of `save_source` */
  guint64 last_order;
  GArray *deleted_ids; /* of guint64, in order of deletion */
  char *save_error;
};

typedef enum
{
  PROP_SAVE_ERROR = 1,
} Property;

static GParamSpec *properties[PROP_SAVE_ERROR + 1];
static guint failed_signal;

G_DEFINE_FINAL_TYPE (TcGameStore, tc_game_store, G_TYPE_OBJECT)

static void start_transaction (gpointer data);

/* Scheduling */

static GPtrArray *
create_request_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) tc_request_free);
}

static void
schedule_transaction (TcGameStore *self, guint delay)
{
  if (self->busy || (self->save_source != 0 && self->save_delay <= delay))
    return;

  g_clear_handle_id (&self->save_source, g_source_remove);
  self->save_delay = delay;
  self->save_source = self->backend->add_timeout (delay, start_transaction, self);
}

static void
queue_request (TcGameStore *self, TcRequest request)
{
  g_ptr_array_add (self->requests, g_memdup2 (&request, sizeof request));
  schedule_transaction (self, SAVE_DELAY_MS);
}

/* For what the player is waiting for. */
static void
run_request (TcGameStore *self, TcRequest request)
{
  queue_request (self, request);
  self->urgent = TRUE;
  if (!self->busy)
    start_transaction (self);
}

/* Records */

static void
write_settings (gpointer data)
{
  TcGameStore *self = data;

  g_clear_handle_id (&self->settings_source, g_source_remove);
  if (self->settings != NULL && self->loaded)
    tc_best_scores_write_settings (self->records, self->settings);
}

static void
best_scores_changed_cb (TcGameStore *self)
{
  if (self->settings != NULL && self->settings_source == 0)
    self->settings_source = self->backend->add_timeout (SETTINGS_DELAY_MS, write_settings, self);
}

static void
records_changed_cb (TcGameStore *self)
{
  if (tc_record_table_get_unsaved (self->records)->len > 0)
    schedule_transaction (self, SAVE_DELAY_MS);
}

static gboolean
is_migrated (TcGameStore *self)
{
  return tc_record_table_get_number (self->records, STORE_GROUP, MIGRATED_KEY) != 0;
}

static void
resume_deferred_requests (TcGameStore *self)
{
  while (self->deferred_requests->len > 0)
    {
      g_autofree TcRequest *request = g_ptr_array_steal_index (self->deferred_requests, 0);

      run_request (self, *request);
    }
}

/* Release 1.0 kept attempts and daily results nowhere but in its games. */
static void
scan_changed_cb (TcGameStore *self)
{
  GArray *attempts;

  if (tc_game_list_get_progress (self->games) < 1 || is_migrated (self))
    return;

  attempts = g_array_new (FALSE, FALSE, sizeof (TcAttempt));
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->games)); i > 0; i--)
    {
      const TcSummary *game = tc_game_list_get_summary (self->games, i - 1);

      self->last_order = MAX (self->last_order, game->info.order);
      if (game->info.flags & TC_GAME_UNPLAYED)
        continue;
      g_array_append_vals (attempts, &(TcAttempt){ game->deal_hash, game->info.id }, 1);
      tc_daily_results_add_game (self->records, game);
      tc_top_tiles_add_game (self->records, game);
    }
  queue_request (self, (TcRequest){ TC_REQUEST_ATTEMPTS, .attempts = attempts });
  tc_record_table_raise_number (self->records, STORE_GROUP, MIGRATED_KEY, 1);
  resume_deferred_requests (self);
}

static void
finish_loading (TcGameStore *self)
{
  self->loaded = TRUE;
  if (self->settings != NULL)
    tc_best_scores_read_settings (self->records, self->settings);
  queue_request (self, (TcRequest){ TC_REQUEST_EXPIRE_TRASH });
  if (is_migrated (self))
    resume_deferred_requests (self);
  else
    tc_game_store_scan_games (self);
}

/* Transactions */

static void
complete_request (TcGameStore *self, TcRequest *request)
{
  g_autoptr (GTask) task = g_steal_pointer (&request->task);

  if (request->type == TC_REQUEST_FLUSH && task != NULL)
    g_ptr_array_add (self->flush_tasks, g_steal_pointer (&task));
  else if (task != NULL && request->error != NULL)
    g_task_return_error (task, g_steal_pointer (&request->error));
  else if (task != NULL)
    {
      TcRequest *result = g_new (TcRequest, 1);

      *result = (TcRequest){ .game = g_steal_pointer (&request->game),
                             .slot = request->slot,
                             .repeated = request->repeated };
      g_task_return_pointer (task, result, (GDestroyNotify) tc_request_free);
    }
  else if (request->error != NULL)
    g_signal_emit (self, failed_signal, 0,
                   request->type == TC_REQUEST_DELETE ? _ ("Could not delete the game")
                                                      : _ ("Could not restore the game"),
                   request->error);
}

/* Commands that waited for a game to load may have made more to save. */
static void
complete_flushes (TcGameStore *self, GPtrArray *unsaved_games, gboolean has_new_requests)
{
  if (self->flush_tasks->len > 0 && has_new_requests)
    run_request (self, (TcRequest){ TC_REQUEST_FLUSH });
  else
    while (self->flush_tasks->len > 0 && unsaved_games != NULL)
      {
        g_autoptr (GTask) task = g_ptr_array_steal_index (self->flush_tasks, 0);

        write_settings (self);
        g_task_return_pointer (task, g_ptr_array_ref (unsaved_games),
                               (GDestroyNotify) g_ptr_array_unref);
      }
}

static void
set_save_error (TcGameStore *self, const GError *error)
{
  const char *message = error != NULL ? error->message : NULL;

  if (g_strcmp0 (self->save_error, message) == 0)
    return;

  g_free (self->save_error);
  self->save_error = g_strdup (message);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVE_ERROR]);
}

static void
transaction_done_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TcGameStore *self = TC_GAME_STORE (source);
  const TcTransaction *transaction = g_task_get_task_data (G_TASK (result));
  guint request_count;

  if (transaction->records_saved)
    tc_record_table_mark_saved (self->records, transaction->record_entries->len);
  if (transaction->record_log != NULL)
    tc_record_table_merge (self->records, transaction->record_log);
  if (!self->loaded)
    finish_loading (self);

  set_save_error (self, transaction->error);
  for (guint i = 0; i < transaction->report.warnings->len; i++)
    g_signal_emit (self, failed_signal, 0, _ ("Could not open the saved game"),
                   transaction->report.warnings->pdata[i]);
  for (guint i = 0; i < transaction->requests->len; i++)
    if (((TcRequest *) transaction->requests->pdata[i])->type == TC_REQUEST_SCAN)
      tc_game_list_start_scan (self->games);
  tc_game_list_apply_changes (self->games, transaction->report.summaries);
  request_count = self->requests->len;
  for (guint i = 0; i < transaction->requests->len; i++)
    complete_request (self, transaction->requests->pdata[i]);
  complete_flushes (self, transaction->unsaved_games,
                    self->urgent || self->requests->len > request_count);

  self->busy = FALSE;
  if (self->urgent)
    start_transaction (self);
  else if (self->requests->len > 0
           || (transaction->records_saved && tc_record_table_get_unsaved (self->records)->len > 0))
    schedule_transaction (self, SAVE_DELAY_MS);
  else if (transaction->error != NULL)
    schedule_transaction (self, RETRY_DELAY_MS);
}

static void
run_transaction_in_thread (GTask *task, gpointer source, gpointer transaction,
                           GCancellable *cancellable)
{
  tc_transaction_run (transaction, TC_GAME_STORE (source)->state);
  g_task_return_boolean (task, TRUE);
}

static void
start_transaction (gpointer data)
{
  TcGameStore *self = data;
  g_autoptr (GTask) task = g_task_new (self, NULL, transaction_done_cb, NULL);

  g_clear_handle_id (&self->save_source, g_source_remove);
  self->busy = TRUE;
  self->urgent = FALSE;
  g_task_set_task_data (
      task, tc_transaction_new (self->requests, tc_record_table_get_unsaved (self->records)),
      (GDestroyNotify) tc_transaction_free);
  self->requests = create_request_array ();
  self->backend->run_in_thread (task, run_transaction_in_thread);
}

/* Public functions */

TcRecordTable *
tc_game_store_get_records (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), NULL);

  return self->records;
}

void
tc_game_store_reset_records (TcGameStore *self)
{
  TcGameInfo now;

  g_return_if_fail (TC_IS_GAME_STORE (self));

  tc_game_store_stamp_game (self, &now);
  tc_best_scores_reset (self->records, now.order);
  write_settings (self);
}

TcGameList *
tc_game_store_get_games (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), NULL);

  return self->games;
}

void
tc_game_store_scan_games (TcGameStore *self)
{
  g_return_if_fail (TC_IS_GAME_STORE (self));

  run_request (self, (TcRequest){ TC_REQUEST_SCAN });
}

void
tc_game_store_read_game_async (TcGameStore *self, guint64 id, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (TC_IS_GAME_STORE (self));

  run_request (self, (TcRequest){ TC_REQUEST_READ, g_task_new (self, cancellable, callback, data),
                                  .id = id });
}

TcGame *
tc_game_store_read_game_finish (TcGameStore *self, GAsyncResult *result, GError **error)
{
  TcOpenTarget target = { 0 };

  tc_game_store_open_game_finish (self, result, &target, error);
  return target.game;
}

void
tc_game_store_delete_game (TcGameStore *self, guint64 id)
{
  g_return_if_fail (TC_IS_GAME_STORE (self));

  g_array_append_val (self->deleted_ids, id);
  run_request (self, (TcRequest){ TC_REQUEST_DELETE, .id = id });
}

void
tc_game_store_restore_game (TcGameStore *self, guint64 id)
{
  g_return_if_fail (TC_IS_GAME_STORE (self));

  for (guint i = self->deleted_ids->len; i > 0; i--)
    if (g_array_index (self->deleted_ids, guint64, i - 1) == id)
      g_array_remove_index (self->deleted_ids, i - 1);
  run_request (self, (TcRequest){ TC_REQUEST_RESTORE, .id = id });
}

guint64
tc_game_store_get_last_deleted_id (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), 0);

  return self->deleted_ids->len > 0
             ? g_array_index (self->deleted_ids, guint64, self->deleted_ids->len - 1)
             : 0;
}

void
tc_game_store_flush_async (TcGameStore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (TC_IS_GAME_STORE (self));

  run_request (self, (TcRequest){ TC_REQUEST_FLUSH, g_task_new (self, NULL, callback, data) });
}

GPtrArray *
tc_game_store_flush_finish (TcGameStore *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), NULL);
}

const char *
tc_game_store_get_save_error (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), NULL);

  return self->save_error;
}

gint64
tc_game_store_get_time (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), 0);

  return self->backend->get_real_time (self->backend);
}

guint32
tc_game_store_get_today (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), 0);

  return tc_day_from_unix_time (self->backend->get_real_time (self->backend) / G_USEC_PER_SEC);
}

void
tc_game_store_open_game_async (TcGameStore *self, TcOpenMode mode, TcOpenTarget target,
                               GAsyncReadyCallback callback, gpointer data)
{
  static const TcRequestType types[] = {
    [TC_OPEN_SLOT] = TC_REQUEST_OPEN_SLOT,
    [TC_OPEN_ID] = TC_REQUEST_OPEN_ID,
    [TC_OPEN_DEAL] = TC_REQUEST_DEAL,
    [TC_OPEN_IMPORT] = TC_REQUEST_IMPORT,
  };
  const TcRequest request = { types[mode], g_task_new (self, NULL, callback, data), target.id,
                              target.slot, target.game };

  if (target.game != NULL && !is_migrated (self))
    g_ptr_array_add (self->deferred_requests, g_memdup2 (&request, sizeof request));
  else
    run_request (self, request);
}

gboolean
tc_game_store_open_game_finish (TcGameStore *self, GAsyncResult *result, TcOpenTarget *target,
                                GError **error)
{
  g_autoptr (TcRequest) request = NULL;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  request = g_task_propagate_pointer (G_TASK (result), error);
  if (request != NULL)
    *target = (TcOpenTarget){ g_steal_pointer (&request->game), .slot = request->slot,
                              .repeated = request->repeated };
  return request != NULL;
}

static void
update_records (TcGameStore *self, const TcGame *game)
{
  TcSummary summary;

  tc_summary_init_from_game (&summary, game, TC_LOCATION_IN_PROGRESS);
  self->last_order = MAX (self->last_order, summary.info.order);
  tc_best_scores_add_game (self->records, game);
  tc_top_tiles_add_game (self->records, &summary);
  if (is_migrated (self))
    tc_daily_results_add_game (self->records, &summary);
}

void
tc_game_store_begin_game (TcGameStore *self, const TcGame *game, TcSlot slot)
{
  g_return_if_fail (TC_IS_GAME_STORE (self));

  /* The next start may resume an older game than the one that is left here. */
  if (self->last_order > tc_game_get_info (game)->order)
    tc_record_table_raise_number (self->records, STORE_GROUP, ORDER_KEY, self->last_order);
  update_records (self, game);
  queue_request (self, (TcRequest){ TC_REQUEST_BEGIN, .slot = slot, .game = tc_game_copy (game) });
}

void
tc_game_store_update_game (TcGameStore *self, const TcGame *game, guint unchanged_move_count)
{
  TcRequest request = { TC_REQUEST_UPDATE };

  g_return_if_fail (TC_IS_GAME_STORE (self));

  update_records (self, game);
  if (tc_game_get_info (game)->daily != 0 && unchanged_move_count < tc_game_get_move_count (game))
    tc_daily_results_add_move (self->records, tc_game_store_get_today (self),
                               tc_game_get_info (game)->played);
  tc_game_delta_init (&request.delta, game, unchanged_move_count);
  queue_request (self, request);
}

void
tc_game_store_add_attempt (TcGameStore *self, const TcGame *game)
{
  const TcAttempt attempt = { tc_game_hash_deal (game), tc_game_get_info (game)->id };

  g_return_if_fail (TC_IS_GAME_STORE (self));

  queue_request (self, (TcRequest){ TC_REQUEST_ATTEMPTS,
                                    .attempts = g_array_append_val (
                                        g_array_new (FALSE, FALSE, sizeof attempt), attempt) });
}

void
tc_game_store_stamp_game (TcGameStore *self, TcGameInfo *info)
{
  const guint64 now = self->backend->get_real_time (self->backend);

  self->last_order =
      MAX (self->last_order, tc_record_table_get_number (self->records, STORE_GROUP, ORDER_KEY));
  self->last_order = MAX (MIN (self->last_order + 1, G_MAXINT64), now);
  info->order = self->last_order;
  info->played = now / G_USEC_PER_SEC;
}

guint64
tc_game_store_generate_random (TcGameStore *self)
{
  g_return_val_if_fail (TC_IS_GAME_STORE (self), 0);

  return self->backend->generate_random (self->backend);
}

static void
tc_game_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SAVE_ERROR)
    g_value_set_string (value, TC_GAME_STORE (object)->save_error);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_game_store_finalize (GObject *object)
{
  TcGameStore *self = TC_GAME_STORE (object);

  g_clear_handle_id (&self->save_source, g_source_remove);
  g_clear_handle_id (&self->settings_source, g_source_remove);
  g_clear_object (&self->settings);
  g_object_unref (self->records);
  g_object_unref (self->games);
  tc_store_state_free (self->state);
  g_ptr_array_unref (self->requests);
  g_ptr_array_unref (self->deferred_requests);
  g_ptr_array_unref (self->flush_tasks);
  g_array_unref (self->deleted_ids);
  g_free (self->save_error);
  G_OBJECT_CLASS (tc_game_store_parent_class)->finalize (object);
}

static void
tc_game_store_class_init (TcGameStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_game_store_get_property;
  object_class->finalize = tc_game_store_finalize;

  properties[PROP_SAVE_ERROR] = g_param_spec_string ("save-error", NULL, NULL, NULL,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
  failed_signal = g_signal_new ("failed", TC_TYPE_GAME_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
tc_game_store_init (TcGameStore *self)
{
  self->records = tc_record_table_new ();
  self->requests = create_request_array ();
  self->deleted_ids = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->deferred_requests = create_request_array ();
  self->flush_tasks = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect_object (self->records, "changed", G_CALLBACK (records_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->records, "changed::" TC_BEST_SCORES_GROUP,
                           G_CALLBACK (best_scores_changed_cb), self, G_CONNECT_SWAPPED);
}

TcGameStore *
tc_game_store_new (const char *data_path, const char *cache_path, GSettings *settings,
                   TcStoreBackend *backend)
{
  TcGameStore *self = g_object_new (TC_TYPE_GAME_STORE, NULL);
  g_autofree char *index_path = g_build_filename (cache_path, "history.index", NULL);

  self->backend = backend;
  self->state = tc_store_state_new (data_path, backend);
  self->games = tc_game_list_new (data_path, index_path, backend);
  g_set_object (&self->settings, settings);
  g_signal_connect_object (self->games, "scan-changed", G_CALLBACK (scan_changed_cb), self,
                           G_CONNECT_SWAPPED);
  schedule_transaction (self, SAVE_DELAY_MS);
  return self;
}
