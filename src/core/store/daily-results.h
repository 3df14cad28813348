/* The first attempt at each daily board, and the days that count for the streak. Both are records,
 * so deleting a game changes neither. */

#pragma once

#include "core/store/record-table.h"
#include "model/2048/summary.h"

#define TC_DAILY_RESULTS_GROUP "daily"

typedef struct
{
  guint64 id;
  guint64 score;
  guint top_rank;
  guint move_count;
  gboolean over;
  gboolean assisted;
  gboolean late; /* dealt after its day */
} TcDailyResult;

void tc_daily_result_init (TcDailyResult *self, const TcSummary *game);

gboolean tc_daily_results_get (TcRecordTable *records, guint32 day, TcDailyResult *result);

/* Ignores a game that is no daily board, has no moves, or is not the first attempt at its day. */
void tc_daily_results_add_game (TcRecordTable *records, const TcSummary *game);

/* Counts the date of a move in any daily board. `now` is in seconds since 1970. */
void tc_daily_results_add_move (TcRecordTable *records, guint32 today, guint64 now);

guint tc_daily_results_count_streak (TcRecordTable *records, guint32 today);
