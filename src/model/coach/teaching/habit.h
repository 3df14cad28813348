/* Recurring causes of lost health, and how much of a game's loss each of them explains. */

#pragma once

#include "model/2048/game.h"
#include "model/coach/teaching/reason.h"

typedef enum
{
  TC_HABIT_LEAVES_CORNER,
  TC_HABIT_NO_CORNER,
  TC_HABIT_TWO_DIRECTIONS,
  TC_HABIT_GREEDY_MERGES,
  TC_HABIT_MISSED_MERGES,
  TC_HABIT_TRAPPED_TILES,
} TcHabit;

#define TC_N_HABITS 6

typedef struct
{
  double loss;         /* the health lost to the habit over the whole game */
  guint move_count;    /* the moves that lost health to it */
  guint example_index; /* the move that shows it best; valid if @move_count > 0 */
} TcHabitCost;

typedef struct TcHabitTracker TcHabitTracker;

/* For the moves before the cursor of @game. */
TcHabitTracker *tc_habit_tracker_new (const TcGame *game);
void tc_habit_tracker_free (TcHabitTracker *self);

/* Call for each move in order. @loss is the health that @played gave up against @advised. */
void tc_habit_tracker_add_move (TcHabitTracker *self, guint index, const TcBoard *board,
                                TcDirection advised, TcDirection played, double loss);

void tc_habit_tracker_compute_costs (const TcHabitTracker *self, TcHabitCost costs[TC_N_HABITS]);

/* The kind of reason that illustrates the habit on a board, or TC_REASON_NONE. */
TcReasonKind tc_habit_get_reason_kind (TcHabit habit);

/* The untranslated ID, for scripts and files. */
const char *tc_habit_to_string (TcHabit habit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcHabitTracker, tc_habit_tracker_free)
