#include "model/2048/play-clock.h"
#include "support/support.h"

#define SECOND G_TIME_SPAN_SECOND

static void
test_counts_play_only (void)
{
  g_autoptr (TcGame) game = tc_game_new ((TcSize){ 4, 4 }, 1);
  const TcGameInfo *info = tc_game_get_info (game);
  TcPlayClock clock = { 0 };
  guint64 start;

  tc_play_clock_add_action (&clock, game, 100 * SECOND, TRUE);
  start = info->play_time;
  tc_play_clock_add_action (&clock, game, 102 * SECOND, FALSE);
  g_assert_cmpuint (info->play_time - start, ==, 2000);

  /* An hour's gap counts as the maximum, and a clock that is set back as nothing. */
  tc_play_clock_add_action (&clock, game, 3702 * SECOND, FALSE);
  tc_play_clock_add_action (&clock, game, 50 * SECOND, FALSE);
  g_assert_cmpuint (info->play_time - start, ==, 32000);

  clock = (TcPlayClock){ 0 };
  tc_play_clock_add_action (&clock, game, 60 * SECOND, FALSE);
  g_assert_cmpuint (info->play_time - start, ==, 32000);
}

static void
test_untimed_game_stays_untimed (void)
{
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 4, 4 }, 1, 10);
  TcPlayClock clock = { 0 };

  tc_play_clock_add_action (&clock, game, SECOND, FALSE);
  tc_play_clock_add_action (&clock, game, 2 * SECOND, FALSE);
  g_assert_cmpuint (tc_game_get_info (game)->play_time, ==, 0);
}

static void
test_milestone_keeps_its_time (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("256,0,0/256,0,0/0,0,0");
  const TcGameInfo *info = tc_game_get_info (game);
  TcPlayClock clock = { 0 };
  guint64 expected;

  tc_game_play (game, TC_DIRECTION_DOWN, NULL);
  tc_play_clock_add_action (&clock, game, SECOND, TRUE);
  expected = info->play_time;
  tc_game_play (game, TC_DIRECTION_UP, NULL);
  tc_play_clock_add_action (&clock, game, 5 * SECOND, FALSE);

  g_assert_cmpuint (info->play_time, >, expected);
  g_assert_cmpuint (info->tile_times[0], ==, expected);
  g_assert_cmpuint (info->tile_times[1], ==, 0);
}

static void
test_undo_keeps_milestone_time (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("256,0,0/256,0,0/0,0,0");
  TcPlayClock clock = { 0 };
  guint32 expected;

  tc_game_play (game, TC_DIRECTION_DOWN, NULL);
  tc_play_clock_add_action (&clock, game, SECOND, TRUE);
  expected = tc_game_get_info (game)->tile_times[0];
  g_assert_true (tc_game_play (game, TC_DIRECTION_UP, NULL));
  tc_play_clock_add_action (&clock, game, 2 * SECOND, FALSE);

  tc_game_seek (game, 1);
  tc_play_clock_add_action (&clock, game, 3 * SECOND, FALSE);
  g_assert_cmpuint (tc_game_get_info (game)->tile_times[0], ==, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play-clock/counts-play-only", test_counts_play_only);
  g_test_add_func ("/play-clock/untimed-game-stays-untimed", test_untimed_game_stays_untimed);
  g_test_add_func ("/play-clock/milestone-keeps-its-time", test_milestone_keeps_its_time);
  g_test_add_func ("/play-clock/undo-keeps-milestone-time", test_undo_keeps_milestone_time);
  return g_test_run ();
}
