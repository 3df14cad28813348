#include "model/coach/review.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "model/error.h"

#define MOVES_PER_PROGRESS 64

/* The usual health is the upper quartile of this many last moves. The median is often fragile. */
#define TURNING_POINT_WINDOW 300
#define TURNING_POINT_FRACTION 0.97

/* Marks that are closer than this are usually one mistake, repeated. */
#define KEY_MOMENT_SPACING 8
#define KEY_MOMENT_CANDIDATES 20

/* A mark without a reason teaches less, so its loss counts at this weight. */
#define UNEXPLAINED_WEIGHT 0.4

/* What a habit needs in order to be reported. */
#define MIN_HABIT_MOVES 3
#define MIN_HABIT_LOSS 0.03
#define MIN_HABIT_ACCURACY_COST 0.01
#define MIN_SECOND_HABIT_RATIO 0.33

static TcMoveReview
review_move (const TcMoveEvaluation *before, TcDirection advised, TcDirection played,
             const TcMoveEvaluation *after)
{
  const double loss = tc_advice_compute_loss (before, advised, played);
  const double slid = before->health * before->share[played];

  return (TcMoveReview){
    .health = before->health,
    .loss = loss,
    .loss_fraction = loss > 0 ? loss / (slid + loss) : 0,
    .advised = advised,
    .verdict = tc_advice_classify_move (before, advised, played),
    .unlucky = tc_verdict_classify (slid, after->health) >= TC_VERDICT_MISTAKE
               && slid - after->health > loss,
  };
}

/* The expected loss of a uniformly random legal move. */
static double
compute_random_loss (const TcMoveEvaluation *evaluation, TcDirection advised)
{
  double sum = 0;
  guint legal_count = 0;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (evaluation->legal[direction])
      {
        sum += tc_advice_compute_loss (evaluation, advised, direction);
        legal_count++;
      }
  return sum / MAX (legal_count, 1);
}

static gboolean
has_costly_move (const TcMoveEvaluation *evaluation, TcDirection advised)
{
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (evaluation->legal[direction]
        && tc_advice_compute_loss (evaluation, advised, direction) >= TC_MIN_HEALTH_LOSS)
      return TRUE;
  return FALSE;
}

/* The game was lost where the most health went that never came back. */
static void
find_losing_move (TcReview *self)
{
  float recovered = 0; /* the best health after the current move */
  float worst = -1;

  for (int i = (int) self->n_moves - 1; i >= 0; i--)
    {
      const TcMoveReview *move = &self->moves[i];
      const float slid = move->health - move->loss;
      /* Play counts for more, since it also decides how much luck is needed. */
      const float by_play = 3 * (move->health - MAX (slid, recovered));
      const float by_luck = slid - recovered;
      const gboolean at_fault = move->verdict != TC_VERDICT_FINE && by_play >= by_luck;
      const float harm = at_fault ? by_play : by_luck;

      if (harm > worst)
        {
          worst = harm;
          self->losing_move = i;
          self->lost_by_luck = !at_fault;
        }
      recovered = MAX (recovered, move->health);
    }
}

static int
compare_floats (const void *a, const void *b)
{
  return (*(const float *) a > *(const float *) b) - (*(const float *) a < *(const float *) b);
}

static guint
find_turning_point (const TcReview *self)
{
  const guint count = MIN (self->n_moves, TURNING_POINT_WINDOW);
  float healths[TURNING_POINT_WINDOW];
  guint index = self->n_moves - 1;

  for (guint i = 0; i < count; i++)
    healths[i] = self->moves[self->n_moves - count + i].health;
  qsort (healths, count, sizeof *healths, compare_floats);

  while (self->moves[index].health < TURNING_POINT_FRACTION * healths[count * 3 / 4])
    index--;
  /* A game that is lost by one move from full health turns at that move, not after it. */
  return MIN (index, (guint) self->losing_move);
}

TcMoment
tc_review_compute_moment (const TcReview *self, const TcGame *game, guint index)
{
  TcMoment moment = {
    .index = index,
    .board = tc_game_compute_position (game, index).board,
    .played = tc_game_get_move (game, index).direction,
  };

  moment.advice = tc_advice_compare (&moment.board, self->moves[index].advised, moment.played);
  return moment;
}

typedef struct
{
  TcMoment moment;
  double weight;
} Candidate;

static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *first = a, *second = b;

  if (first->weight != second->weight)
    return first->weight > second->weight ? -1 : 1;
  return (int) first->moment.index - (int) second->moment.index;
}

static int
compare_moments (const void *a, const void *b)
{
  return (int) ((const TcMoment *) a)->index - (int) ((const TcMoment *) b)->index;
}

/* Fills @candidates with the marks that lost the most health, and returns their count. */
static guint
list_costliest_marks (const TcReview *self, Candidate candidates[KEY_MOMENT_CANDIDATES + 1])
{
  guint count = 0;

  for (guint i = 0; i < self->n_moves; i++)
    if (self->moves[i].verdict != TC_VERDICT_FINE
        && (count < KEY_MOMENT_CANDIDATES || self->moves[i].loss > candidates[count - 1].weight))
      {
        candidates[count] = (Candidate){ .moment.index = i, .weight = self->moves[i].loss };
        qsort (candidates, count + 1, sizeof *candidates, compare_candidates);
        count = MIN (count + 1, KEY_MOMENT_CANDIDATES);
      }
  return count;
}

static gboolean
is_near_key_moment (const TcReview *self, guint index)
{
  for (guint i = 0; i < self->key_moment_count; i++)
    if (abs ((int) self->key_moments[i].index - (int) index) < KEY_MOMENT_SPACING)
      return TRUE;
  return FALSE;
}

static void
find_key_moments (TcReview *self, const TcGame *game)
{
  Candidate candidates[KEY_MOMENT_CANDIDATES + 1];
  const guint count = list_costliest_marks (self, candidates);

  for (guint i = 0; i < count; i++)
    {
      candidates[i].moment = tc_review_compute_moment (self, game, candidates[i].moment.index);
      if (candidates[i].moment.advice.reason.kind == TC_REASON_NONE)
        candidates[i].weight *= UNEXPLAINED_WEIGHT;
    }
  qsort (candidates, count, sizeof *candidates, compare_candidates);

  for (guint i = 0; i < count && self->key_moment_count < TC_REVIEW_MAX_KEY_MOMENTS; i++)
    if (!is_near_key_moment (self, candidates[i].moment.index))
      self->key_moments[self->key_moment_count++] = candidates[i].moment;
  qsort (self->key_moments, self->key_moment_count, sizeof *self->key_moments, compare_moments);
}

static TcHabitReport
create_habit_report (const TcReview *self, const TcGame *game, TcHabit habit, guint index)
{
  TcMoment example = tc_review_compute_moment (self, game, index);

  example.advice.reason = tc_reason_check (tc_habit_get_reason_kind (habit), &example.board,
                                           example.advice.direction, example.played);
  return (TcHabitReport){ habit, example };
}

static void
find_habits (TcReview *self, const TcGame *game, const TcHabitTracker *tracker, double random_loss)
{
  TcHabitCost costs[TC_N_HABITS];
  double min_loss = MAX (MIN_HABIT_LOSS, MIN_HABIT_ACCURACY_COST * random_loss);

  tc_habit_tracker_compute_costs (tracker, costs);
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    {
      self->habit_costs[habit] = costs[habit].loss / random_loss;
      if (costs[habit].move_count < MIN_HABIT_MOVES)
        costs[habit].loss = 0;
    }

  while (self->habit_count < TC_REVIEW_MAX_HABITS)
    {
      TcHabit costliest = 0;

      for (TcHabit habit = 1; habit < TC_N_HABITS; habit++)
        if (costs[habit].loss > costs[costliest].loss)
          costliest = habit;
      if (costs[costliest].loss < min_loss)
        break;

      self->habits[self->habit_count++] =
          create_habit_report (self, game, costliest, costs[costliest].example_index);
      min_loss = MAX (min_loss, MIN_SECOND_HABIT_RATIO * costs[costliest].loss);
      costs[costliest].loss = 0;
    }
}

gboolean
tc_review_check_game (const TcGame *game, GError **error)
{
  return tc_game_get_mode (game) == TC_MODE_CLASSIC
         || tc_set_invalid_data_error (
             error, _ ("The coach reviews classic games only, because it does not use power-ups"));
}

TcReview *
tc_review_new (TcCoach *coach, const TcGame *game, TcReviewProgress progress, gpointer data)
{
  g_autoptr (TcReview) self = g_new0 (TcReview, 1);
  g_autoptr (TcHabitTracker) tracker = tc_habit_tracker_new (game);
  TcPosition position = *tc_game_get_start (game);
  TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, &position.board, TC_COACH_NORMAL);
  double total_loss = 0, random_loss = 0;

  self->n_moves = tc_game_get_cursor (game);
  self->moves = g_new (TcMoveReview, self->n_moves);
  self->losing_move = self->turning_point = -1;

  for (guint i = 0; i < self->n_moves; i++)
    {
      const TcMove move = tc_game_get_move (game, i);
      const TcBoard board = position.board;
      const TcMoveEvaluation before = evaluation;
      const TcDirection advised = tc_advice_choose_direction (&board, &before);
      TcSlide slide;

      if (progress != NULL && i % MOVES_PER_PROGRESS == 0
          && !progress ((double) i / self->n_moves, data))
        return NULL;

      tc_position_apply (&position, move, &slide);
      evaluation = tc_coach_evaluate_board (coach, &position.board, TC_COACH_NORMAL);
      self->moves[i] = review_move (&before, advised, move.direction, &evaluation);
      self->n_verdicts[self->moves[i].verdict]++;
      self->n_unlucky += self->moves[i].unlucky;
      total_loss += self->moves[i].loss;
      random_loss += compute_random_loss (&before, advised);
      self->has_accuracy |= has_costly_move (&before, advised);
      tc_habit_tracker_add_move (tracker, i, &board, advised, move.direction, self->moves[i].loss);
    }

  if (self->has_accuracy)
    {
      self->accuracy = MAX (1 - total_loss / random_loss, 0);
      find_habits (self, game, tracker, random_loss);
    }
  if (!evaluation.can_move && self->n_moves > 0)
    {
      find_losing_move (self);
      self->turning_point = find_turning_point (self);
    }
  find_key_moments (self, game);
  return g_steal_pointer (&self);
}

TcReview *
tc_review_copy (const TcReview *self)
{
  TcReview *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_memdup2 (self->moves, self->n_moves * sizeof *self->moves);
  return copy;
}

void
tc_review_free (TcReview *self)
{
  g_free (self->moves);
  g_free (self);
}
