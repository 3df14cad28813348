/* How a player's accuracy and costliest habit change over recent games. */

#pragma once

#include "model/coach/review.h"

#define TC_PROGRESS_MAX_GAMES 20

/* With fewer games, the earlier and the later half differ mostly by chance. */
#define TC_PROGRESS_MIN_TREND_GAMES 4

/* What is kept of a finished game's review. */
typedef struct
{
  gboolean has_accuracy;
  double accuracy;
  double habit_costs[TC_N_HABITS];
} TcGameRating;

typedef enum
{
  TC_TREND_UNKNOWN,
  TC_TREND_FALLING,
  TC_TREND_STEADY,
  TC_TREND_RISING,
} TcTrend;

/* The means of the earlier and the later half of the games. */
typedef struct
{
  TcTrend trend;
  double earlier, later;
} TcChange;

typedef struct
{
  guint game_count;                         /* that have an accuracy */
  double accuracies[TC_PROGRESS_MAX_GAMES]; /* the oldest first */
  double mean_accuracy;
  TcChange accuracy_change;

  gboolean has_habit;
  TcHabit habit; /* the costliest over all the games */
  TcChange habit_change;
} TcProgress;

TcGameRating tc_game_rating_create (const TcReview *review);

/* One line: the accuracy and each habit's cost, in the order of TcHabit, or "none". */
gboolean tc_game_rating_parse (TcGameRating *self, const char *text);
char *tc_game_rating_to_string (const TcGameRating *self);

/* @ratings: the oldest first. The last TC_PROGRESS_MAX_GAMES that have an accuracy are used. */
TcProgress tc_progress_compute (const TcGameRating *ratings, guint rating_count);

/* Translated sentences. The second requires @has_habit. */
char *tc_progress_describe_accuracy (const TcProgress *self);
char *tc_progress_describe_habit (const TcProgress *self);
