/* Winning, losing and the records that follow. */

#include "e2e/app-fixture.h"
#include "paint/locale-format.h"

#define WINNABLE "128,128,0/0,0,0/0,0,0"

static void
assert_no_win_until (TcAppFixture *fixture, const char *pattern)
{
  g_autofree char *words = tc_app_fixture_collect_announcements (fixture, pattern);

  g_assert_null (strstr (words, "You win"));
}

static void
test_win_is_announced_once (TcAppFixture *fixture, gconstpointer data)
{
  const TcPosition start = { tc_test_parse_board (WINNABLE) };

  tc_app_fixture_resume_game (fixture, tc_game_new_from_position (&start, 1));
  tc_app_fixture_press_keys (fixture, "Left Down space Right Return");
  tc_game_play (fixture->game, TC_DIRECTION_LEFT, NULL);
  tc_app_fixture_wait_for_announcement (fixture, "Left. Merged 256. *You win!");
  tc_app_fixture_wait_for_game (fixture);

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Keep Going");
  tc_app_fixture_press_keys (fixture, "Right");
  tc_game_play (fixture->game, TC_DIRECTION_RIGHT, NULL);
  assert_no_win_until (fixture, "Right. *");

  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_game (fixture);
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Keep Going"));
  tc_app_fixture_press_keys (fixture, "Down");
  assert_no_win_until (fixture, "Down. *");

  tc_app_fixture_launch_again (fixture, "--board=" WINNABLE);
  tc_app_fixture_press_keys (fixture, "Left");
  tc_app_fixture_wait_for_announcement (fixture, "*You win!");
}

static void
test_losing_twice_is_one_record (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) history = NULL;

  tc_app_fixture_resume_game (fixture, tc_game_new ((TcSize){ 3, 3 }, 1));
  tc_app_fixture_finish_game (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+z");
  tc_game_seek (fixture->game, tc_game_get_cursor (fixture->game) - 1);
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
  tc_app_fixture_finish_game (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+n");
  tc_program_end (&fixture->program, SIGTERM);
  history = tc_app_fixture_read_history (fixture);
  g_assert_cmpuint (history->len, ==, 1);
}

static void
test_sizes_have_their_own_records (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) small = tc_test_create_random_game ((TcSize){ 4, 4 }, 1, 10);
  g_autofree char *text = NULL;
  g_autoptr (GVariant) bests = NULL;
  guint64 best;

  tc_app_fixture_resume_game (fixture, tc_game_copy (small));
  tc_app_fixture_press_keys (fixture, "F10");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_MENU_ITEM, "5 × 5");
  tc_app_fixture_wait_for_new_game (fixture, (TcSize){ 5, 5 });
  tc_app_fixture_play_moves (fixture, 40);
  tc_app_fixture_wait_for_game (fixture);
  tc_program_end (&fixture->program, SIGTERM);
  g_assert_cmpuint (tc_game_get_score (fixture->game), >, tc_game_get_score (small));

  text = tc_app_fixture_read_setting (fixture, "2048", "best-scores");
  bests = g_variant_parse (G_VARIANT_TYPE ("a{st}"), text, NULL, NULL, NULL);
  g_assert_true (g_variant_lookup (bests, "4x4", "t", &best));
  g_assert_cmpuint (best, ==, tc_game_get_score (small));
  g_assert_true (g_variant_lookup (bests, "5x5", "t", &best));
  g_assert_cmpuint (best, ==, tc_game_get_score (fixture->game));

  tc_app_fixture_wait_for_new_game (fixture, tc_game_get_size (small));
  g_assert_true (tc_game_moves_equal (fixture->game, small));
}

static void
test_loss_with_a_new_best (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *pattern = NULL, *score = NULL;

  tc_app_fixture_resume_game (fixture, tc_test_create_random_game ((TcSize){ 3, 3 }, 1, 5));
  tc_app_fixture_launch_again (fixture, "--seed=2");
  tc_app_fixture_wait_for_new_game (fixture, (TcSize){ 3, 3 });
  tc_app_fixture_finish_game (fixture);

  score = tc_format_count (tc_game_get_score (fixture->game));
  pattern = g_strdup_printf ("*Score %s*", score);
  tc_app_fixture_wait_for_announcement (fixture, pattern);
  tc_app_fixture_wait_for_announcement (fixture, "New best");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Review");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Keep Going"));

  /* The copied result deals the same game. */
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Copy Result");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Result copied");
  tc_app_fixture_press_keys (fixture, "Control_L+v");
  tc_game_seek (fixture->game, 0);
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
}

static void
test_introduction_ends (TcAppFixture *fixture, gconstpointer data)
{
  static const char goal[] = "Merge equal tiles to make 2,048";

  tc_app_fixture_start (fixture, "--seed=1");
  fixture->game = tc_game_new ((TcSize){ 4, 4 }, 1);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, goal);
  tc_app_fixture_play_moves (fixture, 5);
  tc_app_fixture_wait_for_game (fixture);
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, goal));

  tc_app_fixture_press_keys (fixture, "Control_L+n");
  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_TABLE, "*");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, goal));
}

static void
answer_hint_question (TcAppFixture *fixture, const char *key)
{
  TcProgram dialog = fixture->program;

  tc_app_fixture_press_keys (fixture, "Control_L+i");
  tc_wait_until ((dialog.window = tc_program_find_dialog (&fixture->program)) != None);
  tc_program_focus (&dialog);
  tc_app_fixture_press_keys (fixture, key);
  tc_wait_until (tc_program_find_dialog (&fixture->program) == None);
  tc_program_focus (&fixture->program);
}

static guint
read_assist_flags (TcAppFixture *fixture)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (fixture, tc_game_get_size (fixture->game));

  return tc_game_get_info (saved)->assist_flags;
}

static void
test_first_hint_can_be_declined (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "--seed=1");
  fixture->game = tc_game_new ((TcSize){ 4, 4 }, 1);
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));

  answer_hint_question (fixture, "Escape");
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
  g_assert_cmpuint (read_assist_flags (fixture), ==, 0);

  answer_hint_question (fixture, "Return");
  tc_wait_until (read_assist_flags (fixture) == TC_ASSIST_HINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/outcome/win-is-announced-once", test_win_is_announced_once, NULL);
  tc_app_fixture_add_test ("/outcome/losing-twice-is-one-record", test_losing_twice_is_one_record,
                           NULL);
  tc_app_fixture_add_test ("/outcome/sizes-have-their-own-records",
                           test_sizes_have_their_own_records, NULL);
  tc_app_fixture_add_test ("/outcome/loss-with-a-new-best", test_loss_with_a_new_best, NULL);
  tc_app_fixture_add_test ("/outcome/introduction-ends", test_introduction_ends, NULL);
  tc_app_fixture_add_test ("/outcome/first-hint-can-be-declined", test_first_hint_can_be_declined,
                           NULL);
  return g_test_run ();
}
