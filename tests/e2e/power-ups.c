#include "e2e/app-fixture.h"

#define SAVE_PATH TC_GAMES_DIRECTORY "/power-ups-3x3.2048"
#define SETTINGS "[io/github/tilecade/Tilecade/2048]\ncolumns=3\nrows=3\n"
#define BOARD "2,4,8/4,16,0/0,0,4"
#define BLOCKED_BOARD "2,4,2/4,2,4/2,4,2"

#define SWAP(a, b) ((TcMove){ .kind = TC_MOVE_SWAP, .cells = { a, b } })
#define REMOVE(cell) ((TcMove){ .kind = TC_MOVE_REMOVE, .cells = { cell } })

/* Starts the program on a game that holds `held_count` swaps and as many removals. */
static void
resume_game (TcAppFixture *fixture, const char *board, guint8 held_count, const char *settings)
{
  const TcPosition start = { tc_test_parse_board (board), .mode = TC_MODE_POWER_UPS,
                             .held = { 0, 0, held_count, held_count } };
  g_autofree char *all_settings = g_strconcat (SETTINGS "mode=2\n", settings, NULL);

  fixture->game = tc_game_new_from_position (&start, 1);
  tc_game_edit_info (fixture->game)->id = 1;
  tc_app_fixture_write_game (fixture, SAVE_PATH, fixture->game);
  tc_desktop_write (fixture->desktop, TC_SETTINGS_FILE, all_settings, -1);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_board (fixture, &start.board);
}

static gboolean
is_game_saved (TcAppFixture *fixture)
{
  g_autofree char *text = tc_desktop_read (fixture->desktop, SAVE_PATH);
  g_autoptr (TcGame) saved = text != NULL ? tc_test_parse_game (text) : NULL;

  return saved != NULL && tc_game_moves_equal (saved, fixture->game);
}

static void
wait_for_game (TcAppFixture *fixture)
{
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
  tc_wait_until (is_game_saved (fixture));
}

static void
wait_for_move (TcAppFixture *fixture, TcMove move)
{
  g_assert_cmpint (tc_game_append (fixture->game, move), ==, TC_MOVE_OK);
  wait_for_game (fixture);
}

static void
slide_left (TcAppFixture *fixture)
{
  tc_app_fixture_press_keys (fixture, "Left");
  g_assert_true (tc_game_play (fixture->game, TC_DIRECTION_LEFT, NULL));
  wait_for_game (fixture);
}

static void
test_mode_menu (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game ((TcSize){ 3, 3 }, 1, 5));
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Swap*"));

  tc_app_fixture_press_keys (fixture, "F10");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_MENU_ITEM, "Power-Ups");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Swap, 0 held");

  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Swap, 0 held");
  tc_app_fixture_press_keys (fixture, "F10");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_MENU_ITEM, "Classic");
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_undo (TcAppFixture *fixture, gconstpointer data)
{
  resume_game (fixture, "64,64,0/64,64,0/0,0,2", 0, "");
  slide_left (fixture);
  tc_app_fixture_wait_for_announcement (fixture, "*Earned an undo. Earned an undo.*");

  tc_desktop_hold (fixture->desktop, "Control_L+z");
  wait_for_move (fixture, (TcMove){ .kind = TC_MOVE_UNDO });
  slide_left (fixture);

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo, 1 held");
  wait_for_move (fixture, (TcMove){ .kind = TC_MOVE_UNDO });
  slide_left (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+z 1");
  tc_app_fixture_wait_for_announcement (fixture, "That power-up is not available");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo, 0 held");
  wait_for_game (fixture);
}

static void
test_keyboard (TcAppFixture *fixture, gconstpointer data)
{
  resume_game (fixture, BOARD, 1, "");
  tc_app_fixture_press_keys (fixture, "2 Return Right Escape");
  tc_app_fixture_wait_for_announcement (fixture, "*Canceled");

  tc_app_fixture_press_keys (fixture, "2 Right");
  tc_app_fixture_wait_for_announcement (fixture, "*4, row 1, column 2");
  tc_desktop_hold (fixture->desktop, "Return");
  tc_app_fixture_press_keys (fixture, "Down Left Return");
  tc_app_fixture_wait_for_announcement (fixture, "*Choose a tile with another value");
  tc_app_fixture_press_keys (fixture, "Down Return Up Right space");
  tc_app_fixture_wait_for_announcement (fixture,
                                        "*Swapped 4, row 1, column 2 with 16, row 2, column 2.*");
  wait_for_move (fixture, SWAP (1, 4));

  tc_app_fixture_press_keys (fixture, "3 Down Return");
  tc_app_fixture_wait_for_announcement (fixture, "*Removed every 4.*");
  wait_for_move (fixture, REMOVE (3));
  tc_assert_board (tc_game_get_board (fixture->game), "2,16,8/0,0,0/0,0,0");
}

static void
test_pointer (TcAppFixture *fixture, gconstpointer data)
{
  resume_game (fixture, BOARD, 1, "");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Remove, 1 held");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Cancel");

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Swap, 1 held");
  tc_app_fixture_click (fixture, ATSPI_ROLE_TABLE_CELL, "8, row 1, column 3");
  tc_app_fixture_click (fixture, ATSPI_ROLE_TABLE_CELL, "4, row 3, column 3");
  wait_for_move (fixture, SWAP (2, 8));

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Remove, 1 held");
  tc_app_fixture_click (fixture, ATSPI_ROLE_TABLE_CELL, "4, row 2, column 1");
  wait_for_move (fixture, REMOVE (3));
}

/* Neither keys nor the pointer. */
static void
test_screen_reader (TcAppFixture *fixture, gconstpointer data)
{
  static const char *const steps[][2] = {
    { "Swap, 1 held", "*2, row 1, column 1" },
    { "Choose", "*Choose the tile to swap it with" },
    { "Right", "*4, row 1, column 2" },
    { "Choose", "*Swapped 2, row 1, column 1 with 4, row 1, column 2.*" },
  };

  resume_game (fixture, BOARD, 1, "show-arrows=true\n");
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, steps[i][0]);
      tc_app_fixture_wait_for_announcement (fixture, steps[i][1]);
    }
  wait_for_move (fixture, SWAP (0, 1));
}

static void
test_give_up (TcAppFixture *fixture, gconstpointer data)
{
  resume_game (fixture, BLOCKED_BOARD, 1, "");
  tc_app_fixture_press_keys (fixture, "Left");
  tc_app_fixture_wait_for_announcement (fixture,
                                        "*No tile can slide. Use a power-up, or give up.*");

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Give Up");
  tc_app_fixture_wait_for_announcement (fixture, "*You gave up. Game over*");
  wait_for_move (fixture, (TcMove){ .kind = TC_MOVE_RESIGN });
  tc_wait_until (tc_app_fixture_has_archived_game (fixture, fixture->game));

  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Copy Result");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Review"));
  tc_app_fixture_press_keys (fixture, "Control_L+r");
  tc_app_fixture_wait_for_announcement (fixture, "*The coach reviews classic games only*");
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_wait_for_widget (fixture, TC_ANY_ROLE, "*3 × 3, Power-Ups*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/power-ups/mode-menu", test_mode_menu, NULL);
  tc_app_fixture_add_test ("/power-ups/undo", test_undo, NULL);
  tc_app_fixture_add_test ("/power-ups/keyboard", test_keyboard, NULL);
  tc_app_fixture_add_test ("/power-ups/pointer", test_pointer, NULL);
  tc_app_fixture_add_test ("/power-ups/screen-reader", test_screen_reader, NULL);
  tc_app_fixture_add_test ("/power-ups/give-up", test_give_up, NULL);
  return g_test_run ();
}
