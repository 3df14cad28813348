/* The measurements of the coach's teaching. The tests run them on a few games, and the benchmark on
 * many. */

#pragma once

#include "model/coach/review.h"
#include "players.h"

typedef struct
{
  TcCoach *coach;
  TcSize size;
  guint64 first_seed;
  guint game_count;
  guint max_moves;
} TcExperiment;

typedef struct
{
  double mean_score, mean_move_count;
  double median_accuracy; /* of the games that have one, or NAN */
  guint rated_count;
  guint key_moment_count, explained_count;

  /* Of the marked moves: how often a reason holds for the advised move, and for the played one. */
  guint mark_count;
  guint for_counts[TC_N_REASON_KINDS], against_counts[TC_N_REASON_KINDS];

  guint first_habit_counts[TC_N_HABITS];
} TcReviewStatistics;

typedef struct
{
  double from_turning_point, from_losing_move; /* the mean number of moves */
} TcRetryStatistics;

typedef struct
{
  double mean_score;
  double held_fraction; /* of the moves */
} TcGuardStatistics;

TcReviewStatistics tc_experiment_review_games (const TcExperiment *self, TcPlayerKind kind,
                                               TcPlayerBias bias);

/* Each retry gets new tiles, since a deterministic player would otherwise repeat the game. */
TcRetryStatistics tc_experiment_retry_games (const TcExperiment *self, TcPlayerKind kind);

/* A player whose move is held plays their own next choice, and is not told the coach's. */
TcGuardStatistics tc_experiment_guard_games (const TcExperiment *self, TcPlayerKind kind);

double tc_experiment_compute_mean_score (const TcExperiment *self, TcPlayerKind kind,
                                         TcPlayerBias bias);

/* The bias that scripts @habit. */
TcPlayerBias tc_habit_get_bias (TcHabit habit);
