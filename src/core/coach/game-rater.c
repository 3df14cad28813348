#include "core/coach/game-rater.h"

#include "core/coach/coach-records.h"

typedef struct
{
  TcGameInfo info;
  TcProgressFunc progress;
  gpointer data;
} Job;

static void
progress_cb (double fraction, gpointer task)
{
  const Job *job = g_task_get_task_data (task);

  if (job->progress != NULL)
    job->progress (fraction, job->data);
}

static void
drills_created_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GArray) drills = tc_drills_create_finish (result, NULL);
  TcRecordTable *table = tc_game_store_get_records (g_task_get_source_object (task));
  const Job *job = g_task_get_task_data (task);

  for (guint i = 0; drills != NULL && i < drills->len; i++)
    tc_coach_records_add_drill (table, &g_array_index (drills, TcDrill, i), job->info.order);
}

/* The review does not wait for the drills, which need the deep level. */
static void
keep_findings (GTask *task, const TcReview *review)
{
  TcRecordTable *table = tc_game_store_get_records (g_task_get_source_object (task));
  const Job *job = g_task_get_task_data (task);
  const TcGameRating rating = tc_game_rating_create (review);

  if (tc_game_info_get_ranking (&job->info) == TC_RANKING_NONE)
    return;

  if (review->losing_move >= 0)
    tc_coach_records_set_rating (table, job->info.id, &rating);
  tc_drills_create_async (review, NULL, drills_created_cb, g_object_ref (task));
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  TcReview *review = tc_review_new_finish (result, &error);

  if (review == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  keep_findings (task, review);
  g_task_return_pointer (task, review, (GDestroyNotify) tc_review_free);
}

static void
start_review (GTask *task, const TcGame *game)
{
  Job *job = g_task_get_task_data (task);

  job->info = *tc_game_get_info (game);
  tc_review_new_async (game, g_task_get_cancellable (task), progress_cb, reviewed_cb,
                       g_object_ref (task));
}

static GTask *
create_task (TcGameStore *store, GCancellable *cancellable, TcProgressFunc progress,
             GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (store, cancellable, callback, data);

  g_task_set_task_data (
      task, g_memdup2 (&(Job){ .progress = progress, .data = data }, sizeof (Job)), g_free);
  return task;
}

void
tc_game_store_review_game_async (TcGameStore *store, const TcGame *game, GCancellable *cancellable,
                                 TcProgressFunc progress, GAsyncReadyCallback callback,
                                 gpointer data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (TC_IS_GAME_STORE (store));

  task = create_task (store, cancellable, progress, callback, data);
  start_review (task, game);
}

static void
game_read_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (TcGame) game = tc_game_store_read_game_finish (TC_GAME_STORE (store), result, &error);

  if (game != NULL)
    start_review (task, game);
  else
    g_task_return_error (task, error);
}

void
tc_game_store_rate_game_async (TcGameStore *store, guint64 id, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (TC_IS_GAME_STORE (store));

  tc_game_store_read_game_async (store, id, cancellable, game_read_cb,
                                 create_task (store, cancellable, NULL, callback, data));
}

TcReview *
tc_game_store_review_game_finish (TcGameStore *store, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, store), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
