#include "core/store/standing.h"
#include "core/store/store-fixture.h"

/* A move to the right scores nothing on these boards. */
#define BOARD "2,0,0/0,0,0/0,0,0"
#define OTHER_SIZE_BOARD "2,0/0,0"

static TcStoreFixture *
create_fixture (void)
{
  TcStoreFixture *fixture = tc_store_fixture_new ("home", 1);

  tc_store_fixture_start (fixture, (TcSize){ 4, 4 });
  return fixture;
}

static TcGame *
play_game (TcStoreFixture *fixture, const char *board, guint64 score, TcAssistFlags assist_flags)
{
  TcGame *game = tc_store_fixture_begin_game (fixture, board, score, assist_flags);

  tc_store_fixture_add_move (fixture, game, TC_DIRECTION_RIGHT);
  return game;
}

static void
add_game (TcStoreFixture *fixture, const char *board, guint64 score, TcAssistFlags assist_flags)
{
  tc_game_free (play_game (fixture, board, score, assist_flags));
}

static TcStanding
compute_standing (TcStoreFixture *fixture, guint64 score, TcAssistFlags assist_flags)
{
  g_autoptr (TcGame) game = play_game (fixture, BOARD, score, assist_flags);

  tc_game_store_scan_games (fixture->store);
  tc_store_fixture_dispatch ();
  return tc_standing_compute (fixture->store, game);
}

static void
test_position (void)
{
  g_autoptr (TcStoreFixture) fixture = create_fixture ();
  TcStanding standing;

  add_game (fixture, BOARD, 100, 0);
  add_game (fixture, BOARD, 300, 0);
  add_game (fixture, BOARD, 900, TC_ASSIST_UNDO);
  add_game (fixture, BOARD, 900, TC_ASSIST_AUTOPLAY);
  add_game (fixture, OTHER_SIZE_BOARD, 900, 0);

  standing = compute_standing (fixture, 200, 0);
  g_assert_cmpuint (standing.position, ==, 2);
  g_assert_cmpuint (standing.game_count, ==, 3);
  g_assert_false (standing.is_best);

  /* A tie shares the position, and is no new best score. */
  standing = compute_standing (fixture, 300, 0);
  g_assert_cmpuint (standing.position, ==, 1);
  g_assert_false (standing.is_best);

  g_assert_true (compute_standing (fixture, 304, 0).is_best);

  standing = compute_standing (fixture, 1000, TC_ASSIST_AUTOPLAY);
  g_assert_cmpint (standing.ranking, ==, TC_RANKING_NONE);
  g_assert_cmpuint (standing.position, ==, 0);
  g_assert_false (standing.is_best);
}

static void
test_reset_excludes_earlier_games (void)
{
  g_autoptr (TcStoreFixture) fixture = create_fixture ();
  TcStanding standing;

  add_game (fixture, BOARD, 300, 0);
  tc_game_store_reset_records (fixture->store);
  standing = compute_standing (fixture, 100, 0);
  g_assert_cmpuint (standing.game_count, ==, 1);
  g_assert_true (standing.is_best);
}

static void
test_best_score (void)
{
  g_autoptr (TcStoreFixture) fixture = create_fixture ();
  g_autoptr (TcGame) unassisted = play_game (fixture, BOARD, 200, 0);
  g_autoptr (TcGame) assisted = play_game (fixture, BOARD, 100, TC_ASSIST_UNDO);

  g_assert_cmpuint (tc_standing_get_best_score (fixture->store, assisted), ==, 200);
  add_game (fixture, BOARD, 300, TC_ASSIST_HINT);
  g_assert_cmpuint (tc_standing_get_best_score (fixture->store, assisted), ==, 300);
  g_assert_cmpuint (tc_standing_get_best_score (fixture->store, unassisted), ==, 200);
}

static void
test_top_rank (void)
{
  g_autoptr (TcStoreFixture) fixture = create_fixture ();
  g_autoptr (TcGame) game = play_game (fixture, "16,0,0/0,0,0/0,0,0", 0, 0);

  add_game (fixture, "32,0,0/0,0,0/0,0,0", 0, TC_ASSIST_UNDO);
  add_game (fixture, "8,0,0/0,0,0/0,0,0", 0, 0);
  add_game (fixture, "64,0,0/0,0,0/0,0,0", 0, TC_ASSIST_POSITION);
  add_game (fixture, "128,0,0/0,0,0/0,0,0", 0, TC_ASSIST_AUTOPLAY);
  add_game (fixture, "256,0/0,0", 0, 0);
  g_assert_cmpuint (tc_rank_get_value (tc_standing_get_top_rank (fixture->store, game)), ==, 32);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/standing/position", test_position);
  g_test_add_func ("/standing/reset-excludes-earlier-games", test_reset_excludes_earlier_games);
  g_test_add_func ("/standing/best-score", test_best_score);
  g_test_add_func ("/standing/top-rank", test_top_rank);
  return g_test_run ();
}
