/* A game's summary as an immutable object, for list models. */

#pragma once

#include "core/store/data-directory.h"
#include "model/2048/summary.h"

#define TC_TYPE_GAME_ITEM (tc_game_item_get_type ())
G_DECLARE_FINAL_TYPE (TcGameItem, tc_game_item, TC, GAME_ITEM, GObject)

/* `identity` is that of the file that was summarized, or zeros. */
TcGameItem *tc_game_item_new (const TcSummary *summary, TcFileIdentity identity);

const TcSummary *tc_game_item_get_summary (TcGameItem *self);
const TcFileIdentity *tc_game_item_get_identity (TcGameItem *self);

/* For g_ptr_array_sort (). */
int tc_game_item_compare_newest_first (gconstpointer a, gconstpointer b);
