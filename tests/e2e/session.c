/* How the program meets the desktop session: arguments, D-Bus, signals and settings. */

#include "e2e/app-fixture.h"

static void
test_file_name_with_colon (TcAppFixture *fixture, gconstpointer data)
{
  fixture->game = tc_test_create_random_game ((TcSize){ 3, 3 }, 1, 5);
  tc_app_fixture_write_game (fixture, "game-12:30.2048", fixture->game);
  tc_app_fixture_start (fixture, "game-12:30.2048");
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
}

static void
test_open_two_files (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GError) error = NULL;

  tc_app_fixture_start (fixture, "");
  reply = g_dbus_connection_call_sync (
      fixture->desktop->bus, TC_APP_ID, TC_APP_PATH, "org.freedesktop.Application", "Open",
      g_variant_new_parsed ("(['file:///a.2048', 'file:///b.2048'], @a{sv} {})"), NULL,
      G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, &error);
  g_assert_no_error (error);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "2 files were given*");
}

static void
test_nohup (TcAppFixture *fixture, gconstpointer data)
{
  fixture->program =
      tc_program_start (fixture->desktop, (const char *[]){ "nohup", g_getenv ("TILECADE"), NULL });
  tc_app_fixture_wait_for_new_game (fixture, (TcSize){ 4, 4 });
  g_assert_no_errno (kill (fixture->program.pid, SIGHUP));
  for (int i = 0; i < 2; i++)
    {
      tc_app_fixture_play_moves (fixture, 1);
      tc_app_fixture_wait_for_game (fixture);
    }
}

static gboolean
has_setting (TcAppFixture *fixture, const char *scene, const char *key, const char *expected)
{
  g_autofree char *value = tc_app_fixture_read_setting (fixture, scene, key);

  return g_strcmp0 (value, expected) == 0;
}

/* A program whose display goes away exits as abruptly as a killed one. */
static void
test_state_is_stored_before_exit (TcAppFixture *fixture, gconstpointer data)
{
  XWindowAttributes window;

  tc_app_fixture_start (fixture, "");
  tc_program_resize (&fixture->program, 600, 500);
  tc_app_fixture_press_keys (fixture, "Control_L+2");
  tc_wait_until (has_setting (fixture, NULL, "scene", "'wild-tile'")
                 && has_setting (fixture, NULL, "window-width", "600"));
  tc_program_end (&fixture->program, SIGKILL);

  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_focus (fixture, ATSPI_ROLE_PANEL, "Wild Tile");
  XGetWindowAttributes (fixture->desktop->display, fixture->program.window, &window);
  g_assert_cmpint (window.width, ==, 600);
  g_assert_cmpint (window.height, ==, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/session/file-name-with-colon", test_file_name_with_colon, NULL);
  tc_app_fixture_add_test ("/session/open-two-files", test_open_two_files, NULL);
  tc_app_fixture_add_test ("/session/nohup", test_nohup, NULL);
  tc_app_fixture_add_test ("/session/state-is-stored-before-exit", test_state_is_stored_before_exit,
                           NULL);
  return g_test_run ();
}
