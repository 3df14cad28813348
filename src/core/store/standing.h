/* Where a game stands among the player's others of its mode, size and ranking. */

#pragma once

#include "core/game-store.h"

typedef struct
{
  TcRanking ranking;
  guint position;   /* from 1; 0 if it is not ranked, or the games have not been listed yet */
  guint game_count; /* including this one */
  gboolean is_best; /* its score is the best score that it has to beat */
} TcStanding;

/* The score that a game has to beat. For an assisted game that is the higher of both best scores,
 * so that a first undo never makes the figure drop. */
guint64 tc_standing_get_best_score (TcGameStore *store, const TcGame *game);

TcStanding tc_standing_compute (TcGameStore *store, const TcGame *game);

/* The highest tile ever made in the game's mode and size, in any ranked game. */
guint tc_standing_get_top_rank (TcGameStore *store, const TcGame *game);
