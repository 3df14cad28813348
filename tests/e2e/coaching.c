#include "e2e/app-fixture.h"
#include "model/coach/teaching/drill.h"

#define SIZE ((TcSize){ 4, 4 })

static void
resume_board (TcAppFixture *fixture, const char *board)
{
  tc_app_fixture_resume_game (
      fixture, tc_game_new_from_position (&(TcPosition){ tc_test_parse_board (board) }, 1));
}

static void
test_hint_takes_win (TcAppFixture *fixture, gconstpointer data)
{
  resume_board (fixture, "4,2,0/8,0,0/128,128,4");
  tc_app_fixture_press_keys (fixture, "Control_L+i");
  tc_app_fixture_wait_for_announcement (fixture, "Left makes 256 and wins.");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Left makes 256 and wins.");
}

static void
test_guard (TcAppFixture *fixture, gconstpointer data)
{
  resume_board (fixture, "2,8,4,2/2,4,16,4/128,8,64,2/4,256,8,16");
  tc_app_fixture_press_keys (fixture, "Control_L+u");

  /* Once a hint has arrived, the weights are loaded for the guard too. */
  tc_app_fixture_press_keys (fixture, "Control_L+i");
  tc_app_fixture_wait_for_announcement (fixture, "*Play Down*");

  tc_app_fixture_press_keys (fixture, "Up");
  tc_app_fixture_wait_for_announcement (fixture, "Up could lose the game. * risk * Enter *");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Play Anyway");
  tc_app_fixture_wait_for_game (fixture);

  tc_app_fixture_press_keys (fixture, "Return");
  tc_game_play (fixture->game, TC_DIRECTION_UP, NULL);
  tc_app_fixture_wait_for_announcement (fixture, "Up. Merged 4.*");
}

static void
open_review_of_lost_game (TcAppFixture *fixture)
{
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (SIZE, 1, 40));
  tc_app_fixture_finish_game (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+r");
  tc_app_fixture_wait_for_announcement (fixture, "*Accuracy *%: *");
}

static void
test_review_and_retry (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) lost = NULL;
  TcPosition turning_point;

  open_review_of_lost_game (fixture);
  lost = tc_game_copy (fixture->game);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LIST_ITEM, "Move *: Your board was never *");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LIST_ITEM, "Move *: * was better than *");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Try Again from Move *");

  /* The first row, a habit, has the focus. */
  tc_app_fixture_press_keys (fixture, "Return");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "* blunder* · *");
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "All Moves");

  tc_app_fixture_press_keys (fixture, "Control_L+Return");
  tc_app_fixture_wait_for_announcement (fixture, "*Trying again from move *");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_cmpuint (tc_game_get_cursor (fixture->game), <, tc_game_get_cursor (lost));
  turning_point = tc_game_compute_position (lost, tc_game_get_cursor (fixture->game));
  tc_app_fixture_wait_for_board (fixture, &turning_point.board);

  tc_app_fixture_finish_game (fixture);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "This try lasted *");
  g_assert_true (tc_app_fixture_has_archived_game (fixture, lost));
}

/* Drills are added shortly after a review appears. */
static gboolean
opens_with_own_drill (TcAppFixture *fixture)
{
  gboolean is_own;

  tc_app_fixture_press_keys (fixture, "Control_L+l");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Show Answer");
  is_own = tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "From Your Own Game");
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Hint");
  return is_own;
}

static void
test_own_drills_and_progress (TcAppFixture *fixture, gconstpointer data)
{
  open_review_of_lost_game (fixture);
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_wait_until (opens_with_own_drill (fixture));

  tc_app_fixture_press_keys (fixture, "Control_L+t");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Accuracy in the Last 1 Game");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Costliest Habit: *");
}

static void
solve_drill (TcAppFixture *fixture, guint index, const char *feedback)
{
  const TcDrill drill = tc_course_get_drill (index);

  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Show Answer");
  for (guint i = 0; i < drill.move_count; i++)
    tc_app_fixture_press_keys (fixture, tc_direction_get_key_name (drill.answers[i]));
  tc_app_fixture_wait_for_announcement (fixture, feedback);
  tc_app_fixture_press_keys (fixture, "Return");
}

static void
test_missed_drill_comes_back (TcAppFixture *fixture, gconstpointer data)
{
  const TcDrill missed = tc_course_get_drill (1);

  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  tc_app_fixture_press_keys (fixture, "Control_L+l");
  tc_app_fixture_wait_for_announcement (fixture, "*Find the move that keeps * Row 1: *");
  solve_drill (fixture, 0, "*Correct.*");
  tc_app_fixture_wait_for_board (fixture, &missed.board);
  tc_app_fixture_press_keys (fixture, "Control_L+i");
  tc_app_fixture_wait_for_announcement (fixture, "*The answer is *");
  tc_program_end (&fixture->program, SIGTERM);

  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_game (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+l");
  for (guint index = 1; index <= 6; index++)
    solve_drill (fixture, index, "*Correct.*");
  tc_app_fixture_wait_for_announcement (fixture,
                                        "*6 of 6 drills * 1 that you missed will come back*");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "More Drills");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/coaching/hint", test_hint_takes_win, NULL);
  tc_app_fixture_add_test ("/coaching/guard", test_guard, NULL);
  tc_app_fixture_add_test ("/coaching/review", test_review_and_retry, NULL);
  tc_app_fixture_add_test ("/coaching/own-games", test_own_drills_and_progress, NULL);
  tc_app_fixture_add_test ("/coaching/drills", test_missed_drill_comes_back, NULL);
  return g_test_run ();
}
