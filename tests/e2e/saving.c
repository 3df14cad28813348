/* No way of quitting, starting or opening a game loses the one in progress. */

#include <fcntl.h>
#include <unistd.h>

#include "e2e/app-fixture.h"

#define SIZE ((TcSize){ 4, 4 })
#define SAVE TC_GAMES_DIRECTORY "/4x4.2048"

static void
start (TcAppFixture *fixture)
{
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (SIZE, 3, 10));
}

static void
restart (TcAppFixture *fixture)
{
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_first_start (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  tc_app_fixture_play_moves (fixture, 3);
  tc_app_fixture_wait_for_game (fixture);
}

/* Each end comes before the last move's save is due. */
static void
test_quitting (TcAppFixture *fixture, gconstpointer data)
{
  start (fixture);
  tc_app_fixture_play_moves (fixture, 10);
  tc_desktop_press (fixture->desktop, "Control_L+q");
  tc_program_end (&fixture->program, 0);
  restart (fixture);

  tc_app_fixture_play_moves (fixture, 10);
  tc_program_close (&fixture->program, fixture->program.window);
  tc_program_end (&fixture->program, 0);
  restart (fixture);

  tc_app_fixture_play_moves (fixture, 10);
  tc_app_fixture_press_keys (fixture, "Control_L+z Control_L+z");
  tc_game_seek (fixture->game, tc_game_get_cursor (fixture->game) - 2);
  tc_program_end (&fixture->program, SIGTERM);
  restart (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+Shift_L+z");
  tc_game_seek (fixture->game, tc_game_get_cursor (fixture->game) + 1);
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_quitting_under_a_dialog (TcAppFixture *fixture, gconstpointer data)
{
  start (fixture);
  tc_app_fixture_play_moves (fixture, 2);
  tc_app_fixture_press_keys (fixture, "Control_L+s");
  tc_wait_until (tc_program_find_dialog (&fixture->program) != None);
  tc_program_end (&fixture->program, SIGTERM);
  restart (fixture);
}

static void
test_new_game_then_undo (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) old = NULL;

  start (fixture);
  tc_app_fixture_play_moves (fixture, 3);
  old = tc_game_copy (fixture->game);
  tc_app_fixture_press_keys (fixture, "Control_L+n");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_cmpuint (tc_game_get_move_count (fixture->game), ==, 0);

  tc_program_end (&fixture->program, SIGKILL);
  restart (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+z");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_true (tc_game_moves_equal (fixture->game, old));
  tc_app_fixture_wait_for_game (fixture);
}

static void
assert_file (TcAppFixture *fixture, const char *path, const char *expected, gsize length)
{
  g_autofree char *whole_path = tc_desktop_path (fixture->desktop, path);
  g_autofree char *text = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (whole_path, &text, &size, NULL));
  g_assert_cmpmem (text, size, expected, length);
}

static void
test_damaged_saves (TcAppFixture *fixture, gconstpointer data)
{
  static const char zeros[4096];
  static const struct
  {
    const char *text;
    gsize length;
  } saves[] = { { "not a game\n", 11 }, { "", 0 }, { zeros, sizeof zeros } };

  tc_desktop_write (fixture->desktop, TC_GAMES_DIRECTORY "/stray", "stray", -1);
  tc_desktop_write (fixture->desktop, TC_HISTORY_DIRECTORY "/7.2048", "stray", -1);
  for (guint i = 0; i < G_N_ELEMENTS (saves); i++)
    {
      g_autofree char *aside = g_strdup_printf (SAVE ".damaged-%u", i + 1);
      g_autofree char *message = g_strdup_printf ("*4x4.2048.damaged-%u*", i + 1);

      tc_desktop_write (fixture->desktop, SAVE, saves[i].text, saves[i].length);
      tc_app_fixture_start (fixture, "");
      tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, message);
      tc_app_fixture_wait_for_new_game (fixture, SIZE);
      tc_app_fixture_play_moves (fixture, 2);
      tc_app_fixture_wait_for_game (fixture);
      tc_app_fixture_press_keys (fixture, "Control_L+h");
      tc_program_end (&fixture->program, SIGTERM);
      assert_file (fixture, aside, saves[i].text, saves[i].length);
    }
  assert_file (fixture, TC_GAMES_DIRECTORY "/stray", "stray", strlen ("stray"));
  assert_file (fixture, TC_HISTORY_DIRECTORY "/7.2048", "stray", strlen ("stray"));
}

static Window
get_focus (Display *display)
{
  Window focus;
  int revert;

  XGetInputFocus (display, &focus, &revert);
  return focus;
}

static void
test_second_launch (TcAppFixture *fixture, gconstpointer data)
{
  Display *display = fixture->desktop->display;

  start (fixture);
  XSetInputFocus (display, None, RevertToNone, CurrentTime);
  XSync (display, False);
  tc_app_fixture_launch_again (fixture, "");
  tc_wait_until (get_focus (display) != None);
  g_assert_cmpuint (tc_program_find_dialog (&fixture->program), ==, None);
  tc_app_fixture_play_moves (fixture, 2);
  tc_app_fixture_wait_for_game (fixture);
}

static void
open_file (TcAppFixture *fixture, const char *name)
{
  g_autoptr (TcGame) old = tc_game_copy (fixture->game);

  tc_app_fixture_launch_again (fixture, name);
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  tc_app_fixture_wait_for_game (fixture);
  g_assert_true (tc_app_fixture_has_archived_game (fixture, old));
}

static void
test_opening_files (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) mailed = tc_test_create_random_game (SIZE, 4, 30);

  tc_app_fixture_write_game (fixture, "mailed.2048", mailed);
  tc_desktop_write (fixture->desktop, "saved", "4 4\n0 0 0 0\n0 0 8 0\n0 0 0 2\n64 4 2 0\n340\n",
                    -1);
  tc_desktop_write (fixture->desktop, "empty.2048", "", -1);
  start (fixture);

  open_file (fixture, "mailed.2048");
  g_assert_true (tc_game_moves_equal (fixture->game, mailed));

  open_file (fixture, "saved");
  tc_assert_board (tc_game_get_board (fixture->game), "0,0,0,0/0,0,8,0/0,0,0,2/64,4,2,0");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "340");

  tc_app_fixture_press_keys (fixture, "Control_L+z");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_true (tc_game_moves_equal (fixture->game, mailed));

  tc_app_fixture_launch_again (fixture, "empty.2048");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Could not open “empty.2048”*");
  tc_app_fixture_wait_for_game (fixture);
}

/* The file is read while the game in progress is still on its way from the disk. */
static void
test_starting_with_a_file (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) own = tc_test_create_random_game (SIZE, 3, 10);

  fixture->game = tc_test_create_random_game (SIZE, 4, 30);
  tc_app_fixture_write_game (fixture, SAVE, own);
  tc_app_fixture_write_game (fixture, "mailed.2048", fixture->game);
  tc_app_fixture_start (fixture, "mailed.2048");
  tc_app_fixture_wait_for_game (fixture);
  g_assert_true (tc_app_fixture_has_archived_game (fixture, own));
}

/* The store's lock delays loading, as a very long game does. */
static void
test_commands_queue_while_loading (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *lock_path = tc_desktop_path (fixture->desktop, ".local/share/tilecade/lock");
  int lock_fd;

  fixture->game = tc_test_create_random_game (SIZE, 3, 10);
  tc_app_fixture_write_game (fixture, SAVE, fixture->game);
  lock_fd = open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  g_assert_no_errno (lockf (lock_fd, F_LOCK, 0));

  tc_app_fixture_start (fixture, "");
  tc_app_fixture_press_keys (fixture, "Control_L+z Control_L+z");
  tc_game_seek (fixture->game, 8);
  tc_app_fixture_play_moves (fixture, 1);
  close (lock_fd);
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_undo_import_of_another_size (TcAppFixture *fixture, gconstpointer data)
{
  const TcBoard imported = tc_test_parse_board ("2,0,0/0,4,0/0,0,8");

  tc_desktop_write (fixture->desktop, "board.txt", "2,0,0/0,4,0/0,0,8", -1);
  start (fixture);
  tc_app_fixture_launch_again (fixture, "board.txt");
  tc_app_fixture_wait_for_board (fixture, &imported);

  /* The toast's button is the last one with this name. */
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo");
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
}

static guint64
read_best_score (TcAppFixture *fixture)
{
  g_autofree char *text = tc_app_fixture_read_setting (fixture, "2048", "best-scores");
  g_autoptr (GVariant) scores = g_variant_parse (G_VARIANT_TYPE ("a{st}"), text, NULL, NULL, NULL);
  guint64 score = 0;

  g_variant_lookup (scores, "4x4", "t", &score);
  return score;
}

/* Two session buses, as with two logins. The process with the lower score exits last. */
static void
test_two_processes_share_data_directory (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcDesktop) desktop = tc_desktop_new ((TcDesktopOptions){ .accessibility = TRUE });
  g_autoptr (GString) speech = g_string_new (NULL);
  g_autoptr (TcGame) second_game = tc_game_new (SIZE, 5), saved = NULL;
  TcAppFixture second = { .desktop = desktop, .speech = speech, .game = second_game };

  start (fixture);
  tc_desktop_setenv (desktop, "HOME", fixture->desktop->home);
  tc_app_fixture_start (&second, "--seed=5");
  tc_app_fixture_play_moves (&second, 5);
  tc_app_fixture_wait_for_board (&second, tc_game_get_board (second_game));
  tc_app_fixture_play_moves (fixture, 20);
  tc_app_fixture_wait_for_game (fixture);
  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_play_moves (&second, 5);
  tc_program_end (&second.program, SIGTERM);

  saved = tc_app_fixture_read_save (fixture, SIZE);
  g_assert_true (tc_game_moves_equal (saved, fixture->game));
  g_assert_true (tc_app_fixture_has_archived_game (fixture, second_game));
  g_assert_cmpuint (tc_game_get_score (second_game), <, tc_game_get_score (saved));
  g_assert_cmpuint (read_best_score (fixture), ==, tc_game_get_score (saved));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/saving/first-start", test_first_start, NULL);
  tc_app_fixture_add_test ("/saving/quitting", test_quitting, NULL);
  tc_app_fixture_add_test ("/saving/quitting-under-a-dialog", test_quitting_under_a_dialog, NULL);
  tc_app_fixture_add_test ("/saving/new-game-then-undo", test_new_game_then_undo, NULL);
  tc_app_fixture_add_test ("/saving/damaged-saves", test_damaged_saves, NULL);
  tc_app_fixture_add_test ("/saving/second-launch", test_second_launch, NULL);
  tc_app_fixture_add_test ("/saving/opening-files", test_opening_files, NULL);
  tc_app_fixture_add_test ("/saving/starting-with-a-file", test_starting_with_a_file, NULL);
  tc_app_fixture_add_test ("/saving/commands-queue-while-loading",
                           test_commands_queue_while_loading, NULL);
  tc_app_fixture_add_test ("/saving/undo-import-of-another-size", test_undo_import_of_another_size,
                           NULL);
  tc_app_fixture_add_test ("/saving/two-processes-share-data-directory",
                           test_two_processes_share_data_directory, NULL);
  return g_test_run ();
}
