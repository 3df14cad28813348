/* What the window shows, and what remains on disk, when writes fail. */

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "e2e/app-fixture.h"

#define SIZE ((TcSize){ 4, 4 })
#define SAVE_FAILED "Games cannot be saved, but you can play on"

/* GTK logs a warning when it cannot write its own files. */
static void
allow_warnings (TcAppFixture *fixture)
{
  tc_desktop_setenv (fixture->desktop, "G_DEBUG", "fatal-criticals");
}

typedef void (*FailureSetter) (TcAppFixture *fixture, gboolean failing);

/* A limit on the size of files fails each write as a full disk does, and needs no mount. */
static void
set_disk_full (TcAppFixture *fixture, gboolean full)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 16 : limit.rlim_cur;
  g_assert_no_errno (prlimit (fixture->program.pid, RLIMIT_FSIZE, &limit, NULL));
}

static void
set_directories_read_only (TcAppFixture *fixture, gboolean read_only)
{
  g_autofree char *games = tc_desktop_path (fixture->desktop, TC_GAMES_DIRECTORY);
  g_autofree char *parent = g_path_get_dirname (games);
  g_autofree char *save = g_build_filename (games, "4x4.2048", NULL);

  g_assert_no_errno (g_chmod (save, read_only ? 0400 : 0600));
  g_assert_no_errno (g_chmod (games, read_only ? 0500 : 0700));
  g_assert_no_errno (g_chmod (parent, read_only ? 0500 : 0700));
}

static void
play_while_writes_fail (TcAppFixture *fixture, FailureSetter set_failing)
{
  g_autoptr (TcGame) before = tc_test_create_random_game (SIZE, 1, 10);
  g_autoptr (TcGame) left = NULL, saved = NULL;
  g_autofree char *announcements = NULL;

  allow_warnings (fixture);
  tc_app_fixture_resume_game (fixture, tc_game_copy (before));
  set_failing (fixture, TRUE);
  tc_app_fixture_play_moves (fixture, 5);
  tc_app_fixture_wait_for_announcement (fixture, SAVE_FAILED);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, SAVE_FAILED "*");

  left = g_steal_pointer (&fixture->game);
  fixture->game = tc_game_new (SIZE, 2);
  tc_app_fixture_launch_again (fixture, "--seed=2");
  tc_app_fixture_play_moves (fixture, 5);
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
  saved = tc_app_fixture_read_save (fixture, SIZE);
  g_assert_true (tc_game_moves_equal (saved, before));

  set_failing (fixture, FALSE);
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
  g_assert_true (tc_app_fixture_has_archived_game (fixture, left));
  tc_app_fixture_press_keys (fixture, "Control_L+z");
  announcements = tc_app_fixture_collect_announcements (fixture, "Move undone");
  g_assert_null (strstr (announcements, SAVE_FAILED));
}

static void
test_full_disk (TcAppFixture *fixture, gconstpointer data)
{
  play_while_writes_fail (fixture, set_disk_full);
}

static void
test_read_only_directory (TcAppFixture *fixture, gconstpointer data)
{
  /* Root's programs obey permissions once they start without this capability. */
  if (geteuid () == 0 && prctl (PR_CAPBSET_READ, CAP_DAC_OVERRIDE) == 1
      && prctl (PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0)
    g_test_skip ("No directory is read-only to this root");
  else
    play_while_writes_fail (fixture, set_directories_read_only);
}

static void
start_with_unsaved_moves (TcAppFixture *fixture)
{
  allow_warnings (fixture);
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (SIZE, 1, 10));
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
  set_disk_full (fixture, TRUE);
  tc_app_fixture_play_moves (fixture, 5);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, SAVE_FAILED);
}

static void
assert_saved_cursor (TcAppFixture *fixture, guint expected_cursor)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (fixture, SIZE);

  g_assert_cmpuint (tc_game_get_cursor (saved), ==, expected_cursor);
}

static void
test_banner_lasts_until_retry_succeeds (TcAppFixture *fixture, gconstpointer data)
{
  start_with_unsaved_moves (fixture);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "*games/4x4.2048*");

  /* Neither Escape, nor a toast, nor the toast's timeout dismisses the banner. */
  tc_app_fixture_press_keys (fixture, "Escape Control_L+c");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Position copied");
  tc_wait_until (!tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "Position copied"));
  g_assert_true (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, SAVE_FAILED));

  set_disk_full (fixture, FALSE);
  tc_app_fixture_wait_for_announcement (fixture, "Everything is saved again");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, SAVE_FAILED));
  assert_saved_cursor (fixture, tc_game_get_cursor (fixture->game));
}

/* Requests that the window close, and presses `keys` in the resulting dialog. */
static void
answer_close_dialog (TcAppFixture *fixture, const char *keys)
{
  Window dialog;

  tc_program_close (&fixture->program, fixture->program.window);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Close Without Saving?");
  tc_wait_until ((dialog = tc_program_find_dialog (&fixture->program)) != None);
  XSetInputFocus (fixture->desktop->display, dialog, RevertToParent, CurrentTime);
  tc_program_sync (&fixture->program);
  tc_desktop_press (fixture->desktop, keys);
}

static void
test_cancel_close_then_retry (TcAppFixture *fixture, gconstpointer data)
{
  start_with_unsaved_moves (fixture);
  answer_close_dialog (fixture, "Escape");
  tc_wait_until (tc_program_find_dialog (&fixture->program) == None);

  set_disk_full (fixture, FALSE);
  tc_program_close (&fixture->program, fixture->program.window);
  tc_program_end (&fixture->program, 0);
  assert_saved_cursor (fixture, tc_game_get_cursor (fixture->game));
}

static void
test_discard_keeps_earlier_save (TcAppFixture *fixture, gconstpointer data)
{
  start_with_unsaved_moves (fixture);
  answer_close_dialog (fixture, "Alt_L+d");
  tc_program_end (&fixture->program, 0);
  assert_saved_cursor (fixture, tc_game_get_cursor (fixture->game) - 5);
}

/* The name that the file chooser proposes, in the home directory. */
static char *
format_default_name (const TcGame *game)
{
  return g_strdup_printf ("4x4-%" G_GUINT64_FORMAT ".2048", tc_game_get_score (game));
}

static void
accept_file_chooser (TcAppFixture *fixture)
{
  g_autoptr (TcAccessible) button = NULL;

  tc_app_fixture_get_extents (fixture, ATSPI_ROLE_PUSH_BUTTON, "*Save");
  button = tc_app_fixture_find_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "*Save");
  tc_wait_until (tc_accessible_is (fixture->desktop, button, ATSPI_STATE_SENSITIVE));
  tc_accessible_activate (fixture->desktop, button);
}

static void
test_save_elsewhere (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) exported = NULL;
  g_autofree char *name = NULL, *text = NULL;

  /* A directory at the lock file's path fails the store's writes and no others. */
  tc_desktop_write (fixture->desktop, ".local/share/tilecade/lock/file", "", -1);
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (SIZE, 1, 10));
  tc_app_fixture_play_moves (fixture, 5);
  answer_close_dialog (fixture, "Return");
  accept_file_chooser (fixture);
  tc_program_end (&fixture->program, 0);

  name = format_default_name (fixture->game);
  text = tc_desktop_read (fixture->desktop, name);
  g_assert_nonnull (text);
  exported = tc_test_parse_game (text);
  g_assert_true (tc_game_moves_equal (exported, fixture->game));
  assert_saved_cursor (fixture, 10);
}

static void
test_failed_save_keeps_existing_file (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *name = NULL, *text = NULL;

  start_with_unsaved_moves (fixture);
  name = format_default_name (fixture->game);
  tc_desktop_write (fixture->desktop, name, "original contents", -1);
  tc_app_fixture_press_keys (fixture, "Control_L+s");
  accept_file_chooser (fixture);
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "*Replace");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Could not save the game");

  text = tc_desktop_read (fixture->desktop, name);
  g_assert_cmpstr (text, ==, "original contents");
}

static void
test_settings_survive_full_disk (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *explained = NULL, *scores = NULL, *expected_score = NULL;

  start_with_unsaved_moves (fixture);

  /* The toast's timeout is longer than the delay before a new best score is written. */
  tc_app_fixture_press_keys (fixture, "Control_L+c");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Position copied");
  tc_wait_until (!tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "Position copied"));
  explained = tc_app_fixture_read_setting (fixture, "2048", "assistance-explained");
  g_assert_cmpstr (explained, ==, "true");

  set_disk_full (fixture, FALSE);
  tc_program_end (&fixture->program, SIGTERM);
  scores = tc_app_fixture_read_setting (fixture, "2048", "best-scores");
  expected_score = g_strdup_printf (" %" G_GUINT64_FORMAT "}", tc_game_get_score (fixture->game));
  tc_assert_contains (scores, expected_score);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* The program inherits this disposition, so a write past RLIMIT_FSIZE fails with EFBIG. */
  signal (SIGXFSZ, SIG_IGN);
  tc_app_fixture_add_test ("/save-failure/full-disk", test_full_disk, NULL);
  tc_app_fixture_add_test ("/save-failure/read-only-directory", test_read_only_directory, NULL);
  tc_app_fixture_add_test ("/save-failure/banner-lasts-until-retry-succeeds",
                           test_banner_lasts_until_retry_succeeds, NULL);
  tc_app_fixture_add_test ("/save-failure/cancel-close-then-retry", test_cancel_close_then_retry,
                           NULL);
  tc_app_fixture_add_test ("/save-failure/discard-keeps-earlier-save",
                           test_discard_keeps_earlier_save, NULL);
  tc_app_fixture_add_test ("/save-failure/save-elsewhere", test_save_elsewhere, NULL);
  tc_app_fixture_add_test ("/save-failure/failed-save-keeps-existing-file",
                           test_failed_save_keeps_existing_file, NULL);
  tc_app_fixture_add_test ("/save-failure/settings-survive-full-disk",
                           test_settings_survive_full_disk, NULL);
  return g_test_run ();
}
