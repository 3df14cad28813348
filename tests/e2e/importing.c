/* Paste, Open, dropping, --board and the board editor. */

#include <X11/extensions/XTest.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/import/import.h"
#include "e2e/app-fixture.h"

#define SIZE ((TcSize){ 4, 4 })
#define SAMPLE_BOARD "0,0,2,0/4,0,0,2/16,8,4,0/1024,256,32,4"
#define ANDROID_BOARD "0,0,0,4/0,0,0,8/2,0,0,0/0,0,0,2"

/* Another application that offers a text. */
typedef GPid TextSource;

static void
text_source_stop (TextSource pid)
{
  kill (pid, SIGKILL);
  waitpid (pid, NULL, 0);
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (TextSource, text_source_stop, 0)

static TextSource
text_source_start (TcAppFixture *fixture, const char *mode, const char *text)
{
  const char *const argv[] = { g_test_get_filename (G_TEST_BUILT, "e2e", "text-source", NULL), mode,
                               "text", NULL };
  char line[sizeof "ready\n"];
  int output;
  GPid pid;

  tc_desktop_write (fixture->desktop, "text", text, -1);
  pid = tc_desktop_spawn (fixture->desktop, argv, &output);
  g_assert_cmpint (read (output, line, sizeof line), >, 0);
  close (output);
  return pid;
}

static void
paste_text (TcAppFixture *fixture, const char *text, const char *expected_label)
{
  G_GNUC_UNUSED g_auto (TextSource) source = text_source_start (fixture, "clipboard", text);

  tc_program_sync (&fixture->program);
  tc_app_fixture_press_keys (fixture, "Control_L+v");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, expected_label);
}

static void
paste_sample (TcAppFixture *fixture, const char *name, const char *expected_label)
{
  g_autofree char *text = tc_test_read_sample (name);

  paste_text (fixture, text, expected_label);
}

static gboolean
has_saved_position (TcAppFixture *fixture, const TcPosition *position)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (fixture, position->board.size);

  return saved != NULL && tc_board_equal (tc_game_get_board (saved), &position->board)
         && tc_game_get_score (saved) == position->score;
}

/* Waits for the window and the disk, and makes the saved game the fixture's. */
static void
wait_for_position (TcAppFixture *fixture, const char *board, guint64 score)
{
  const TcPosition position = { tc_test_parse_board (board), score };
  const TcSize size = position.board.size;
  const char *last_tile = strrchr (board, ',') + 1;
  g_autofree char *last_cell_name =
      g_strdup_printf ("%s, row %u, column %u", g_str_equal (last_tile, "0") ? "empty" : last_tile,
                       size.rows, size.columns);

  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_TABLE_CELL, last_cell_name);
  tc_wait_until (has_saved_position (fixture, &position));
  g_clear_pointer (&fixture->game, tc_game_free);
  fixture->game = tc_app_fixture_read_save (fixture, position.board.size);
}

static void
test_paste (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *dealt_board = NULL;
  g_autoptr (TcGame) dealt = tc_import_text ("4x4-RQRNG8R", NULL, NULL);

  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  paste_sample (fixture, "import/refused-two-boards.txt", "*Line 5 has words*");
  paste_sample (fixture, "import/spreadsheet.txt", "Position pasted");
  wait_for_position (fixture, SAMPLE_BOARD, 0);
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "*Line 5 has words*"));
  g_assert_true (tc_game_get_info (fixture->game)->assist_flags & TC_ASSIST_POSITION);

  paste_sample (fixture, "import/gamestate-console.txt", "Game pasted");
  wait_for_position (fixture, SAMPLE_BOARD, 10968);

  paste_text (fixture, "Try 4x4-RQRNG8R, it’s hard", "Game started from its code");
  dealt_board = tc_board_to_string (tc_game_get_board (dealt));
  wait_for_position (fixture, dealt_board, 0);
  g_assert_cmpuint (tc_game_get_info (fixture->game)->seed, ==, tc_game_get_info (dealt)->seed);
}

static void
test_paste_past_limit (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *text = g_strnfill ((gsize) 2 * TC_BOARD_TEXT_MAX_BYTES, 'a');

  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  paste_text (fixture, text, "*limit of 64 KiB*");
  paste_sample (fixture, "import/ruled-grid.txt", "Position pasted");
}

static void
open_sample (TcAppFixture *fixture, const char *name)
{
  g_autofree char *text = tc_test_read_sample (name);

  tc_desktop_write (fixture->desktop, "sample", text, -1);
  tc_app_fixture_launch_again (fixture, "sample");
}

static void
test_open (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *fifo = tc_desktop_path (fixture->desktop, "fifo");

  g_assert_no_errno (mkfifo (fifo, 0600));
  tc_app_fixture_start (fixture, "fifo");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "*not a regular file*");

  open_sample (fixture, "import/markdown-table.txt");
  wait_for_position (fixture, SAMPLE_BOARD, 0);

  open_sample (fixture, "import/short.game2048.json");
  wait_for_position (fixture, ANDROID_BOARD, 16);
  g_assert_cmpuint (tc_game_get_cursor (fixture->game), ==, 6);
  tc_app_fixture_press_keys (fixture, "Control_L+r");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "All Moves");
}

static void
test_drop_text (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *text = tc_test_read_sample ("import/numpy.txt");
  G_GNUC_UNUSED g_auto (TextSource) source = 0;

  tc_app_fixture_start (fixture, "--scene=blocks");
  source = text_source_start (fixture, "drag", text);

  /* The protocol needs round trips between the two programs while the button is down. */
  XTestFakeMotionEvent (fixture->desktop->display, 0, 5, 5, CurrentTime);
  XTestFakeButtonEvent (fixture->desktop->display, Button1, True, CurrentTime);
  for (int step = 1; step <= 30; step++)
    XTestFakeMotionEvent (fixture->desktop->display, 0, 5 + step * 8, 5 + step * 8, 50);
  XSync (fixture->desktop->display, False);
  tc_program_sync (&fixture->program);
  XTestFakeButtonEvent (fixture->desktop->display, Button1, False, 200);
  XSync (fixture->desktop->display, False);
  wait_for_position (fixture, SAMPLE_BOARD, 0);
}

static void
test_board_option (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "--seed=5 --board -,2,-/4,-,-");
  wait_for_position (fixture, "0,2,0/4,0,0", 0);
  g_assert_cmpuint (tc_game_get_info (fixture->game)->seed, ==, 5);

  tc_app_fixture_launch_again (fixture, "--board=001020014320a852");
  wait_for_position (fixture, SAMPLE_BOARD, 0);
}

static void
open_editor (TcAppFixture *fixture)
{
  tc_app_fixture_press_keys (fixture, "Control_L+b");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Clear Board");
}

static void
test_editor_by_keyboard (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (SIZE, 1, 5));
  open_editor (fixture);
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Type the tiles*");
  tc_app_fixture_press_keys (fixture,
                             "Control_L+Return 0 0 2 0 4 0 0 2 1 6 8 4 0 1 0 2 4 2 5 6 3 2 8");
  tc_app_fixture_press_keys (fixture, "Control_L+z 4");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "*Left*");
  tc_app_fixture_wait_for_announcement (fixture, "*Left*");

  /* Leaving keeps both the edited board and the game. */
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_app_fixture_wait_for_game (fixture);
  open_editor (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+Return");
  wait_for_position (fixture, SAMPLE_BOARD, 0);
  g_assert_true (tc_game_get_info (fixture->game)->assist_flags & TC_ASSIST_POSITION);
  tc_app_fixture_play_moves (fixture, 2);
  tc_wait_until (has_saved_position (fixture, tc_game_get_position (fixture->game)));
}

static void
test_editor_by_pointer (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  open_editor (fixture);
  paste_text (fixture, "2 4\n4 2", "No move is left*");

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Empty Cell");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "512");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "64");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Play");
  wait_for_position (fixture, "0,512/4,2", 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/importing/paste", test_paste, NULL);
  tc_app_fixture_add_test ("/importing/paste-past-limit", test_paste_past_limit, NULL);
  tc_app_fixture_add_test ("/importing/open", test_open, NULL);
  tc_app_fixture_add_test ("/importing/drop-text", test_drop_text, NULL);
  tc_app_fixture_add_test ("/importing/board-option", test_board_option, NULL);
  tc_app_fixture_add_test ("/importing/editor/keyboard", test_editor_by_keyboard, NULL);
  tc_app_fixture_add_test ("/importing/editor/pointer", test_editor_by_pointer, NULL);
  return g_test_run ();
}
