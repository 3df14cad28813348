#include "model/coach/teaching/drill-session.h"

#include <glib/gi18n.h>

#include "model/coach/teaching/sentences.h"

struct TcDrillSession
{
  GArray *drills;
  guint distinct_count; /* the drills from this index on are repetitions */
  guint index;
  TcGame *game;
  gboolean missed;
};

TcDrillSession *
tc_drill_session_new (const TcDrill *drills, guint drill_count)
{
  TcDrillSession *self;

  g_return_val_if_fail (drill_count > 0, NULL);

  self = g_new0 (TcDrillSession, 1);
  self->drills =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *drills), drills, drill_count);
  self->distinct_count = drill_count;
  self->game = tc_drill_create_game (drills);
  return self;
}

void
tc_drill_session_free (TcDrillSession *self)
{
  g_array_unref (self->drills);
  tc_game_free (self->game);
  g_free (self);
}

const TcDrill *
tc_drill_session_get_drill (const TcDrillSession *self)
{
  return &g_array_index (self->drills, TcDrill, self->index);
}

const TcGame *
tc_drill_session_get_game (const TcDrillSession *self)
{
  return self->game;
}

guint
tc_drill_session_get_index (const TcDrillSession *self)
{
  return self->index;
}

guint
tc_drill_session_get_drill_count (const TcDrillSession *self)
{
  return self->drills->len;
}

gboolean
tc_drill_session_is_complete (const TcDrillSession *self)
{
  return tc_game_get_cursor (self->game) == tc_drill_session_get_drill (self)->move_count;
}

gboolean
tc_drill_session_is_missed (const TcDrillSession *self)
{
  return self->missed;
}

static void
mark_missed (TcDrillSession *self)
{
  const TcDrill drill = *tc_drill_session_get_drill (self);

  if (!self->missed && self->index < self->distinct_count)
    g_array_append_val (self->drills, drill);
  self->missed = TRUE;
}

/* Drills teach the corner rule, so it explains any move that breaks it. */
static TcAdvice
compare_moves (const TcDrillSession *self, TcDirection answer, TcDirection wrong)
{
  const TcBoard *board = tc_game_get_board (self->game);
  const TcReason rule = tc_reason_check (TC_REASON_CORNER_RULE, board, answer, wrong);
  TcAdvice advice = tc_advice_compare (board, answer, wrong);

  if (rule.kind != TC_REASON_NONE)
    advice.reason = rule;
  return advice;
}

/* Explains @answer against a wrong move, by preference one whose fault is not plain to see. */
static TcAdvice
explain_answer (const TcDrillSession *self, TcDirection answer)
{
  const TcDrill *drill = tc_drill_session_get_drill (self);
  TcAdvice advice = compare_moves (self, answer, answer);

  for (TcDirection wrong = 0; wrong < TC_N_DIRECTIONS; wrong++)
    if (!tc_drill_accepts_move (drill, tc_game_get_cursor (self->game), wrong))
      {
        const TcAdvice candidate = compare_moves (self, answer, wrong);

        if (candidate.reason.kind != TC_REASON_NONE
            && (advice.reason.kind == TC_REASON_NONE
                || advice.reason.kind == TC_REASON_CORNER_RULE))
          advice = candidate;
      }
  return advice;
}

TcAnswerResult
tc_drill_session_answer (TcDrillSession *self, TcDirection direction, TcAdvice *advice)
{
  const TcDrill *drill = tc_drill_session_get_drill (self);
  const guint cursor = tc_game_get_cursor (self->game);
  TcBoard slid = *tc_game_get_board (self->game);
  TcSlide slide;

  if (tc_drill_session_is_complete (self) || !tc_board_slide (&slid, direction, &slide))
    return TC_ANSWER_IGNORED;

  if (!tc_drill_accepts_move (drill, cursor, direction))
    {
      *advice = compare_moves (self, drill->answers[cursor], direction);
      mark_missed (self);
      return TC_ANSWER_WRONG;
    }

  *advice = explain_answer (self, direction);
  tc_game_play (self->game, direction, NULL);
  return tc_drill_session_is_complete (self) ? TC_ANSWER_COMPLETE : TC_ANSWER_CORRECT;
}

TcAdvice
tc_drill_session_reveal_answer (TcDrillSession *self)
{
  g_return_val_if_fail (!tc_drill_session_is_complete (self), (TcAdvice){ 0 });

  mark_missed (self);
  return explain_answer (
      self, tc_drill_session_get_drill (self)->answers[tc_game_get_cursor (self->game)]);
}

gboolean
tc_drill_session_advance (TcDrillSession *self)
{
  if (self->index + 1 == self->drills->len)
    return FALSE;

  self->index++;
  self->missed = FALSE;
  tc_game_free (self->game);
  self->game = tc_drill_create_game (tc_drill_session_get_drill (self));
  return TRUE;
}

char *
tc_drill_session_describe_answer (const TcDrillSession *self, const TcAdvice *advice)
{
  const TcDrillTopic topic = tc_drill_session_get_drill (self)->topic;

  if (!tc_drill_session_is_complete (self))
    /* Translators: %s is a direction. */
    return tc_join_sentences (
        g_strdup_printf (_ ("The answer is %s."), tc_direction_get_label (advice->direction)),
        tc_reason_describe (&advice->reason));
  if (self->missed)
    return g_strdup (_ ("That is it. This drill will come back."));

  /* The tasks of the other topics state their own goal. */
  return tc_join_sentences (g_strdup (_ ("Correct.")),
                            topic == TC_DRILL_RECOVER || topic == TC_DRILL_FINISH_MERGE
                                ? NULL
                                : tc_reason_describe (&advice->reason));
}

char *
tc_drill_session_describe_result (const TcDrillSession *self)
{
  const guint missed_count = self->drills->len - self->distinct_count;

  return g_strdup_printf (ngettext ("You solved %u of %u drill at the first attempt.",
                                    "You solved %u of %u drills at the first attempt.",
                                    self->distinct_count),
                          self->distinct_count - missed_count, self->distinct_count);
}
