/* How a game went, up to its cursor, in few enough numbers to graph. */

#pragma once

#include "model/2048/game.h"

#define TC_SCORE_SERIES_N_SAMPLES 160
#define TC_SCORE_SERIES_N_RANKS 64

typedef struct
{
  double scores[TC_SCORE_SERIES_N_SAMPLES];  /* evenly spaced, from the start to the cursor */
  guint milestones[TC_SCORE_SERIES_N_RANKS]; /* the move that first made each rank the highest, or 0
                                              */
} TcScoreSeries;

/* Replays the whole game. */
TcScoreSeries tc_score_series_compute (const TcGame *game);
