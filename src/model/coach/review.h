/* Judges each move of a game, tells bad play from bad luck, and sums up what there is to learn. */

#pragma once

#include "model/2048/game.h"
#include "model/coach/teaching/advice.h"
#include "model/coach/teaching/habit.h"

#define TC_REVIEW_MAX_KEY_MOMENTS 5
#define TC_REVIEW_MAX_HABITS 2

typedef struct
{
  float health;        /* 0 to 1, before the move */
  float loss;          /* the health that the move gave up against the advised one */
  float loss_fraction; /* @loss as a fraction of the advised move's health */
  guint8 advised;      /* a TcDirection */
  guint8 verdict;      /* a TcVerdict */
  guint8 unlucky;      /* the new tile did the harm */
} TcMoveReview;

/* A move of the game, with the board before it. */
typedef struct
{
  guint index;
  TcBoard board;
  TcDirection played;
  TcAdvice advice;
} TcMoment;

typedef struct
{
  TcHabit habit;
  TcMoment example;
} TcHabitReport;

typedef struct
{
  guint n_moves;
  TcMoveReview *moves;
  guint n_verdicts[TC_N_VERDICTS];
  guint n_unlucky;

  gboolean has_accuracy; /* FALSE if no move mattered, and then the next two fields are 0 */
  double accuracy;       /* 0 for random moves, 1 for the advised ones */
  double habit_costs[TC_N_HABITS]; /* the accuracy lost to each habit */

  /* Indices of moves, or -1 if the game is not over. */
  int turning_point; /* the last move at the player's usual health */
  int losing_move;   /* where the most health went that never came back */
  gboolean lost_by_luck;

  guint key_moment_count;
  TcMoment key_moments[TC_REVIEW_MAX_KEY_MOMENTS]; /* in order of play */
  guint habit_count;
  TcHabitReport habits[TC_REVIEW_MAX_HABITS]; /* the costliest first */
} TcReview;

/* Returns FALSE to cancel. */
typedef gboolean (*TcReviewProgress) (double fraction, gpointer data);

/* The coach knows no power-ups, so it reviews only a classic game. */
gboolean tc_review_check_game (const TcGame *game, GError **error);

/* Reviews the moves before the cursor. Returns NULL if cancelled. @progress may be NULL. */
TcReview *tc_review_new (TcCoach *coach, const TcGame *game, TcReviewProgress progress,
                         gpointer data);
TcReview *tc_review_copy (const TcReview *self);
void tc_review_free (TcReview *self);

/* The move at @index of the reviewed @game, with the reason for the advised move. */
TcMoment tc_review_compute_moment (const TcReview *self, const TcGame *game, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcReview, tc_review_free)
