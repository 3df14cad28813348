#include "core/coach/coach-tasks.h"

#include "core/coach/coach-loader.h"

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  TcGame *game;
  TcProgressFunc progress;
  gpointer data;
  gint64 next_report_time;
  _Atomic double fraction;
} ReviewJob;

static void
run_task (GTaskThreadFunc func, gpointer input, GDestroyNotify free_input,
          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  /* A stream of results must not starve the frame clock. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, input, free_input);
  g_task_run_in_thread (task, func);
}

static gboolean
copy_result (GAsyncResult *result, gpointer destination, gsize size, GError **error)
{
  g_autofree gpointer value = g_task_propagate_pointer (G_TASK (result), error);

  if (value != NULL)
    memcpy (destination, value, size);
  return value != NULL;
}

/* A coach serves one thread at a time, so each thread of the pool has its own. On failure the task
 * has its error. */
static TcCoach *
get_coach (GTask *task)
{
  static GPrivate coach = G_PRIVATE_INIT ((GDestroyNotify) tc_coach_free);
  GError *error = NULL;

  if (g_private_get (&coach) == NULL)
    g_private_set (&coach, tc_coach_load (&error));
  if (error != NULL)
    g_task_return_error (task, error);
  return g_private_get (&coach);
}

static TcGame *
copy_to_end (const TcGame *game)
{
  TcGame *copy = tc_game_copy (game);

  tc_game_seek (copy, tc_game_get_move_count (copy));
  return copy;
}

static void
evaluate_in_thread (GTask *task, gpointer source, gpointer board, GCancellable *cancellable)
{
  TcCoach *coach = get_coach (task);
  TcMoveEvaluation evaluation;

  if (coach == NULL)
    return;

  evaluation = tc_coach_evaluate_board (coach, board, TC_COACH_NORMAL);
  g_task_return_pointer (task, g_memdup2 (&evaluation, sizeof evaluation), g_free);
}

void
tc_board_evaluate_async (const TcBoard *board, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  run_task (evaluate_in_thread, g_memdup2 (board, sizeof *board), g_free, cancellable, callback,
            data);
}

gboolean
tc_board_evaluate_finish (GAsyncResult *result, TcMoveEvaluation *evaluation, GError **error)
{
  return copy_result (result, evaluation, sizeof *evaluation, error);
}

static void
compute_series_in_thread (GTask *task, gpointer source, gpointer game, GCancellable *cancellable)
{
  const TcScoreSeries series = tc_score_series_compute (game);

  g_task_return_pointer (task, g_memdup2 (&series, sizeof series), g_free);
}

void
tc_score_series_compute_async (const TcGame *game, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  run_task (compute_series_in_thread, copy_to_end (game), (GDestroyNotify) tc_game_free,
            cancellable, callback, data);
}

gboolean
tc_score_series_compute_finish (GAsyncResult *result, TcScoreSeries *series, GError **error)
{
  return copy_result (result, series, sizeof *series, error);
}

static void
review_job_free (gpointer job)
{
  tc_game_free (((ReviewJob *) job)->game);
  g_free (job);
}

static gboolean
report_progress_cb (gpointer task)
{
  ReviewJob *job = g_task_get_task_data (task);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (task)) && !g_task_get_completed (task))
    job->progress (job->fraction, job->data);
  return G_SOURCE_REMOVE;
}

static gboolean
review_progress_cb (double fraction, gpointer task)
{
  ReviewJob *job = g_task_get_task_data (task);

  if (job->progress != NULL && g_get_monotonic_time () >= job->next_report_time)
    {
      job->next_report_time = g_get_monotonic_time () + PROGRESS_INTERVAL;
      job->fraction = fraction;
      g_idle_add_full (G_PRIORITY_DEFAULT, report_progress_cb, g_object_ref (task), g_object_unref);
    }
  return !g_cancellable_is_cancelled (g_task_get_cancellable (task));
}

static void
review_in_thread (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;
  TcCoach *coach;
  TcReview *review;

  if (!tc_review_check_game (((ReviewJob *) job)->game, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  coach = get_coach (task);
  if (coach == NULL)
    return;

  review = tc_review_new (coach, ((ReviewJob *) job)->game, review_progress_cb, task);
  if (review != NULL)
    g_task_return_pointer (task, review, (GDestroyNotify) tc_review_free);
  else
    g_task_return_error_if_cancelled (task);
}

void
tc_review_new_async (const TcGame *game, GCancellable *cancellable, TcProgressFunc progress,
                     GAsyncReadyCallback callback, gpointer data)
{
  ReviewJob *job = g_new0 (ReviewJob, 1);

  job->game = copy_to_end (game);
  job->progress = progress;
  job->data = data;
  job->next_report_time = g_get_monotonic_time () + PROGRESS_INTERVAL;
  run_task (review_in_thread, job, review_job_free, cancellable, callback, data);
}

TcReview *
tc_review_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
create_drills_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GArray *moments = data;
  TcCoach *coach = get_coach (task);
  GArray *drills;

  if (coach == NULL)
    return;

  drills = g_array_new (FALSE, FALSE, sizeof (TcDrill));
  for (guint i = 0; i < moments->len; i++)
    {
      TcDrill drill;

      if (tc_drill_init_from_moment (&drill, coach, &g_array_index (moments, TcMoment, i)))
        g_array_append_val (drills, drill);
    }
  g_task_return_pointer (task, drills, (GDestroyNotify) g_array_unref);
}

void
tc_drills_create_async (const TcReview *review, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (TcMoment));

  g_array_append_vals (moments, review->key_moments, review->key_moment_count);
  run_task (create_drills_in_thread, moments, (GDestroyNotify) g_array_unref, cancellable, callback,
            data);
}

GArray *
tc_drills_create_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
