/* Space reaches the scene after any use of the controls around it. */

#include "e2e/app-fixture.h"

static void
test_after_menu (TcAppFixture *fixture, gconstpointer data)
{
  static const char *const menus[][2] = { { "F10", "Preferences" }, { "Control_L+m", "Games" } };

  tc_app_fixture_start (fixture, "--scene=balls");
  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      tc_app_fixture_press_keys (fixture, menus[i][0]);
      tc_app_fixture_wait_for_widget (fixture, TC_ANY_ROLE, menus[i][1]);
      tc_app_fixture_press_keys (fixture, "Escape space");
      tc_app_fixture_wait_for_announcement (fixture, "Scattered");
    }
}

static void
test_after_control_hides (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game ((TcSize){ 4, 4 }, 1, 20));
  tc_app_fixture_press_keys (fixture, "Control_L+p");
  tc_app_fixture_click (fixture, ATSPI_ROLE_SLIDER, "Speed");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Back to My Game");
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
  tc_app_fixture_wait_for_focus (fixture, ATSPI_ROLE_PANEL, "2048");

  tc_app_fixture_press_keys (fixture, "space");
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_in_replay (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_game_new ((TcSize){ 3, 3 }, 1));
  tc_app_fixture_finish_game (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_click (fixture, ATSPI_ROLE_LIST_ITEM, "*moves*");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_SLIDER, "Move");

  tc_app_fixture_press_keys (fixture, "Home space");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Move ?? of *");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "Accuracy *"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/focus/after-menu", test_after_menu, NULL);
  tc_app_fixture_add_test ("/focus/after-control-hides", test_after_control_hides, NULL);
  tc_app_fixture_add_test ("/focus/in-replay", test_in_replay, NULL);
  return g_test_run ();
}
