/* The highest tile that the player has ever made on each size. */

#pragma once

#include "core/store/record-table.h"
#include "model/2048/summary.h"

guint tc_top_tiles_get_rank (TcRecordTable *records, TcMode mode, TcSize size);

/* Ignores a game that is not ranked, or began from a set position. */
void tc_top_tiles_add_game (TcRecordTable *records, const TcSummary *game);
