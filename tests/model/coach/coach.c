#include "model/coach/autoplay.h"
#include "shipped.h"
#include "support/support.h"

static void
assert_sound_advice (TcCoach *coach, const TcBoard *board, TcCoachLevel level)
{
  const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, level);

  g_assert_cmpint (evaluation.can_move, ==, tc_board_can_move (board));
  g_assert_cmpint (evaluation.health > 0, ==, evaluation.can_move);
  g_assert_cmpfloat (evaluation.health, <=, 1);
  g_assert_cmpfloat (evaluation.share[evaluation.best], ==, evaluation.can_move);

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcBoard slid = *board;
      TcSlide slide;

      g_assert_cmpint (evaluation.legal[direction], ==, tc_board_slide (&slid, direction, &slide));
      g_assert_cmpint (evaluation.share[direction] > 0, ==, evaluation.legal[direction]);
      g_assert_cmpfloat (evaluation.share[direction], <=, 1);
    }
}

static void
test_any_board (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  TcRandom random = tc_random_new (1, 0);

  for (guint round = 0; round < 600; round++)
    {
      const TcBoard board = tc_test_create_random_board (&random);

      assert_sound_advice (coach, &board, round % TC_COACH_N_LEVELS);
    }
}

/* Full boards with many different tiles are the ones that strain the 64-bit form. */
static void
test_any_tiles (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  TcRandom random = tc_random_new (2, 0);

  for (guint round = 0; round < 600; round++)
    {
      const guint side = 3 + round % 2;
      const guint n_ranks = 2 + tc_random_next_below (&random, 24);
      TcBoard board = { .size = { side, side } };

      for (guint cell = 0; cell < side * side; cell++)
        board.cells[cell] = tc_random_next_below (&random, n_ranks);
      assert_sound_advice (coach, &board, TC_COACH_NORMAL);
    }
}

static void
test_no_move (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (guint columns = TC_BOARD_MIN_SIDE; columns <= TC_BOARD_MAX_SIDE; columns++)
    for (guint rows = TC_BOARD_MIN_SIDE; rows <= TC_BOARD_MAX_SIDE; rows++)
      {
        TcBoard board = { .size = { columns, rows } };

        g_assert_false (tc_coach_evaluate_board (coach, &board, TC_COACH_NORMAL).can_move);
        for (guint cell = 0; cell < columns * rows; cell++)
          board.cells[cell] = 1 + (cell / columns + cell % columns) % 2;
        g_assert_false (tc_coach_evaluate_board (coach, &board, TC_COACH_NORMAL).can_move);
        board.cells[0] = 0;
        assert_sound_advice (coach, &board, TC_COACH_NORMAL);
      }
}

/* In each, right lines up a pair with the row below, and left ends the game whatever tile comes. */
static void
test_large_tiles (void)
{
  static const char *const boards[] = {
    "32768,32768,16,8/512,65536,128,64/8,16,32,128/64,256,512,1024",
    "1048576,1048576,16,8/512,2097152,128,64/8,16,32,128/64,256,512,1024",
    "65536,65536,16384,32768/8192,131072,4096,2048/128,256,512,1024/64,32,16,8",
    "65536,65536,8/16,131072,32/64,128,256",
  };
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      const TcBoard board = tc_test_parse_board (boards[i]);

      assert_sound_advice (coach, &board, TC_COACH_NORMAL);
      g_assert_cmpint (tc_coach_evaluate_board (coach, &board, TC_COACH_NORMAL).best, ==,
                       TC_DIRECTION_RIGHT);
    }
}

static void
test_answers_are_independent (void)
{
  g_autoptr (TcCoach) tired = tc_test_coach ();
  g_autoptr (TcGame) game = tc_game_new ((TcSize){ 3, 3 }, 1);

  while (!tc_game_is_over (game) && tc_game_get_cursor (game) < 200)
    {
      const TcMoveEvaluation evaluation =
          tc_coach_evaluate_board (tired, tc_game_get_board (game), TC_COACH_NORMAL);

      if (tc_game_get_cursor (game) % 40 == 39)
        {
          g_autoptr (TcCoach) fresh = tc_test_coach ();
          const TcMoveEvaluation expected =
              tc_coach_evaluate_board (fresh, tc_game_get_board (game), TC_COACH_NORMAL);

          g_assert_cmpmem (evaluation.share, sizeof evaluation.share, expected.share,
                           sizeof evaluation.share);
          g_assert_cmpfloat (evaluation.health, ==, expected.health);
        }
      tc_game_play (game, evaluation.best, NULL);
    }
  g_assert_cmpuint (tc_game_get_cursor (game), >=, 40);
}

static gpointer
play_seeded_game (gpointer original)
{
  g_autoptr (TcCoach) coach = tc_coach_copy (original);
  TcGame *game = tc_game_new ((TcSize){ 4, 4 }, 1);

  tc_coach_play_game (coach, game, TC_COACH_FAST, 500);
  return game;
}

static void
test_copies_agree_across_threads (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) expected = tc_game_new ((TcSize){ 4, 4 }, 1);
  GThread *threads[4];

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new (NULL, play_seeded_game, coach);
  tc_coach_play_game (coach, expected, TC_COACH_FAST, 500);

  for (gsize i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autoptr (TcGame) game = g_thread_join (threads[i]);

      g_assert_true (tc_board_equal (tc_game_get_board (game), tc_game_get_board (expected)));
    }
}

static void
test_autoplay_stops (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = tc_game_new ((TcSize){ 3, 2 }, 1);

  tc_coach_play_game (coach, game, TC_COACH_FAST, 5);
  g_assert_cmpuint (tc_game_get_cursor (game), ==, 5);
  g_assert_cmpint (tc_game_get_info (game)->assist_flags, ==, TC_ASSIST_AUTOPLAY);
  tc_coach_play_game (coach, game, TC_COACH_FAST, G_MAXUINT);
  g_assert_true (tc_game_is_over (game));
}

static void
test_outlives_random_play (void)
{
  static const TcSize sizes[] = { { 3, 3 }, { 4, 3 }, { 2, 7 }, { 4, 4 }, { 5, 4 } };
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      guint coached = 0, random = 0;

      for (guint seed = 0; seed < 4; seed++)
        {
          g_autoptr (TcGame) rival = tc_test_create_random_game (sizes[i], seed, G_MAXUINT);
          g_autoptr (TcGame) game = tc_game_new (sizes[i], seed);

          tc_coach_play_game (coach, game, TC_COACH_FAST, 4 * tc_game_get_cursor (rival));
          coached += tc_game_get_cursor (game);
          random += tc_game_get_cursor (rival);
        }
      g_assert_cmpuint (coached, >, 3 * random);
    }
}

static guint
sum_room (const TcGame *game)
{
  guint sum = 0;

  for (guint cursor = 0; cursor < tc_game_get_cursor (game); cursor += 100)
    {
      const TcPosition position = tc_game_compute_position (game, cursor);

      sum += tc_board_count_empty (&position.board);
    }
  return sum;
}

/* Random play lasts for millions of moves on these, so the measure is the room that is left. */
static void
test_keeps_large_boards_clear (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (guint side = 8; side <= TC_BOARD_MAX_SIDE; side++)
    {
      g_autoptr (TcGame) rival = tc_test_create_random_game ((TcSize){ side, side }, 1, 20000);
      g_autoptr (TcGame) game = tc_game_new ((TcSize){ side, side }, 1);

      tc_coach_play_game (coach, game, TC_COACH_NORMAL, tc_game_get_cursor (rival));
      g_assert_cmpfloat (sum_room (game), >, 1.1 * sum_room (rival));
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/coach/any-board", test_any_board);
  g_test_add_func ("/coach/any-tiles", test_any_tiles);
  g_test_add_func ("/coach/no-move", test_no_move);
  g_test_add_func ("/coach/large-tiles", test_large_tiles);
  g_test_add_func ("/coach/independent", test_answers_are_independent);
  g_test_add_func ("/coach/copies", test_copies_agree_across_threads);
  g_test_add_func ("/coach/autoplay-stops", test_autoplay_stops);
  g_test_add_func ("/coach/outlives-random-play", test_outlives_random_play);
  g_test_add_func ("/coach/large-boards", test_keeps_large_boards_clear);
  return g_test_run ();
}
