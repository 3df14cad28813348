#include "model/coach/teaching/sentences.h"

#include <glib/gi18n.h>
#include <math.h>

char *
tc_format_percentage (double fraction)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), (int) floor (100 * fraction + 1e-6));
}

char *
tc_join_sentences (char *first, char *second)
{
  char *text;

  if (second == NULL)
    return first;

  /* Translators: joins two whole sentences. */
  text = g_strdup_printf (C_ ("sentences", "%s %s"), first, second);
  g_free (first);
  g_free (second);
  return text;
}

char *
tc_reason_describe (const TcReason *self)
{
  const char *move = tc_direction_get_label (self->direction);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, tc_rank_get_value (self->rank));
  g_autofree char *risk = tc_format_percentage (self->probability);

  switch (self->kind)
    {
    case TC_REASON_WIN:
      /* Translators: a direction, then a tile's value. */
      return g_strdup_printf (_ ("%s makes %s and wins."), move, tile);
    case TC_REASON_LOSS_RISK:
      /* Translators: a direction, then a percentage. */
      return g_strdup_printf (_ ("After %s, the risk of losing within five moves is %s."), move,
                              risk);
    case TC_REASON_CORNER_RULE:
      /* Translators: a direction, then a tile's value. */
      return g_strdup_printf (_ ("%s pulls the %s out of its corner."), move, tile);
    case TC_REASON_FORCED_EXIT:
      /* Translators: a direction, a tile's value, then a percentage. */
      return g_strdup_printf (
          _ ("After %s, the risk that the %s is forced out of its corner is %s."), move, tile,
          risk);
    case TC_REASON_ALIGNED_PAIR:
      /* Translators: a direction, then a tile's value. */
      return g_strdup_printf (_ ("%s leaves two %s tiles lined up to merge."), move, tile);
    case TC_REASON_TRAPPED_TILE:
      /* Translators: a direction, then a tile's value. */
      return g_strdup_printf (_ ("%s leaves the %s trapped among larger tiles."), move, tile);
    case TC_REASON_DETACHED_TILE:
      /* Translators: a direction, then a tile's value. */
      return g_strdup_printf (_ ("%s leaves the %s cut off from your largest tile."), move, tile);
    case TC_REASON_NONE:
    default:
      return NULL;
    }
}

static char *
describe_choice (const TcAdvice *self)
{
  const char *labels[TC_N_DIRECTIONS] = { tc_direction_get_label (self->direction) };
  guint legal_count = 0, acceptable_count = 1;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      legal_count += self->legal[direction];
      if (self->acceptable[direction] && direction != self->direction)
        labels[acceptable_count++] = tc_direction_get_label (direction);
    }

  /* Translators: in these hints each %s is a direction. */
  if (legal_count == 1)
    return g_strdup_printf (_ ("%s is the only move."), labels[0]);
  if (acceptable_count == legal_count)
    return g_strdup (_ ("The moves are about equal."));
  if (acceptable_count == 3)
    return g_strdup_printf (_ ("%s, %s and %s are about equal."), labels[0], labels[1], labels[2]);
  if (acceptable_count == 2)
    return g_strdup_printf (_ ("%s and %s are about equal."), labels[0], labels[1]);
  if (self->is_rescue)
    return g_strdup_printf (_ ("Play %s, even though it leaves the corner."), labels[0]);
  return g_strdup_printf (_ ("Play %s."), labels[0]);
}

char *
tc_advice_describe (const TcAdvice *self)
{
  if (!self->can_move)
    return g_strdup (_ ("No move is left."));
  if (self->reason.kind == TC_REASON_WIN)
    return tc_reason_describe (&self->reason);
  return tc_join_sentences (describe_choice (self), tc_reason_describe (&self->reason));
}

char *
tc_guard_describe (const TcAdvice *advice, TcDirection direction)
{
  char *cause = tc_reason_describe (&advice->reason);

  /* Translators: in these two each %s is a direction. */
  if (cause == NULL)
    cause = g_strdup_printf (_ ("%s is much safer."), tc_direction_get_label (advice->direction));
  return tc_join_sentences (
      g_strdup_printf (_ ("%s could lose the game."), tc_direction_get_label (direction)), cause);
}

char *
tc_moment_describe (const TcMoment *self)
{
  const char *advised = tc_direction_get_label (self->advice.direction);
  const char *played = tc_direction_get_label (self->played);

  /* Translators: each %s is a direction. */
  return tc_join_sentences (g_strdup_printf (_ ("%s was better than %s."), advised, played),
                            tc_reason_describe (&self->advice.reason));
}

static const struct
{
  const char *title;
  const char *description;
} habit_texts[TC_N_HABITS] = {
  [TC_HABIT_LEAVES_CORNER] = {
    N_ ("Leaving the Corner"),
    N_ ("You slide your largest tile out of its corner when another move would keep it there."),
  },
  [TC_HABIT_NO_CORNER] = {
    N_ ("Playing Without a Corner"),
    N_ ("You lose most while your largest tile is in no corner. Steer it into one, and keep it there."),
  },
  [TC_HABIT_TWO_DIRECTIONS] = {
    N_ ("Only Two Directions"),
    N_ ("You stay with your two usual directions when a third is better. Look before each move."),
  },
  [TC_HABIT_GREEDY_MERGES] = {
    N_ ("Merging Too Soon"),
    N_ ("You take the largest merge at once. Often it can wait while you line up the next one."),
  },
  [TC_HABIT_MISSED_MERGES] = {
    N_ ("Missing Merges"),
    N_ ("You pass up merges that the board needs. Look for equal tiles in line before each move."),
  },
  [TC_HABIT_TRAPPED_TILES] = {
    N_ ("Trapping Small Tiles"),
    N_ ("You shut small tiles in among large ones, where they cannot merge. Keep them on the open side."),
  },
};

const char *
tc_habit_get_title (TcHabit habit)
{
  return _ (habit_texts[habit].title);
}

const char *
tc_habit_get_description (TcHabit habit)
{
  return _ (habit_texts[habit].description);
}

const char *
tc_review_describe_accuracy (const TcReview *self)
{
  if (!self->has_accuracy)
    return _ ("The coach cannot tell the moves of this game apart: none of them put it at risk.");
  /* xgettext: no-c-format */
  return _ ("Random moves get 0%, and the coach gets 100%.");
}

char *
tc_review_describe_marks (const TcReview *self)
{
  const guint blunder_count = self->n_verdicts[TC_VERDICT_BLUNDER];
  const guint mistake_count = self->n_verdicts[TC_VERDICT_MISTAKE];
  const guint inaccuracy_count = self->n_verdicts[TC_VERDICT_INACCURACY];
  g_autofree char *blunders =
      g_strdup_printf (ngettext ("%u blunder", "%u blunders", blunder_count), blunder_count);
  g_autofree char *mistakes =
      g_strdup_printf (ngettext ("%u mistake", "%u mistakes", mistake_count), mistake_count);
  g_autofree char *inaccuracies = g_strdup_printf (
      ngettext ("%u inaccuracy", "%u inaccuracies", inaccuracy_count), inaccuracy_count);

  return g_strjoin (" · ", blunders, mistakes, inaccuracies, NULL);
}

char *
tc_review_describe_turning_point (const TcReview *self)
{
  const guint remaining_count = self->n_moves - self->turning_point;

  g_return_val_if_fail (self->turning_point >= 0, NULL);

  return tc_join_sentences (
      g_strdup_printf (
          ngettext ("Your board was never this safe again, and the game ended %u move later.",
                    "Your board was never this safe again, and the game ended %u moves later.",
                    remaining_count),
          remaining_count),
      self->lost_by_luck ? g_strdup (_ ("The end itself was bad luck.")) : NULL);
}

static char *
describe_mark (const TcMoveReview *move, const char *played)
{
  const char *advised = tc_direction_get_label (move->advised);

  /* Translators: in these verdicts each %s is a direction: the one played, then the better one. */
  if (move->verdict == TC_VERDICT_BLUNDER)
    return g_strdup_printf (_ ("%s was a blunder; %s was better."), played, advised);
  if (move->verdict == TC_VERDICT_MISTAKE)
    return g_strdup_printf (_ ("%s was a mistake; %s was better."), played, advised);
  return g_strdup_printf (_ ("%s was inaccurate; %s was better."), played, advised);
}

static char *
describe_move (const TcReview *self, const TcGame *game, guint index)
{
  const TcMoveReview *move = &self->moves[index];
  const char *played = tc_direction_get_label (tc_game_get_move (game, index).direction);
  TcMoment moment;

  if (move->verdict == TC_VERDICT_FINE && move->unlucky)
    return g_strdup_printf (_ ("%s was sound, but the new tile was unlucky"), played);
  if (move->verdict == TC_VERDICT_FINE)
    return g_strdup_printf (_ ("%s was sound"), played);

  moment = tc_review_compute_moment (self, game, index);
  return tc_join_sentences (describe_mark (move, played),
                            tc_reason_describe (&moment.advice.reason));
}

char *
tc_review_describe_cursor (const TcReview *self, const TcGame *game)
{
  const guint index = tc_game_get_cursor (game);
  g_autofree char *verdict = NULL;

  if (index >= self->n_moves)
    return g_strdup (_ ("End of the game"));

  verdict = describe_move (self, game, index);
  /* Translators: the number of the move that comes next, then the verdict on it. */
  return g_strdup_printf (_ ("Move %u: %s"), index + 1, verdict);
}
