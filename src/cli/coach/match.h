/* A series of games that the coach plays, several at once. */

#pragma once

#include "model/coach/coach.h"

typedef struct
{
  guint64 game_count;
  guint64 first_seed; /* the other games' seeds count up from it */
  guint64 max_moves;
  guint64 max_threads;
  TcSize size;
  TcCoachLevel level;
  const char *output_directory; /* NULL to save no games */
} TcMatchOptions;

typedef struct
{
  guint64 score;
  guint move_count;
  guint top_rank;
  gboolean over;
} TcMatchResult;

/* Blocks, and returns a TcMatchResult for each game that was started, in order of seed. */
GArray *tc_match_play (const TcMatchOptions *options, GError **error);

/* Makes tc_match_play () save the running games as they stand, and return. Async-signal-safe. */
void tc_match_interrupt (void);
