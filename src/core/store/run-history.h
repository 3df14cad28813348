/* The results of Wild Tile, in a TcRecordTable. The properties "last-time", "last-speed",
 * "top-time", "top-speed" and "ghost" mirror those of the classic mode, to be bound to the settings
 * in which release 1.0 keeps its only results. Emits "changed". */

#pragma once

#include "core/store/record-table.h"
#include "model/wild-tile/run-result.h"

#define TC_BEST_RUN_COUNT 10

#define TC_TYPE_RUN_HISTORY (tc_run_history_get_type ())
G_DECLARE_FINAL_TYPE (TcRunHistory, tc_run_history, TC, RUN_HISTORY, GObject)

TcRunHistory *tc_run_history_new (TcRecordTable *table);

/* Ranks a run that may still go on. It replaces the entry of the same ranking that has its
 * `start_time`. Paused runs are ranked apart. */
void tc_run_history_rank (TcRunHistory *self, const TcRunResult *result);

/* Ranks a finished run, and makes it the last of its mode. */
void tc_run_history_add (TcRunHistory *self, const TcRunResult *result);

void tc_run_history_clear (TcRunHistory *self);

/* Up to TC_BEST_RUN_COUNT TcRunResult, the best first. */
GPtrArray *tc_run_history_list_best (TcRunHistory *self, TcRunMode mode, gboolean paused);

/* These return a copy, whose `time_ms` is 0 if there has been no such run. The best run of a day is
 * a paused one only if all of them were. */
TcRunResult *tc_run_history_copy_best (TcRunHistory *self, TcRunMode mode, gboolean paused);
TcRunResult *tc_run_history_copy_daily_best (TcRunHistory *self, guint32 day);
TcRunResult *tc_run_history_copy_last (TcRunHistory *self, TcRunMode mode);
