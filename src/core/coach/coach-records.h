/* What the coach keeps among the store's records: drills, each game's rating, and the retry in
 * progress. A record that cannot be parsed counts as absent. */

#pragma once

#include "core/store/record-table.h"
#include "model/coach/teaching/drill-schedule.h"
#include "model/coach/teaching/progress.h"
#include "model/coach/teaching/retry.h"

/* Beyond this many drills from the player's games, the least useful one is dropped. */
#define TC_MAX_OWN_DRILLS 100

/* An array of TcDrillRecord. */
GArray *tc_coach_records_list_drills (TcRecordTable *table);

/* Does nothing if the drill's board is known already. @order is that of its game. */
void tc_coach_records_add_drill (TcRecordTable *table, const TcDrill *drill, guint64 order);

void tc_coach_records_add_attempt (TcRecordTable *table, const TcDrill *drill, gboolean solved,
                                   guint32 today);

gboolean tc_coach_records_get_rating (TcRecordTable *table, guint64 game_id, TcGameRating *rating);

/* Ratings are a cache of reviews, so all are dropped when they grow too many. */
void tc_coach_records_set_rating (TcRecordTable *table, guint64 game_id,
                                  const TcGameRating *rating);

/* @game_id is that of the practice game. Only the latest retry is kept. */
gboolean tc_coach_records_get_retry (TcRecordTable *table, guint64 game_id, TcRetry *retry);
void tc_coach_records_set_retry (TcRecordTable *table, guint64 game_id, const TcRetry *retry);
