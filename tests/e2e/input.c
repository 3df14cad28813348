/* Every way of making a move. Each test ends by comparing all the moves with the model's, so a move
 * too many fails it as surely as one too few. */

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

#include "e2e/app-fixture.h"

#define KEY_INTERVAL (G_TIME_SPAN_SECOND / 30)

/* There is room here for any short run of moves. */
static void
start_game (TcAppFixture *fixture)
{
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game ((TcSize){ 5, 5 }, 2, 15));
}

static void
expect_move (TcAppFixture *fixture, TcDirection direction)
{
  g_assert_true (tc_game_play (fixture->game, direction, NULL));
}

static void
press_left_down_up_right (TcAppFixture *fixture, const char *keys)
{
  tc_app_fixture_press_keys (fixture, keys);
  expect_move (fixture, TC_DIRECTION_LEFT);
  expect_move (fixture, TC_DIRECTION_DOWN);
  expect_move (fixture, TC_DIRECTION_UP);
  expect_move (fixture, TC_DIRECTION_RIGHT);
}

static void
test_fast_keys_and_drags (TcAppFixture *fixture, gconstpointer data)
{
  TcExtents board;

  start_game (fixture);
  for (int i = 0; i < 100; i++)
    {
      const TcDirection direction = tc_app_fixture_choose_move (fixture);

      tc_desktop_press (fixture->desktop, tc_direction_get_key_name (direction));
      expect_move (fixture, direction);
      g_usleep (KEY_INTERVAL);
    }

  board = tc_app_fixture_get_extents (fixture, ATSPI_ROLE_TABLE_CELL, "*, row 3, column 1");
  tc_desktop_drag (fixture->desktop, board.x + board.width, board.y, 0, 3);
  tc_desktop_drag (fixture->desktop, board.x / 2, board.y, 160, 56);
  expect_move (fixture, TC_DIRECTION_RIGHT);
  tc_app_fixture_wait_for_game (fixture);

  tc_program_end (&fixture->program, SIGKILL);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_other_keys (TcAppFixture *fixture, gconstpointer data)
{
  start_game (fixture);
  press_left_down_up_right (fixture, "h j k l");
  press_left_down_up_right (fixture, "a s w d");
  press_left_down_up_right (fixture, "KP_Left KP_Down KP_Up KP_Right");
  press_left_down_up_right (fixture, "Num_Lock KP_4 KP_2 KP_8 KP_6");
  press_left_down_up_right (fixture, "Caps_Lock a s w d");
  press_left_down_up_right (fixture, "h j k l");
  tc_app_fixture_wait_for_game (fixture);
}

/* Workman has h at the position of D, and Colemak has r at that of S. */
static void
test_layouts (TcAppFixture *fixture, gconstpointer data)
{
  static const char *const layouts[][2] = {
    { "fr", "" }, { "ru", "" }, { "us", "workman" }, { "us", "colemak" }
  };

  start_game (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      tc_desktop_set_layout (fixture->desktop, layouts[i][0], layouts[i][1]);
      press_left_down_up_right (fixture, "#38 #39 #25 #40");
    }
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_shift_reaches_letter (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "--scene=wild-tile");
  tc_desktop_set_layout (fixture->desktop, "us", "colemak");
  tc_app_fixture_press_keys (fixture, "Shift_L+#39");
  tc_app_fixture_wait_for_announcement (fixture, "Game Over*");
}

static void
test_no_latin_layout (TcAppFixture *fixture, gconstpointer data)
{
  start_game (fixture);
  tc_desktop_set_layout (fixture->desktop, "ru", "");
  tc_app_fixture_press_keys (fixture, "Control_L+#52 Control_L+#52 Control_L+Shift_L+#52");
  tc_game_seek (fixture->game, tc_game_get_cursor (fixture->game) - 1);
  tc_app_fixture_wait_for_game (fixture);

  tc_app_fixture_press_keys (fixture, "#56");
  tc_app_fixture_wait_for_announcement (fixture, "*Row 1: *");

  /* The page that Preferences covers must not get the second chord. */
  tc_app_fixture_press_keys (fixture, "Control_L+#59 Control_L+#52 Escape");
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_keypad_navigation (TcAppFixture *fixture, gconstpointer data)
{
  static const char *const keys[] = { "Home", "End", "Next", "Prior" };
  g_autoptr (GPtrArray) expected = g_ptr_array_new_with_free_func (g_free);

  tc_app_fixture_start (fixture, "--scene=basics");
  tc_app_fixture_press_keys (fixture, "Next Prior");
  tc_app_fixture_discard_announcements (fixture);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (keys); i++)
    {
      const gboolean is_keypad = i >= G_N_ELEMENTS (keys);
      g_autofree char *key =
          g_strconcat (is_keypad ? "KP_" : "", keys[i % G_N_ELEMENTS (keys)], NULL);
      g_autofree char *announcement = NULL;

      tc_app_fixture_press_keys (fixture, key);
      announcement = g_strchomp (tc_app_fixture_collect_announcements (fixture, "*, step *"));
      tc_app_fixture_discard_announcements (fixture);
      if (is_keypad)
        g_assert_cmpstr (announcement, ==, expected->pdata[i - G_N_ELEMENTS (keys)]);
      else
        g_ptr_array_add (expected, g_steal_pointer (&announcement));
    }
}

static void
test_held_key_toggles_once (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *announcements = NULL;

  tc_app_fixture_start (fixture, "--scene=wild-tile");
  tc_desktop_hold (fixture->desktop, "F1");
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_desktop_hold (fixture->desktop, "space");
  announcements = tc_app_fixture_collect_announcements (fixture, "Game Over*");
  g_assert_null (strstr (announcements, "closed"));
  g_assert_null (strstr (announcements, "Paused"));
}

/* GTK cancels a drag at another button's press as it does a touch that the system takes over. */
static void
test_cancelled_press_is_no_click (TcAppFixture *fixture, gconstpointer data)
{
  Display *display = fixture->desktop->display;
  g_autofree char *announcements = NULL;
  TcExtents view;

  tc_app_fixture_start (fixture, "--scene=balls");
  view = tc_app_fixture_get_extents (fixture, ATSPI_ROLE_PANEL, "Balls");
  XTestFakeMotionEvent (display, 0, view.x + view.width / 2, view.y + view.height / 2, CurrentTime);
  XTestFakeButtonEvent (display, Button1, True, CurrentTime);
  XTestFakeButtonEvent (display, Button3, True, CurrentTime);
  XTestFakeButtonEvent (display, Button3, False, CurrentTime);
  XTestFakeButtonEvent (display, Button1, False, CurrentTime);
  tc_program_sync (&fixture->program);

  tc_app_fixture_press_keys (fixture, "Control_L+1 b");
  announcements = tc_app_fixture_collect_announcements (fixture, "*Row 1: *");
  g_assert_null (strstr (announcements, "Scattered"));
}

static void
test_arrows_reach_board (TcAppFixture *fixture, gconstpointer data)
{
  static const char *const menus[][2] = { { "Main Menu", "Preferences" }, { "Scenes", "Games" } };

  start_game (fixture);
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo");
  tc_game_seek (fixture->game, tc_game_get_cursor (fixture->game) - 1);
  tc_app_fixture_play_moves (fixture, 4);

  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, menus[i][0]);
      tc_app_fixture_wait_for_widget (fixture, TC_ANY_ROLE, menus[i][1]);
      tc_app_fixture_press_keys (fixture, "Down Escape");
      tc_app_fixture_play_moves (fixture, 4);
    }

  tc_app_fixture_press_keys (fixture, "Tab");
  tc_app_fixture_play_moves (fixture, 4);
  tc_app_fixture_wait_for_game (fixture);
}

static void
test_blocked_move (TcAppFixture *fixture, gconstpointer data)
{
  const TcPosition start = { tc_test_parse_board ("2,4,0/0,0,0/0,0,0") };

  tc_app_fixture_resume_game (fixture, tc_game_new_from_position (&start, 1));
  tc_app_fixture_press_keys (fixture, "Up Left Up");
  tc_app_fixture_wait_for_announcement (fixture, "Up: blocked");
  tc_app_fixture_play_moves (fixture, 3);
  tc_app_fixture_wait_for_game (fixture);
}

static gboolean
shows_arrows (TcAppFixture *fixture)
{
  g_autofree char *setting = tc_app_fixture_read_setting (fixture, "2048", "show-arrows");

  return g_strcmp0 (setting, "true") == 0;
}

static void
test_on_screen_arrows (TcAppFixture *fixture, gconstpointer data)
{
  start_game (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+comma");
  tc_app_fixture_click (fixture, ATSPI_ROLE_LABEL, "On-Screen Arrows");
  /* A switch takes effect at the end of its slide. */
  tc_wait_until (shows_arrows (fixture));
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Back");

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, tc_direction_get_key_name (direction));
      expect_move (fixture, direction);
    }
  tc_app_fixture_wait_for_game (fixture);
}

/* Above the digits. */
static gulong
get_cell_color (TcAppFixture *fixture, TcExtents cell)
{
  XImage *image =
      XGetImage (fixture->desktop->display, fixture->program.window, cell.x + cell.width / 2,
                 cell.y + cell.height / 8, 1, 1, AllPlanes, ZPixmap);
  const gulong color = XGetPixel (image, 0, 0);

  XDestroyImage (image);
  return color;
}

static void
test_right_to_left (TcAppFixture *fixture, gconstpointer data)
{
  const TcPosition start = { tc_test_parse_board ("0,0,128/0,0,0/0,0,0") };
  TcExtents left, middle, right;
  gulong tile_color;

  tc_desktop_setenv (fixture->desktop, "GTK_DEBUG", "invert-text-dir");
  tc_app_fixture_resume_game (fixture, tc_game_new_from_position (&start, 1));
  g_assert_cmpint (tc_app_fixture_get_extents (fixture, ATSPI_ROLE_PUSH_BUTTON, "Main Menu").x, <,
                   tc_app_fixture_get_extents (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo").x);

  left = tc_app_fixture_get_extents (fixture, ATSPI_ROLE_TABLE_CELL, "*, row 1, column 1");
  middle = tc_app_fixture_get_extents (fixture, ATSPI_ROLE_TABLE_CELL, "*, row 1, column 2");
  right = tc_app_fixture_get_extents (fixture, ATSPI_ROLE_TABLE_CELL, "*, row 1, column 3");
  g_assert_cmpint (left.x, <, right.x);
  tc_wait_until ((tile_color = get_cell_color (fixture, right)) != get_cell_color (fixture, middle)
                 && get_cell_color (fixture, left) == get_cell_color (fixture, middle));

  tc_app_fixture_press_keys (fixture, "Left");
  tc_wait_until (get_cell_color (fixture, left) == tile_color);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/input/fast-keys-and-drags", test_fast_keys_and_drags, NULL);
  tc_app_fixture_add_test ("/input/other-keys", test_other_keys, NULL);
  tc_app_fixture_add_test ("/input/layouts", test_layouts, NULL);
  tc_app_fixture_add_test ("/input/shift-reaches-letter", test_shift_reaches_letter, NULL);
  tc_app_fixture_add_test ("/input/no-latin-layout", test_no_latin_layout, NULL);
  tc_app_fixture_add_test ("/input/keypad-navigation", test_keypad_navigation, NULL);
  tc_app_fixture_add_test ("/input/held-key-toggles-once", test_held_key_toggles_once, NULL);
  tc_app_fixture_add_test ("/input/cancelled-press-is-no-click", test_cancelled_press_is_no_click,
                           NULL);
  tc_app_fixture_add_test ("/input/arrows-reach-board", test_arrows_reach_board, NULL);
  tc_app_fixture_add_test ("/input/blocked-move", test_blocked_move, NULL);
  tc_app_fixture_add_test ("/input/on-screen-arrows", test_on_screen_arrows, NULL);
  tc_app_fixture_add_test ("/input/right-to-left", test_right_to_left, NULL);
  return g_test_run ();
}
