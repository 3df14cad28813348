/* Every stored game, as a GListModel of TcGameItems, newest first. It is empty until the first
 * scan, which start-up does not need. Emits "scan-changed" after each step of a scan. */

#pragma once

#include "core/store/game-item.h"

#define TC_TYPE_GAME_LIST (tc_game_list_get_type ())
G_DECLARE_FINAL_TYPE (TcGameList, tc_game_list, TC, GAME_LIST, GObject)

TcGameList *tc_game_list_new (const char *data_path, const char *index_path,
                              TcStoreBackend *backend);

/* Without the cost of a reference. NULL past the end. */
const TcSummary *tc_game_list_get_summary (TcGameList *self, guint index);

/* Exactly 1 when a scan has ended and no other has begun. */
double tc_game_list_get_progress (TcGameList *self);

/* The number of files that the last scan could not read, and the first reason. */
guint tc_game_list_get_errors (TcGameList *self, const char **first_message);

/* For the store: */

void tc_game_list_start_scan (TcGameList *self);

/* Takes precedence over the files until the next scan starts. */
void tc_game_list_apply_changes (TcGameList *self, const GArray *summaries);
