/* Power-up games in the controller and the store. */

#include "core/store/best-scores.h"
#include "core/store/store-fixture.h"

#define SIZE ((TcSize){ 3, 3 })
#define CLASSIC_SLOT ((TcSlot){ TC_SLOT_CLASSIC, SIZE })
#define POWER_UPS_SLOT ((TcSlot){ TC_SLOT_POWER_UPS, SIZE })
#define BLOCKED_BOARD "2,4,2/4,2,4/2,4,2"

/* Starts the fixture with a game from `board` in progress, which holds two undos and a swap. */
static TcStoreFixture *
resume_game (const char *board)
{
  TcStoreFixture *fixture = tc_store_fixture_new ("home", 1);
  g_autofree char *path = tc_store_fixture_build_path (fixture, "games/power-ups-3x3.2048");
  g_autoptr (TcGame) game = tc_game_new_from_position (
      &(TcPosition){ tc_test_parse_board (board), .mode = TC_MODE_POWER_UPS, .held = { 0, 2, 1 } },
      1);

  tc_game_edit_info (game)->id = 1;
  tc_test_write_game (path, game);
  tc_store_fixture_start (fixture, SIZE);
  tc_game_controller_switch_slot (fixture->controller, POWER_UPS_SLOT);
  tc_store_fixture_dispatch ();
  return fixture;
}

static guint
count_undos (TcStoreFixture *fixture)
{
  return tc_game_get_position (tc_store_fixture_get_game (fixture))->held[TC_MOVE_UNDO];
}

static void
test_undo_spends_a_power_up (void)
{
  g_autoptr (TcStoreFixture) fixture = resume_game ("2,2,0/0,0,0/0,0,4");

  tc_store_fixture_play (fixture, 4);
  tc_game_controller_undo (fixture->controller, TC_SCOPE_GAME);
  g_assert_cmpuint (count_undos (fixture), ==, 2);

  for (guint i = 0; i < 3; i++)
    tc_game_controller_undo (fixture->controller, TC_SCOPE_LINKS);
  tc_game_controller_redo (fixture->controller, TC_SCOPE_LINKS);
  g_assert_cmpuint (count_undos (fixture), ==, 0);
  g_assert_cmpuint (tc_game_get_position (tc_store_fixture_get_game (fixture))->slide_count, ==, 2);
  g_assert_false (tc_game_controller_can_undo (fixture->controller));
  g_assert_false (tc_game_controller_can_redo (fixture->controller));
  g_assert_cmpint (tc_store_fixture_get_info (fixture)->assist_flags, ==, 0);

  tc_store_fixture_fire_timers ();
  tc_store_fixture_kill (fixture);
  tc_store_fixture_start (fixture, SIZE);
  tc_game_controller_switch_slot (fixture->controller, POWER_UPS_SLOT);
  g_assert_cmpuint (tc_game_get_cursor (tc_store_fixture_get_game (fixture)), ==, 6);
  g_assert_cmpuint (count_undos (fixture), ==, 0);
}

static void
test_new_game_keeps_mode (void)
{
  g_autoptr (TcStoreFixture) fixture = resume_game ("2,2,0/0,0,0/0,0,4");

  tc_store_fixture_play (fixture, 1);
  tc_game_controller_start_new_game (fixture->controller);
  g_assert_cmpint (tc_game_get_mode (tc_store_fixture_get_game (fixture)), ==, TC_MODE_POWER_UPS);
  g_assert_cmpuint (count_undos (fixture), ==, 0);

  tc_game_controller_undo (fixture->controller, TC_SCOPE_LINKS);
  g_assert_cmpuint (tc_store_fixture_get_info (fixture)->id, ==, 1);
  g_assert_cmpuint (count_undos (fixture), ==, 2);
}

static void
test_records_are_separate (void)
{
  g_autoptr (TcStoreFixture) fixture = resume_game ("2,2,0/0,0,0/0,0,4");
  TcRecordTable *records = tc_game_store_get_records (fixture->store);

  tc_store_fixture_play (fixture, 1);
  g_assert_cmpuint (tc_best_scores_get (records, TC_MODE_POWER_UPS, SIZE, TC_RANKING_UNASSISTED),
                    ==, 4);
  g_assert_cmpuint (tc_best_scores_get (records, TC_MODE_CLASSIC, SIZE, TC_RANKING_UNASSISTED), ==,
                    0);
}

static void
test_seed_repeats_across_modes (void)
{
  g_autoptr (TcStoreFixture) fixture = tc_store_fixture_new ("home", 1);

  tc_store_fixture_start (fixture, SIZE);
  tc_game_controller_deal_game (fixture->controller, POWER_UPS_SLOT, 9);
  tc_store_fixture_play (fixture, 3);
  g_assert_cmpint (tc_store_fixture_get_info (fixture)->assist_flags, ==, 0);

  tc_game_controller_deal_game (fixture->controller, CLASSIC_SLOT, 9);
  tc_store_fixture_play (fixture, 3);
  g_assert_cmpint (tc_game_get_mode (tc_store_fixture_get_game (fixture)), ==, TC_MODE_CLASSIC);
  g_assert_cmpint (tc_store_fixture_get_info (fixture)->assist_flags, ==, TC_ASSIST_REPEAT);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_IN_PROGRESS), ==, 2);
}

static void
test_giving_up_is_final (void)
{
  g_autoptr (TcStoreFixture) fixture = resume_game (BLOCKED_BOARD);
  g_autofree char *path = tc_store_fixture_build_path (fixture, "history/1.2048");
  g_autoptr (TcGame) archived = NULL;

  tc_game_controller_use_power_up (fixture->controller, (TcMove){ .kind = TC_MOVE_RESIGN });
  tc_game_controller_undo (fixture->controller, TC_SCOPE_LINKS);
  tc_game_controller_use_power_up (fixture->controller,
                                   (TcMove){ .kind = TC_MOVE_SWAP, .cells = { 0, 1 } });
  tc_store_fixture_fire_timers ();

  archived = tc_test_read_game (path);
  g_assert_true (tc_game_is_finished (archived));
  g_assert_true (tc_game_moves_equal (archived, tc_store_fixture_get_game (fixture)));
  tc_assert_board (tc_game_get_board (archived), BLOCKED_BOARD);
}

static void
test_coach_explains_blocked_board (void)
{
  g_autoptr (TcStoreFixture) fixture = resume_game (BLOCKED_BOARD);

  tc_game_controller_toggle_autoplay (fixture->controller);
  g_assert_false (tc_game_controller_is_autoplaying (fixture->controller));
  tc_assert_contains (fixture->messages->str, "does not use power-ups");

  g_string_truncate (fixture->messages, 0);
  tc_game_controller_request_hint (fixture->controller);
  tc_assert_contains (fixture->messages->str, "does not use power-ups");
  g_assert_cmpint (tc_store_fixture_get_info (fixture)->assist_flags, ==, 0);
}

static void
test_autoplay_stops_at_blocked_board (void)
{
  g_autoptr (TcStoreFixture) fixture = resume_game ("1024,2048,4096/8192,16384,32768/2,0,0");

  g_object_set (fixture->controller, "pace", 1.0, NULL);
  tc_game_controller_toggle_autoplay (fixture->controller);
  while (tc_game_controller_is_autoplaying (fixture->controller))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (tc_position_allows (tc_game_get_position (tc_store_fixture_get_game (fixture)),
                                     TC_MOVE_RESIGN));
  g_assert_cmpstr (fixture->messages->str, ==, "");
}

static void
test_slot_refuses_other_mode (void)
{
  g_autoptr (TcStoreFixture) fixture = tc_store_fixture_new ("home", 1);
  g_autofree char *path = tc_store_fixture_build_path (fixture, "games/3x3.2048");
  g_autoptr (TcGame) game = tc_game_new_with_mode (TC_MODE_POWER_UPS, SIZE, 1);

  tc_test_write_game (path, game);
  tc_store_fixture_start (fixture, SIZE);
  g_assert_cmpint (tc_game_get_mode (tc_store_fixture_get_game (fixture)), ==, TC_MODE_CLASSIC);
  tc_assert_contains (fixture->messages->str, "another mode");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/power-up-games/undo-spends-a-power-up", test_undo_spends_a_power_up);
  g_test_add_func ("/power-up-games/new-game-keeps-mode", test_new_game_keeps_mode);
  g_test_add_func ("/power-up-games/records-are-separate", test_records_are_separate);
  g_test_add_func ("/power-up-games/seed-repeats-across-modes", test_seed_repeats_across_modes);
  g_test_add_func ("/power-up-games/giving-up-is-final", test_giving_up_is_final);
  g_test_add_func ("/power-up-games/coach-explains-blocked-board",
                   test_coach_explains_blocked_board);
  g_test_add_func ("/power-up-games/autoplay-stops", test_autoplay_stops_at_blocked_board);
  g_test_add_func ("/power-up-games/slot-refuses-other-mode", test_slot_refuses_other_mode);
  return g_test_run ();
}
