#include "model/2048/score-series.h"
#include "support/support.h"

static void
test_blocked_move (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("2,4,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  g_autoptr (TcGame) untouched = tc_game_copy (game);

  g_assert_false (tc_game_play (game, TC_DIRECTION_LEFT, NULL));
  tc_assert_same_game (game, untouched);

  tc_game_play (game, TC_DIRECTION_DOWN, NULL);
  tc_game_play (untouched, TC_DIRECTION_DOWN, NULL);
  tc_assert_same_game (game, untouched);
}

/* Whatever is tried and undone first, a move brings the same tile. */
static void
test_undo_restores (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (guint seed = 0; seed < 200; seed++)
    {
      const TcPosition start = { tc_test_create_random_board (&random), seed };
      g_autoptr (TcGame) game = tc_game_new_from_position (&start, seed);
      g_autoptr (TcGame) direct = tc_game_copy (game);

      for (int i = 0; i < 50; i++)
        {
          const TcDirection direction = tc_random_next_below (&random, TC_N_DIRECTIONS);

          tc_game_play (game, tc_random_next_below (&random, TC_N_DIRECTIONS), NULL);
          tc_game_seek (game, tc_game_get_cursor (direct));
          tc_assert_same_position (tc_game_get_position (game), tc_game_get_position (direct));

          tc_game_play (game, direction, NULL);
          tc_game_play (direct, direction, NULL);
          tc_assert_same_position (tc_game_get_position (game), tc_game_get_position (direct));
        }
    }
}

static void
test_redo_keeps_recorded_tiles (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("0,0,2/0,0,0/0,2,0");

  tc_game_append (game, (TcMove){ TC_DIRECTION_LEFT, .spawn = { 4, 2 } });
  tc_game_append (game, (TcMove){ TC_DIRECTION_DOWN, .spawn = { 0, 1 } });
  tc_game_seek (game, 0);
  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  tc_assert_board (tc_game_get_board (game), "2,0,0/0,4,0/2,0,0");
  g_assert_cmpuint (tc_game_get_move_count (game), ==, 2);

  tc_game_seek (game, 0);
  tc_game_play (game, TC_DIRECTION_UP, NULL);
  g_assert_cmpuint (tc_game_get_move_count (game), ==, 1);
}

static void
assert_seek_equals_replay (TcGame *game, TcRandom *random)
{
  const guint length = tc_game_get_move_count (game);
  g_autofree TcPosition *positions = g_new (TcPosition, length + 1);
  TcSlide slide;

  positions[0] = *tc_game_get_start (game);
  for (guint i = 0; i < length; i++)
    {
      positions[i + 1] = positions[i];
      g_assert_cmpint (tc_position_apply (&positions[i + 1], tc_game_get_move (game, i), &slide),
                       ==, TC_MOVE_OK);
    }
  for (int i = 0; i < 50; i++)
    {
      tc_game_seek (game, i == 0 ? length : tc_random_next_below (random, length + 1));
      tc_assert_same_position (tc_game_get_position (game), &positions[tc_game_get_cursor (game)]);
    }
}

/* Branches begin on both sides of the cursors at which positions are remembered. */
static void
test_seek (void)
{
  static const guint branches[] = { 2049, 2048, 1023, 700, 512, 511, 1, 0 };
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 7, 8 }, 3, 2500);
  TcRandom random = tc_random_new (3, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (branches); i++)
    {
      tc_game_seek (game, branches[i]);
      tc_game_truncate (game);
      while (tc_game_get_cursor (game) < branches[i] + 600)
        tc_game_play (game, tc_random_next_below (&random, TC_N_DIRECTIONS), NULL);
      assert_seek_equals_replay (game, &random);
    }
}

static void
test_win (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");

  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  tc_game_play (game, TC_DIRECTION_DOWN, NULL);
  g_assert_true (tc_game_is_won (game));
  g_assert_cmpuint (tc_game_get_winning_move (game), ==, 1);

  tc_game_seek (game, 0);
  g_assert_false (tc_game_is_won (game));
  tc_game_play (game, TC_DIRECTION_DOWN, NULL);
  g_assert_false (tc_game_is_won (game));
}

static void
test_no_false_win (void)
{
  g_autoptr (TcGame) many_points = tc_test_create_game ("512,512,512,512/0,0,0,0/0,0,0,0/0,0,0,0");
  g_autoptr (TcGame) given = tc_test_create_game ("2048,2048,0,0/0,0,0,0/0,0,0,0/0,0,0,0");

  tc_game_play (many_points, TC_DIRECTION_LEFT, NULL);
  g_assert_false (tc_game_is_won (many_points));
  tc_game_play (given, TC_DIRECTION_LEFT, NULL);
  g_assert_false (tc_game_is_won (given));
}

static void
test_large_tiles (void)
{
  g_autoptr (TcGame) game =
      tc_test_create_game ("131072,131072,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0");

  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  g_assert_cmpuint (tc_rank_get_value (tc_game_get_board (game)->cells[0]), ==, 262144);
  g_assert_cmpuint (tc_game_get_score (game), ==, 262144);
  tc_assert_survives_saving (game);
}

static void
test_course (void)
{
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 5, 5 }, 4, 400);
  const TcScoreSeries course = tc_score_series_compute (game);
  guint top = tc_board_get_top_rank (&tc_game_get_start (game)->board);

  g_assert_cmpfloat (course.scores[0], ==, 0);
  g_assert_cmpfloat (course.scores[TC_SCORE_SERIES_N_SAMPLES - 1], ==, tc_game_get_score (game));
  for (guint cursor = 1; cursor <= tc_game_get_cursor (game); cursor++)
    {
      const TcPosition position = tc_game_compute_position (game, cursor);

      if (tc_board_get_top_rank (&position.board) > top)
        g_assert_cmpuint (course.milestones[++top], ==, cursor);
    }
  g_assert_cmpuint (course.milestones[top + 1], ==, 0);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/game/blocked-move", test_blocked_move);
  g_test_add_func ("/game/undo-restores", test_undo_restores);
  g_test_add_func ("/game/redo-keeps-recorded-tiles", test_redo_keeps_recorded_tiles);
  g_test_add_func ("/game/seek", test_seek);
  g_test_add_func ("/game/win", test_win);
  g_test_add_func ("/game/no-false-win", test_no_false_win);
  g_test_add_func ("/game/large-tiles", test_large_tiles);
  g_test_add_func ("/game/course", test_course);
  return g_test_run ();
}
