/* The coach's work, off the main thread. */

#pragma once

#include <gio/gio.h>

#include "model/2048/score-series.h"
#include "model/coach/teaching/drill.h"

void tc_board_evaluate_async (const TcBoard *board, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
gboolean tc_board_evaluate_finish (GAsyncResult *result, TcMoveEvaluation *evaluation,
                                   GError **error);

/* These two take all of the game's moves, whatever its cursor. */

void tc_score_series_compute_async (const TcGame *game, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
gboolean tc_score_series_compute_finish (GAsyncResult *result, TcScoreSeries *series,
                                         GError **error);

/* Called on the main thread, and never once the task is cancelled. */
typedef void (*TcProgressFunc) (double fraction, gpointer data);

void tc_review_new_async (const TcGame *game, GCancellable *cancellable, TcProgressFunc progress,
                          GAsyncReadyCallback callback, gpointer data);
TcReview *tc_review_new_finish (GAsyncResult *result, GError **error);

/* An array of TcDrill: those of the review's key moments that the deep level confirms. */
void tc_drills_create_async (const TcReview *review, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
GArray *tc_drills_create_finish (GAsyncResult *result, GError **error);
