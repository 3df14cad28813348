/* Records are worked out from the games each time, so they cannot disagree with them. */

#pragma once

#include "model/2048/summary.h"

#define TC_N_TOP_GAMES 10

/* Starts as zeros. */
typedef struct
{
  guint game_count;
  guint result_counts[TC_N_RESULTS];
  guint top_rank;
  guint fewest_moves;                        /* to the goal; 0 if it was never reached */
  guint fewest_tile_moves[TC_N_MILESTONES];  /* 0 if the tile was never made */
  guint fastest_tile_times[TC_N_MILESTONES]; /* in milliseconds; 0 if no such game was timed */
  guint top_game_count;
  TcSummary top_games[TC_N_TOP_GAMES];
} TcRecords;

void tc_records_add_game (TcRecords *self, const TcSummary *game);

#define TC_TREND_GAME_COUNT 10

/* The latest games against as many before them. */
typedef struct
{
  guint game_count; /* in each of the two; 0 if there are too few */
  double recent_mean, earlier_mean;
} TcTrend;

/* `scores` runs from the oldest game to the newest. */
TcTrend tc_trend_compute (const double *scores, guint count);
