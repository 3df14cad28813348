/* Seeded games that fail if the shipped data or the search gets much weaker. */

#include <math.h>

#include "model/coach/autoplay.h"
#include "model/coach/exact-search.h"
#include "shipped.h"
#include "support/support.h"

/* Inverts the outlook that the exact search gives. */
static double
get_remaining_score (TcCoach *coach, const TcBoard *board, TcDirection direction)
{
  const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, TC_COACH_FAST);
  const double outlook = evaluation.health * evaluation.share[direction];

  return outlook == 0 ? 0 : -log1p (-outlook) * tc_size_get_tile_sum_limit (board->size) - 1;
}

/* The mean over the next spawn of the best move's remaining score, or with @spawn_count 2 over the
 * next two spawns. */
static double
average_remaining_score (TcCoach *coach, TcBoard board, guint spawn_count)
{
  double sum = 0;

  if (spawn_count == 0)
    return get_remaining_score (coach, &board,
                                tc_coach_evaluate_board (coach, &board, TC_COACH_FAST).best);

  for (guint cell = 0; cell < tc_size_get_cell_count (board.size); cell++)
    for (guint rank = 1; rank <= 2 && board.cells[cell] == 0; rank++)
      {
        TcBoard spawned = board;

        spawned.cells[cell] = rank;
        sum += (rank == 1 ? 0.9 : 0.1) * average_remaining_score (coach, spawned, spawn_count - 1);
      }
  return sum / tc_board_count_empty (&board);
}

/* Values that satisfy Bellman's equation everywhere are the optimal ones. */
static void
test_small_boards_are_optimal (void)
{
  static const TcSize sizes[] = { { 2, 2 }, { 3, 2 }, { 2, 3 }, { 4, 2 }, { 2, 4 } };
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (TcGame) game = tc_game_new (sizes[i], i);

      while (!tc_game_is_over (game))
        {
          const TcBoard *board = tc_game_get_board (game);

          for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
            {
              TcBoard slid = *board;
              TcSlide slide;

              if (tc_board_slide (&slid, direction, &slide))
                g_assert_cmpfloat_with_epsilon (
                    get_remaining_score (coach, board, direction),
                    slide.points + average_remaining_score (coach, slid, 1), 0.15);
            }
          tc_game_play (game, tc_coach_evaluate_board (coach, board, TC_COACH_FAST).best, NULL);
        }
    }
  g_assert_cmpfloat_with_epsilon (average_remaining_score (coach, (TcBoard){ .size = { 4, 2 } }, 2),
                                  2641.9, 0.1);
}

static double
compute_mean_score (TcSize size, guint game_count)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  double total = 0;

  for (guint seed = 0; seed < game_count; seed++)
    {
      g_autoptr (TcGame) game = tc_game_new (size, seed);

      tc_coach_play_game (coach, game, TC_COACH_FAST, G_MAXUINT);
      total += tc_game_get_score (game);
    }
  g_test_message ("Mean score: %.0f", total / game_count);
  return total / game_count;
}

/* Each limit here is about three standard errors under the engine's mean. */
static void
test_3x3_score (void)
{
  g_assert_cmpfloat (compute_mean_score ((TcSize){ 3, 3 }, 200), >, 5000);
}

static void
test_4x4_score (void)
{
  g_assert_cmpfloat (compute_mean_score ((TcSize){ 4, 4 }, 10), >, 200000);
}

static void
test_last_stage (void)
{
  const TcBoard start = tc_test_parse_board ("16384,8192,4096,2048/4,2,512,1024/0,0,0,2/0,0,0,2");
  g_autoptr (TcCoach) coach = tc_test_coach ();
  TcRandom random = tc_random_new (1, 0);
  guint win_count = 0;

  for (guint attempt = 0; attempt < 200; attempt++)
    {
      TcBoard board = start;
      TcSlide slide;

      while (tc_board_get_top_rank (&board) < 15
             && tc_board_slide (&board, tc_coach_evaluate_board (coach, &board, TC_COACH_FAST).best,
                                &slide))
        {
          const TcSpawn spawn = tc_board_choose_spawn (&board, &random);

          board.cells[spawn.cell] = spawn.rank;
        }
      win_count += tc_board_get_top_rank (&board) == 15;
    }
  g_test_message ("Wins: %u", win_count);
  g_assert_cmpuint (win_count, >, 125);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/strength/small-boards", test_small_boards_are_optimal);
  g_test_add_func ("/strength/3x3", test_3x3_score);
  g_test_add_func ("/strength/4x4", test_4x4_score);
  g_test_add_func ("/strength/last-stage", test_last_stage);
  return g_test_run ();
}
