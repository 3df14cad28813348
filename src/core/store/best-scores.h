/* The best score for each mode, size and ranking. The record table has them, and the settings a
 * copy; the two are merged by maximum, so damage to either loses nothing. */

#pragma once

#include <gio/gio.h>

#include "core/store/record-table.h"
#include "model/2048/summary.h"

#define TC_BEST_SCORES_GROUP "best-scores"
#define TC_BEST_SCORES_KEY "best-scores"

guint64 tc_best_scores_get (TcRecordTable *records, TcMode mode, TcSize size, TcRanking ranking);
void tc_best_scores_add_game (TcRecordTable *records, const TcGame *game);

/* Clears the best scores. Games last played before `order` no longer count for any record. */
void tc_best_scores_reset (TcRecordTable *records, guint64 order);
guint64 tc_best_scores_get_reset_order (TcRecordTable *records);

void tc_best_scores_read_settings (TcRecordTable *records, GSettings *settings);
void tc_best_scores_write_settings (TcRecordTable *records, GSettings *settings);
