/* The daily board, on dates that libfaketime supplies. */

#include "model/2048/daily.h"
#include "e2e/app-fixture.h"

/* libfaketime reads the file at each call, so the date can change while the program runs. */
static void
set_june_date (TcAppFixture *fixture, GDateYear year, GDateDay day)
{
  g_autofree char *stamp = g_strdup_printf ("@%u-06-%02u 12:00:00\n", year, day);

  tc_desktop_write (fixture->desktop, "date", stamp, -1);
}

static void
start_with_fake_date (TcAppFixture *fixture, GDateYear year, GDateDay day)
{
  g_autofree char *path = tc_desktop_path (fixture->desktop, "date");
  g_autofree char *library = NULL;
  g_autoptr (GError) error = NULL;

  g_spawn_command_line_sync ("faketime -m now printenv LD_PRELOAD", &library, NULL, NULL, &error);
  g_assert_no_error (error);
  tc_desktop_setenv (fixture->desktop, "LD_PRELOAD", g_strchomp (library));
  tc_desktop_setenv (fixture->desktop, "FAKETIME_TIMESTAMP_FILE", path);
  tc_desktop_setenv (fixture->desktop, "FAKETIME_NO_CACHE", "1");
  tc_desktop_setenv (fixture->desktop, "FAKETIME_DONT_FAKE_MONOTONIC", "1");
  tc_desktop_setenv (fixture->desktop, "ASAN_OPTIONS", "detect_leaks=0:verify_asan_link_order=0");
  set_june_date (fixture, year, day);
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (TC_DAILY_SIZE, 1, 10));
}

static void
expect_new_daily_board (TcAppFixture *fixture, GDateYear year, GDateDay day)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, day, G_DATE_JUNE, year);
  tc_game_free (fixture->game);
  fixture->game = tc_daily_new (g_date_get_julian (&date));
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
}

static void
play_moves (TcAppFixture *fixture, guint move_count)
{
  tc_app_fixture_play_moves (fixture, move_count);
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
}

static void
test_three_days (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) regular = NULL;

  start_with_fake_date (fixture, 2030, 10);
  regular = tc_game_copy (fixture->game);
  for (GDateDay day = 10; day <= 12; day++)
    {
      set_june_date (fixture, 2030, day);
      tc_app_fixture_press_keys (fixture, "Control_L+d");
      expect_new_daily_board (fixture, 2030, day);
      play_moves (fixture, 3);
    }

  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Daily Board");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Wednesday, June 12");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "3 days in a row");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Back to My Game");
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (regular));
}

static void
test_past_board_is_late (TcAppFixture *fixture, gconstpointer data)
{
  start_with_fake_date (fixture, 2030, 10);
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Daily Board");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Friday, June 7*");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Play");
  expect_new_daily_board (fixture, 2030, 7);
  play_moves (fixture, 2);

  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Daily Board");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Friday, June 7*Played late*");
}

static void
test_date_jumps (TcAppFixture *fixture, gconstpointer data)
{
  static const GDateYear years[] = { 2030, 2099, 1971, 2031 };
  g_autoptr (GPtrArray) history = NULL;

  start_with_fake_date (fixture, 2020, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (years); i++)
    {
      set_june_date (fixture, years[i], 1);
      tc_app_fixture_play_moves (fixture, 1);
      tc_app_fixture_press_keys (fixture, "Control_L+d");
      expect_new_daily_board (fixture, years[i], 1);
    }

  tc_app_fixture_press_keys (fixture, "Control_L+t Escape Control_L+h");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LIST_ITEM, "*/31 · *Daily Board*");
  history = tc_app_fixture_read_history (fixture);
  g_assert_cmpuint (history->len, ==, G_N_ELEMENTS (years) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/daily/three-days", test_three_days, NULL);
  tc_app_fixture_add_test ("/daily/past-board-is-late", test_past_board_is_late, NULL);
  tc_app_fixture_add_test ("/daily/date-jumps", test_date_jumps, NULL);
  return g_test_run ();
}
