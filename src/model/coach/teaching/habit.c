/* Most bad moves match several habits by chance. So a habit is charged only with its attributable
 * fraction of such a move's loss: the part of its rate that exceeds a strong player's. What remains
 * of a loss while the top tile is in no corner is charged to the cause of that. */

#include "model/coach/teaching/habit.h"

#include "model/coach/teaching/afterstate.h"

#define NO_HABIT TC_N_HABITS

static const struct
{
  const char *id;
  double baseline_rate; /* how often a strong player takes an opportunity to show the habit */
  TcReasonKind reason_kind;
} habits[TC_N_HABITS] = {
  [TC_HABIT_LEAVES_CORNER] = { "leaves-corner", 0, TC_REASON_CORNER_RULE },
  [TC_HABIT_NO_CORNER] = { "no-corner", 0, TC_REASON_NONE },
  [TC_HABIT_TWO_DIRECTIONS] = { "two-directions", 0.5, TC_REASON_ALIGNED_PAIR },
  [TC_HABIT_GREEDY_MERGES] = { "greedy-merges", 0.37, TC_REASON_ALIGNED_PAIR },
  [TC_HABIT_MISSED_MERGES] = { "missed-merges", 0.25, TC_REASON_NONE },
  [TC_HABIT_TRAPPED_TILES] = { "trapped-tiles", 0.15, TC_REASON_TRAPPED_TILE },
};

typedef struct
{
  guint index;
  float loss;
  guint8 habit_mask;
  guint8 displacement_habit; /* why the top tile is in no corner, or NO_HABIT */
} LosingMove;

struct TcHabitTracker
{
  guint favorite_mask;        /* the two directions that are played most */
  TcHabit displacement_habit; /* why the top tile last left a corner */
  guint opportunity_counts[TC_N_HABITS];
  guint occurrence_counts[TC_N_HABITS];
  GArray *losing_moves;
};

static guint
find_favorite_directions (const TcGame *game)
{
  guint counts[TC_N_DIRECTIONS] = { 0 };
  guint mask = 0;

  for (guint i = 0; i < tc_game_get_cursor (game); i++)
    counts[tc_game_get_move (game, i).direction]++;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      guint more_frequent_count = 0;

      for (TcDirection other = 0; other < TC_N_DIRECTIONS; other++)
        more_frequent_count += other != direction && counts[other] >= counts[direction];
      if (more_frequent_count < 2)
        mask |= 1U << direction;
    }
  return mask;
}

TcHabitTracker *
tc_habit_tracker_new (const TcGame *game)
{
  TcHabitTracker *self = g_new0 (TcHabitTracker, 1);

  self->favorite_mask = find_favorite_directions (game);
  self->displacement_habit = TC_HABIT_NO_CORNER;
  self->losing_moves = g_array_new (FALSE, FALSE, sizeof (LosingMove));
  return self;
}

void
tc_habit_tracker_free (TcHabitTracker *self)
{
  g_array_unref (self->losing_moves);
  g_free (self);
}

typedef struct
{
  gboolean legal;
  gboolean keeps_anchor;
  gboolean is_favorite;
  guint corner_distance; /* 0 unless the top tile is displaced before the move */
  guint trapped_count;
  guint64 points;
} MoveFeatures;

/* A mask of the habits that playing @move in place of @advised shows. */
static guint
detect_habits (const MoveFeatures *move, const MoveFeatures *advised)
{
  return (advised->keeps_anchor && !move->keeps_anchor) << TC_HABIT_LEAVES_CORNER
         | (move->corner_distance > advised->corner_distance) << TC_HABIT_NO_CORNER
         | (move->is_favorite && !advised->is_favorite) << TC_HABIT_TWO_DIRECTIONS
         | (move->points > advised->points) << TC_HABIT_GREEDY_MERGES
         | (move->points < advised->points) << TC_HABIT_MISSED_MERGES
         | (move->trapped_count > advised->trapped_count) << TC_HABIT_TRAPPED_TILES;
}

void
tc_habit_tracker_add_move (TcHabitTracker *self, guint index, const TcBoard *board,
                           TcDirection advised, TcDirection played, double loss)
{
  const int anchor = tc_board_find_anchor (board);
  const gboolean is_displaced = anchor == TC_NO_CELL && tc_board_needs_anchor (board);
  MoveFeatures moves[TC_N_DIRECTIONS] = { 0 };
  guint opportunity_mask = 0, habit_mask;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcAfterstate after;

      if (tc_afterstate_init (&after, board, direction))
        moves[direction] = (MoveFeatures){
          .legal = TRUE,
          .keeps_anchor = tc_afterstate_keeps_anchor (&after, anchor),
          .is_favorite = (self->favorite_mask >> direction) & 1,
          .corner_distance = is_displaced ? tc_board_compute_corner_distance (&after.board) : 0,
          .trapped_count = tc_board_count_trapped_tiles (&after.board),
          .points = after.slide.points,
        };
    }

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (moves[direction].legal)
      opportunity_mask |= detect_habits (&moves[direction], &moves[advised]);
  habit_mask = detect_habits (&moves[played], &moves[advised]);
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    {
      self->opportunity_counts[habit] += (opportunity_mask >> habit) & 1;
      self->occurrence_counts[habit] += (habit_mask >> habit) & 1;
    }

  if (anchor != TC_NO_CELL)
    self->displacement_habit =
        habit_mask & 1U << TC_HABIT_LEAVES_CORNER ? TC_HABIT_LEAVES_CORNER : TC_HABIT_NO_CORNER;

  /* The move that leaves the corner is recorded even if it loses nothing, as an example. */
  if (loss > 0 || (habit_mask & 1U << TC_HABIT_LEAVES_CORNER))
    {
      const LosingMove move = { index, loss, habit_mask,
                                is_displaced ? self->displacement_habit : NO_HABIT };

      g_array_append_val (self->losing_moves, move);
    }
}

static double
compute_attributable_fraction (const TcHabitTracker *self, TcHabit habit)
{
  const double expected_count = habits[habit].baseline_rate * self->opportunity_counts[habit];
  const guint count = self->occurrence_counts[habit];

  return count > expected_count ? 1 - expected_count / count : 0;
}

/* Splits the loss of @move between the habits. The @fractions add up to at most 1. */
static void
split_loss (const TcHabitTracker *self, const LosingMove *move, double fractions[TC_N_HABITS])
{
  double sum = 0;

  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    {
      fractions[habit] =
          move->habit_mask & 1U << habit ? compute_attributable_fraction (self, habit) : 0;
      sum += fractions[habit];
    }
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    fractions[habit] /= MAX (sum, 1);
  if (move->displacement_habit != NO_HABIT && sum < 1)
    fractions[move->displacement_habit] += 1 - sum;
}

void
tc_habit_tracker_compute_costs (const TcHabitTracker *self, TcHabitCost costs[TC_N_HABITS])
{
  double example_weights[TC_N_HABITS] = { 0 };

  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    costs[habit] = (TcHabitCost){ 0 };

  for (guint i = 0; i < self->losing_moves->len; i++)
    {
      const LosingMove *move = &g_array_index (self->losing_moves, LosingMove, i);
      double fractions[TC_N_HABITS];

      split_loss (self, move, fractions);
      for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
        {
          /* A move that shows the habit itself outweighs any that only follows from it. */
          const double weight = move->loss + ((move->habit_mask >> habit) & 1);

          if (fractions[habit] == 0)
            continue;

          costs[habit].loss += move->loss * fractions[habit];
          costs[habit].move_count++;
          if (weight > example_weights[habit])
            {
              example_weights[habit] = weight;
              costs[habit].example_index = move->index;
            }
        }
    }
}

TcReasonKind
tc_habit_get_reason_kind (TcHabit habit)
{
  return habits[habit].reason_kind;
}

const char *
tc_habit_to_string (TcHabit habit)
{
  return habits[habit].id;
}
