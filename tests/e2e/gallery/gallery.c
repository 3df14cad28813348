/* Drawing Basics and How It Works in the real window. */

#include "e2e/app-fixture.h"

static void
test_search (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "--scene=basics");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "ctx.fill();*cairo_fill (cr);");

  tc_app_fixture_press_keys (fixture, "Control_L+f");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Fill and Stroke");
  tc_app_fixture_press_keys (fixture, "a r c t o Return");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "*static void*add_arc_to (*");

  /* The arrow keys step again, and do not reopen the search. */
  tc_app_fixture_wait_for_focus (fixture, ATSPI_ROLE_PANEL, "Drawing Basics");
  tc_app_fixture_press_keys (fixture, "Left");
  tc_app_fixture_wait_for_announcement (fixture, "*Rounded Corners, step 7 of 8.*");
}

static void
test_code_and_lesson (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "--scene=blocks");
  tc_app_fixture_press_keys (fixture, "F1");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Show the Code");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_TEXT, "Code");

  tc_app_fixture_press_keys (fixture, "Escape");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Learn to Build This");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "One loop moves a whole array*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/gallery/search", test_search, NULL);
  tc_app_fixture_add_test ("/gallery/code-and-lesson", test_code_and_lesson, NULL);
  return g_test_run ();
}
