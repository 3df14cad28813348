/* What the coach costs on each kind of board, in CPU time. */

#include <time.h>

#include "core/coach/coach-loader.h"
#include "model/coach/autoplay.h"
#include "model/coach/review.h"
#include "support/support.h"

#define REVIEW_MOVES 2000
#define LEVEL_MOVES 50000

static double
cpu_ms (void)
{
  return 1000.0 * clock () / CLOCKS_PER_SEC;
}

static TcCoach *
load_coach (void)
{
  g_autoptr (GError) error = NULL;
  TcCoach *coach = tc_coach_load (&error);

  g_assert_no_error (error);
  return coach;
}

static double
time_hint (TcCoach *coach, const TcBoard *board)
{
  const double start = cpu_ms ();

  tc_coach_evaluate_board (coach, board, TC_COACH_NORMAL);
  return cpu_ms () - start;
}

static double
time_first_hint (TcSize size)
{
  g_autoptr (TcGame) game = tc_test_create_random_game (size, 1, 10);
  const double start = cpu_ms ();
  g_autoptr (TcCoach) coach = load_coach ();

  tc_coach_evaluate_board (coach, tc_game_get_board (game), TC_COACH_NORMAL);
  return cpu_ms () - start;
}

/* The coach's own games, or random ones, which are crowded and so cost more. */
static void
time_games (TcCoach *coach, TcSize size, gboolean strong)
{
  double review_ms = 0, slowest_hint_ms = 0;

  for (guint n_left = REVIEW_MOVES, seed = 1; n_left > 0; seed++)
    {
      g_autoptr (TcGame) game = tc_test_create_random_game (size, seed, strong ? 0 : n_left);
      double start;

      if (strong)
        tc_coach_play_game (coach, game, TC_COACH_FAST, n_left);
      n_left -= tc_game_get_cursor (game);

      start = cpu_ms ();
      tc_review_free (tc_review_new (coach, game, NULL, NULL));
      review_ms += cpu_ms () - start;

      for (guint cursor = 0; cursor < tc_game_get_cursor (game); cursor++)
        {
          const TcPosition position = tc_game_compute_position (game, cursor);
          const double hint_ms = time_hint (coach, &position.board);

          slowest_hint_ms = MAX (slowest_hint_ms, hint_ms);
        }
    }
  g_print ("%ux%u %s: slowest_hint_ms=%.2f review_%d_ms=%.0f\n", size.columns, size.rows,
           strong ? "strong" : "random", slowest_hint_ms, REVIEW_MOVES, review_ms);
}

/* Whole games, since the late moves are the dear ones. */
static double
time_level (TcCoach *coach, TcCoachLevel level)
{
  const double start = cpu_ms ();
  guint n_moves = 0;

  for (guint seed = 1; n_moves < LEVEL_MOVES; seed++)
    {
      g_autoptr (TcGame) game = tc_game_new ((TcSize){ 4, 4 }, seed);

      tc_coach_play_game (coach, game, level, G_MAXUINT);
      n_moves += tc_game_get_cursor (game);
    }
  return 1000 * (cpu_ms () - start) / n_moves;
}

int
main (void)
{
  static const TcSize sizes[] = { { 2, 2 }, { 3, 2 }, { 4, 2 }, { 3, 3 }, { 4, 3 },
                                  { 4, 4 }, { 2, 9 }, { 5, 5 }, { 6, 6 }, { 9, 9 } };
  g_autoptr (TcCoach) coach = load_coach ();

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_print ("%ux%u: first_hint_ms=%.2f\n", sizes[i].columns, sizes[i].rows,
               time_first_hint (sizes[i]));
      time_games (coach, sizes[i], TRUE);
      time_games (coach, sizes[i], FALSE);
    }
  g_print ("fast_us_per_move=%.1f\n", time_level (coach, TC_COACH_FAST));
  g_print ("normal_us_per_move=%.1f\n", time_level (coach, TC_COACH_NORMAL));
  g_print ("deep_us_per_move=%.1f\n", time_level (coach, TC_COACH_DEEP));
  return 0;
}
