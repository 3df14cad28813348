#include "model/coach/review.h"

#include <glib/gi18n.h>

#include "cli/commands.h"
#include "core/coach/coach-loader.h"
#include "core/terminal.h"
#include "model/2048/board-text.h"
#include "model/coach/teaching/sentences.h"

static gboolean
progress_cb (double fraction, gpointer data)
{
  tc_progress_show (fraction);
  return TRUE;
}

/* Here and below, moves are numbered from 1, as the player counts them. */
static void
print_keys (const TcReview *review)
{
  g_print ("moves=%u\n", review->n_moves);
  if (review->has_accuracy)
    tc_print_figure ("accuracy", "%.3f", review->accuracy);
  g_print ("inaccuracies=%u\nmistakes=%u\nblunders=%u\nunlucky=%u\n",
           review->n_verdicts[TC_VERDICT_INACCURACY], review->n_verdicts[TC_VERDICT_MISTAKE],
           review->n_verdicts[TC_VERDICT_BLUNDER], review->n_unlucky);
  if (review->losing_move >= 0)
    g_print ("losing_move=%d\nlost_by=%s\nturning_point=%d\n", review->losing_move + 1,
             review->lost_by_luck ? "luck" : "play", review->turning_point + 1);
  for (guint i = 0; i < review->habit_count; i++)
    g_print ("habit=%s\n", tc_habit_to_string (review->habits[i].habit));
  for (guint i = 0; i < review->key_moment_count; i++)
    g_print ("key_moment=%u\n", review->key_moments[i].index + 1);
}

static void
print_finding (const char *label, guint index, const TcBoard *board, const char *sentence)
{
  g_autofree char *board_text = tc_board_to_string (board);

  g_print ("%s, move %u, %s: %s\n", label, index + 1, board_text, sentence);
}

static void
print_summary (const TcReview *review, const TcGame *game)
{
  if (!review->has_accuracy)
    g_print ("%s\n", tc_review_describe_accuracy (review));
  if (review->turning_point >= 0)
    {
      const TcPosition position = tc_game_compute_position (game, review->turning_point);
      g_autofree char *sentence = tc_review_describe_turning_point (review);

      print_finding ("turning point", review->turning_point, &position.board, sentence);
    }
  for (guint i = 0; i < review->habit_count; i++)
    {
      const TcHabitReport *report = &review->habits[i];
      g_autofree char *label = g_strconcat ("habit ", tc_habit_to_string (report->habit), NULL);

      print_finding (label, report->example.index, &report->example.board,
                     tc_habit_get_description (report->habit));
    }
  for (guint i = 0; i < review->key_moment_count; i++)
    {
      const TcMoment *moment = &review->key_moments[i];
      g_autofree char *sentence = tc_moment_describe (moment);

      print_finding ("key moment", moment->index, &moment->board, sentence);
    }
}

static void
print_marks (const TcReview *review, const TcGame *game)
{
  static const char *const verdicts[TC_N_VERDICTS] = { "fine", "inaccuracy", "mistake", "blunder" };

  for (guint i = 0; i < review->n_moves; i++)
    {
      const TcMoveReview *move = &review->moves[i];

      if (move->verdict != TC_VERDICT_FINE)
        g_print ("move %u: %s, %s gave up %.0f%%, best was %s\n", i + 1, verdicts[move->verdict],
                 tc_direction_to_string (tc_game_get_move (game, i).direction),
                 100 * move->loss_fraction, tc_direction_to_string (move->advised));
      if (move->unlucky)
        g_print ("move %u: unlucky tile\n", i + 1);
    }
}

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  g_autoptr (TcGame) game = NULL;
  g_autoptr (TcCoach) coach = NULL;
  g_autoptr (TcReview) review = NULL;

  if (!tc_command_parse (self, NULL, argv, 1, 1, error))
    return FALSE;

  game = tc_operand_read_game ((*argv)[0], error);
  coach = game != NULL && tc_review_check_game (game, error) ? tc_coach_load (error) : NULL;
  if (coach == NULL)
    return FALSE;

  review = tc_review_new (coach, game, progress_cb, NULL);
  tc_progress_clear ();
  print_keys (review);
  print_summary (review, game);
  print_marks (review, game);
  return TRUE;
}

const TcCommand tc_review_command = { "review", "FILE", N_ ("Find the mistakes in a saved game"),
                                      run };
