/* Reviews games for a store, which keeps what there is to learn from the player's own. */

#pragma once

#include "core/coach/coach-tasks.h"
#include "core/game-store.h"

/* As tc_review_new_async (). If the player played the game, it gets a rating if it is over, and
 * its key moments become drills soon after. */
void tc_game_store_review_game_async (TcGameStore *store, const TcGame *game,
                                      GCancellable *cancellable, TcProgressFunc progress,
                                      GAsyncReadyCallback callback, gpointer data);

/* The same for the stored game with @id. */
void tc_game_store_rate_game_async (TcGameStore *store, guint64 id, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);

/* Finishes either. */
TcReview *tc_game_store_review_game_finish (TcGameStore *store, GAsyncResult *result,
                                            GError **error);
