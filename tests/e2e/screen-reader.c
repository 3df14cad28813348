#include "e2e/app-fixture.h"
#include "scenes/registry.h"

static void
test_announcements (TcAppFixture *fixture, gconstpointer data)
{
  const TcPosition start = { tc_test_parse_board ("2,2,0/0,0,0/0,0,8") };
  g_autofree char *announcement = NULL;
  TcSpawn spawn;

  tc_app_fixture_resume_game (fixture, tc_game_new_from_position (&start, 1));
  tc_app_fixture_press_keys (fixture, "b");
  tc_app_fixture_wait_for_announcement (
      fixture, "Row 1: 2, 2, empty. Row 2: empty, empty, empty. Row 3: empty, empty, 8.");
  tc_app_fixture_press_keys (fixture,
                             "Shift_L+Right Shift_L+Right Shift_L+Right Shift_L+Down Shift_L+Down");
  tc_app_fixture_wait_for_announcement (fixture, "8, row 3, column 3");

  tc_app_fixture_press_keys (fixture, "Left");
  tc_game_play (fixture->game, TC_DIRECTION_LEFT, NULL);
  spawn = tc_game_get_move (fixture->game, 0).spawn;
  announcement = g_strdup_printf ("Left. Merged 4. New %u, row %u, column %u.", 1U << spawn.rank,
                                  spawn.cell / 3U + 1, spawn.cell % 3U + 1);
  tc_app_fixture_wait_for_announcement (fixture, announcement);
  tc_app_fixture_wait_for_game (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+z");
  tc_app_fixture_wait_for_announcement (fixture, "Move undone");
  tc_app_fixture_wait_for_announcement (fixture, "Score 0.");

  tc_app_fixture_press_keys (fixture, "Tab Control_L+c");
  tc_app_fixture_wait_for_announcement (fixture, "*copied");
}

/* Neither keys nor the pointer, and no look at the disk. */
static void
test_whole_game (TcAppFixture *fixture, gconstpointer data)
{
  TcAccessible *arrows[TC_N_DIRECTIONS];

  tc_desktop_write (fixture->desktop, TC_SETTINGS_FILE,
                    "[io/github/tilecade/Tilecade/2048]\n"
                    "columns=2\nrows=2\nshow-arrows=true\n",
                    -1);
  fixture->game = tc_game_new ((TcSize){ 2, 2 }, 1);
  tc_app_fixture_start (fixture, "--seed=1");
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    arrows[direction] = tc_app_fixture_find_widget (fixture, ATSPI_ROLE_PUSH_BUTTON,
                                                    tc_direction_get_key_name (direction));

  while (!tc_game_is_over (fixture->game))
    {
      const TcDirection direction = tc_app_fixture_choose_move (fixture);

      tc_game_play (fixture->game, direction, NULL);
      tc_accessible_activate (fixture->desktop, arrows[direction]);
      tc_app_fixture_wait_for_announcement (
          fixture, tc_game_is_over (fixture->game) ? "*New *Game over" : "*. New *");
    }
  tc_app_fixture_wait_for_board (fixture, tc_game_get_board (fixture->game));

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    tc_accessible_free (arrows[direction]);
}

static gboolean
is_control (AtspiRole role)
{
  static const AtspiRole roles[] = {
    ATSPI_ROLE_CHECK_BOX,   ATSPI_ROLE_COMBO_BOX,   ATSPI_ROLE_ENTRY,        ATSPI_ROLE_LIST_ITEM,
    ATSPI_ROLE_MENU_ITEM,   ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_RADIO_BUTTON, ATSPI_ROLE_SLIDER,
    ATSPI_ROLE_SPIN_BUTTON, ATSPI_ROLE_TABLE_ROW,   ATSPI_ROLE_TEXT,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (roles); i++)
    if (role == roles[i])
      return TRUE;
  return FALSE;
}

/* GTK 4.8 gives a nameless widget the name of its type. */
static gboolean
has_name (const TcAccessible *object)
{
  return !g_regex_match_simple ("^($|(Gtk|Adw|Tc)[A-Z])", object->name, 0, 0);
}

/* A screen reader reads a list's item by its text, and a chooser's inner button as the chooser. */
static gboolean
borrows_name (TcAppFixture *fixture, const TcAccessible *object, const TcAccessible *previous)
{
  g_autoptr (GPtrArray) labels = NULL;

  if (object->role != ATSPI_ROLE_LIST_ITEM)
    return has_name (previous)
           && (previous->role == ATSPI_ROLE_COMBO_BOX || previous->role == ATSPI_ROLE_PANEL);

  labels = tc_accessible_list (fixture->desktop, object, ATSPI_ROLE_LABEL, "?*", 1);
  return labels->len > 0;
}

static void
assert_controls_named (TcAppFixture *fixture)
{
  g_autoptr (GPtrArray) objects =
      tc_accessible_list (fixture->desktop, NULL, TC_ANY_ROLE, "*", G_MAXUINT);

  for (guint i = 1; i < objects->len; i++)
    {
      const TcAccessible *object = objects->pdata[i], *previous = objects->pdata[i - 1];

      if (is_control (object->role) && !has_name (object)
          && !borrows_name (fixture, object, previous))
        {
          g_test_message ("“%s”, of role %u, after “%s”", object->name, object->role,
                          previous->name);
          g_test_fail ();
        }
    }
}

/* Covered pages stay in the tree, so a look at the last sees them all. */
static void
test_controls_have_names (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_game_new ((TcSize){ 3, 3 }, 1));
  tc_app_fixture_finish_game (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+p Control_L+t");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Top Scores");
  assert_controls_named (fixture);

  tc_app_fixture_press_keys (fixture, "Escape Control_L+h");
  tc_app_fixture_click (fixture, ATSPI_ROLE_LIST_ITEM, "*moves*");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_SLIDER, "Move");
  tc_app_fixture_press_keys (fixture, "Control_L+r");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Accuracy *");
  assert_controls_named (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+1 F10");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_MENU_ITEM, "Other Size…");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Columns");
  assert_controls_named (fixture);

  tc_app_fixture_press_keys (fixture, "Control_L+1 Control_L+comma");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Palette");
  assert_controls_named (fixture);

  for (guint i = 0; tc_registry[i] != NULL; i++)
    {
      g_autofree char *keys = g_strdup_printf ("Control_L+%u", i + 1);

      tc_app_fixture_press_keys (fixture, keys);
    }
  tc_app_fixture_press_keys (fixture, "F1 Control_L+m");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_HEADING, "Games");
  assert_controls_named (fixture);
}

static void
test_shortcuts_are_named (TcAppFixture *fixture, gconstpointer data)
{
  static const char *const rows[][2] = { { "Undo", "Ctrl+Z" },
                                         { "Example", "Page Up, Page Down" } };

  tc_app_fixture_start (fixture, "");
  tc_app_fixture_press_keys (fixture, "Control_L+Shift_L+slash");
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (TcAccessible) row =
          tc_app_fixture_find_widget (fixture, ATSPI_ROLE_LIST_ITEM, rows[i][0]);
      g_autofree char *keys = tc_accessible_get_description (fixture->desktop, row);

      g_assert_cmpstr (keys, ==, rows[i][1]);
    }
}

static gboolean
has_saved_score (TcAppFixture *fixture, guint64 score)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (fixture, (TcSize){ 4, 4 });

  return saved != NULL && tc_game_get_score (saved) == score;
}

/* GTK falls back to this backend where there is no accessibility bus. */
static void
test_no_accessibility_bus (TcAppFixture *fixture, gconstpointer data)
{
  tc_desktop_setenv (fixture->desktop, "GTK_A11Y", "test");
  tc_app_fixture_start (fixture, "--board=2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  /* A move, an error and a toast, then a toast with the focus on a button. */
  tc_app_fixture_press_keys (fixture, "Left Control_L+v Control_L+c Tab Control_L+c");
  tc_wait_until (has_saved_score (fixture, 4));
  tc_program_sync (&fixture->program);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/screen-reader/announcements", test_announcements, NULL);
  tc_app_fixture_add_test ("/screen-reader/whole-game", test_whole_game, NULL);
  tc_app_fixture_add_test ("/screen-reader/controls-have-names", test_controls_have_names, NULL);
  tc_app_fixture_add_test ("/screen-reader/shortcuts-are-named", test_shortcuts_are_named, NULL);
  tc_app_fixture_add_test ("/screen-reader/no-accessibility-bus", test_no_accessibility_bus, NULL);
  return g_test_run ();
}
