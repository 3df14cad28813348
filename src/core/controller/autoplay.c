/* Hints and autoplay, which wait for the coach's thread. */

#include <glib/gi18n.h>
#include <math.h>

#include "core/coach/coach-tasks.h"
#include "core/controller/controller-private.h"
#include "model/error.h"

#define SLOWEST_AUTOPLAY_DELAY_MS 1000

static void evaluated_cb (GObject *source, GAsyncResult *result, gpointer data);

void
tc_controller_evaluate_board (gpointer data)
{
  TcGameController *self = data;

  self->autoplay_source = 0;
  if (self->coach_cancellable == NULL)
    self->coach_cancellable = g_cancellable_new ();
  tc_board_evaluate_async (tc_game_get_board (self->game), self->coach_cancellable, evaluated_cb,
                           self);
}

void
tc_game_controller_mark_hinted (TcGameController *self)
{
  g_return_if_fail (TC_IS_GAME_CONTROLLER (self));

  tc_controller_enter_attempt (self);
  tc_controller_add_flags (self, TC_ASSIST_HINT,
                           tc_game_is_won (self->game) ? TC_GAME_KEPT_GOING : 0);
  tc_controller_emit_change (self, TC_CHANGE_STATE);
}

/* A power-up game can go on from a board on which no tile slides. */
gboolean
tc_controller_check_coach_can_move (TcGameController *self)
{
  g_autoptr (GError) error = NULL;

  if (tc_game_is_over (self->game))
    return FALSE;
  if (tc_board_can_move (tc_game_get_board (self->game)))
    return TRUE;

  tc_set_invalid_data_error (&error, _ ("No tile can slide, and the coach does not use power-ups"));
  g_signal_emit_by_name (self, "failed", _ ("The coach has no move"), error);
  return FALSE;
}

static void
continue_autoplay (TcGameController *self, TcDirection direction)
{
  const guint delay = SLOWEST_AUTOPLAY_DELAY_MS * pow (1 - self->pace, 3);

  tc_controller_play_move (self, direction);
  if (!tc_board_can_move (tc_game_get_board (self->game)))
    tc_controller_set_autoplaying (self, FALSE);
  else if (delay > 0)
    self->autoplay_source = g_timeout_add_once (delay, tc_controller_evaluate_board, self);
  else
    tc_controller_evaluate_board (self);
}

static void
evaluated_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TcGameController *self = data;
  g_autoptr (GError) error = NULL;
  TcMoveEvaluation evaluation;

  if (!tc_board_evaluate_finish (result, &evaluation, &error))
    {
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
      tc_controller_set_autoplaying (self, FALSE);
      g_signal_emit_by_name (self, "failed", _ ("The coach is not available"), error);
    }
  else if (self->autoplaying)
    continue_autoplay (self, evaluation.best);
  else
    {
      const TcAdvice advice = tc_advice_compute (tc_game_get_board (self->game), &evaluation);

      tc_game_controller_mark_hinted (self);
      g_signal_emit_by_name (self, "hint", &advice);
    }
}
