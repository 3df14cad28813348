#include "model/coach/teaching/advice.h"

#include "model/coach/teaching/afterstate.h"

/* The fraction of the advised move's health that a held move gives up, at least. */
#define GUARD_THRESHOLD 0.15

/* A mask of the legal moves that leave the top tile in its corner. */
static guint
find_anchored_moves (const TcBoard *board)
{
  const int anchor = tc_board_find_anchor (board);
  guint mask = 0;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS && anchor != TC_NO_CELL; direction++)
    {
      TcAfterstate afterstate;

      if (tc_afterstate_init (&afterstate, board, direction)
          && tc_afterstate_keeps_anchor (&afterstate, anchor))
        mask |= 1U << direction;
    }
  return mask;
}

static guint
find_winning_moves (const TcBoard *board)
{
  guint mask = 0;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (tc_reason_check_win (board, direction).kind == TC_REASON_WIN)
      mask |= 1U << direction;
  return mask;
}

/* @mask must not be 0. */
static TcDirection
find_best_move (const TcMoveEvaluation *evaluation, guint mask)
{
  TcDirection best = g_bit_nth_lsf (mask, -1);

  for (TcDirection direction = best + 1; direction < TC_N_DIRECTIONS; direction++)
    if ((mask & 1U << direction) && evaluation->share[direction] > evaluation->share[best])
      best = direction;
  return best;
}

double
tc_advice_compute_loss (const TcMoveEvaluation *evaluation, TcDirection advised,
                        TcDirection direction)
{
  return evaluation->health * MAX (evaluation->share[advised] - evaluation->share[direction], 0);
}

TcVerdict
tc_advice_classify_move (const TcMoveEvaluation *evaluation, TcDirection advised,
                         TcDirection direction)
{
  return tc_verdict_classify (evaluation->health * evaluation->share[advised],
                              evaluation->health * evaluation->share[direction]);
}

TcDirection
tc_advice_choose_direction (const TcBoard *board, const TcMoveEvaluation *evaluation)
{
  const guint winning_mask = find_winning_moves (board);
  const TcDirection best =
      winning_mask != 0 ? find_best_move (evaluation, winning_mask) : evaluation->best;
  const guint anchored_mask =
      find_anchored_moves (board) & (winning_mask != 0 ? winning_mask : ~0U);

  if (anchored_mask != 0)
    {
      const TcDirection anchored = find_best_move (evaluation, anchored_mask);

      if (tc_advice_classify_move (evaluation, best, anchored) < TC_VERDICT_MISTAKE)
        return anchored;
    }
  return best;
}

static gboolean
is_rescue (const TcBoard *board, TcDirection direction)
{
  const guint anchored_mask = find_anchored_moves (board);

  return anchored_mask != 0 && !(anchored_mask & 1U << direction);
}

/* Explains the advice against the most tempting of the moves in @mask: the best that has a reason.
 * The corner rule comes last, since it is the same on every board. */
static TcReason
find_reason (const TcBoard *board, const TcMoveEvaluation *evaluation, TcDirection advised,
             guint mask)
{
  TcReason reason = tc_reason_check_win (board, advised);
  TcReason rule = { TC_REASON_NONE };

  while (mask != 0 && reason.kind == TC_REASON_NONE)
    {
      const TcDirection worse = find_best_move (evaluation, mask);
      const TcReason broken_rule = tc_reason_check (TC_REASON_CORNER_RULE, board, advised, worse);

      if (broken_rule.kind == TC_REASON_NONE)
        reason = tc_reason_find (board, advised, worse);
      else if (rule.kind == TC_REASON_NONE)
        rule = broken_rule;
      mask &= ~(1U << worse);
    }
  return reason.kind != TC_REASON_NONE ? reason : rule;
}

TcAdvice
tc_advice_compute (const TcBoard *board, const TcMoveEvaluation *evaluation)
{
  TcAdvice self = { .can_move = evaluation->can_move };
  guint preferred_mask, rejected_mask = 0;

  if (!self.can_move)
    return self;

  self.direction = tc_advice_choose_direction (board, evaluation);
  self.is_rescue = is_rescue (board, self.direction);

  /* A move is not offered as an equal if it passes up the win or the corner. */
  preferred_mask = find_winning_moves (board);
  if (preferred_mask == 0)
    preferred_mask = find_anchored_moves (board);
  else if (find_anchored_moves (board) & 1U << self.direction)
    preferred_mask &= find_anchored_moves (board);
  if (!(preferred_mask & 1U << self.direction))
    preferred_mask = ~0U;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      self.legal[direction] = evaluation->legal[direction];
      self.acceptable[direction] =
          self.legal[direction] && (preferred_mask & 1U << direction)
          && tc_advice_classify_move (evaluation, self.direction, direction) == TC_VERDICT_FINE;
      if (self.legal[direction] && !self.acceptable[direction])
        rejected_mask |= 1U << direction;
    }
  self.reason = find_reason (board, evaluation, self.direction, rejected_mask);
  self.discouraged[self.reason.direction] = tc_reason_is_warning (&self.reason);
  return self;
}

TcAdvice
tc_advice_compare (const TcBoard *board, TcDirection advised, TcDirection played)
{
  TcAdvice self = {
    .can_move = TRUE,
    .direction = advised,
    .is_rescue = is_rescue (board, advised) && !is_rescue (board, played),
    .reason = tc_reason_find (board, advised, played),
  };

  self.legal[played] = self.legal[advised] = self.acceptable[advised] = TRUE;
  self.discouraged[played] = played != advised;
  return self;
}

gboolean
tc_guard_holds_move (const TcBoard *board, const TcMoveEvaluation *evaluation,
                     TcDirection direction)
{
  TcDirection advised;
  double loss;

  if (!evaluation->legal[direction] || (find_winning_moves (board) & 1U << direction))
    return FALSE;

  advised = tc_advice_choose_direction (board, evaluation);
  loss = tc_advice_compute_loss (evaluation, advised, direction);
  return loss >= MAX (TC_MIN_HEALTH_LOSS,
                      GUARD_THRESHOLD * evaluation->health * evaluation->share[advised]);
}
