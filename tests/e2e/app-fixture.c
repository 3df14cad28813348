#include "e2e/app-fixture.h"

#include "model/2048/game-file.h"
#include "paint/locale-format.h"

#define POLL_INTERVAL (5 * G_TIME_SPAN_MILLISECOND)
#define TWO_FRAMES (G_TIME_SPAN_SECOND / 30)

static void
set_up (TcAppFixture *self, gconstpointer data)
{
  self->desktop = tc_desktop_new ((TcDesktopOptions){ .accessibility = TRUE });
  self->speech = g_string_new (NULL);
  self->subscription = tc_accessible_listen (self->desktop, self->speech);
}

static void
tear_down (TcAppFixture *self, gconstpointer data)
{
  if (self->program.pid != 0)
    tc_program_end (&self->program, SIGTERM);
  g_dbus_connection_signal_unsubscribe (self->desktop->bus, self->subscription);
  tc_desktop_free (self->desktop);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_string_free (self->speech, TRUE);
  g_clear_pointer (&self->game, tc_game_free);
}

void
tc_app_fixture_add_test (const char *path, TcAppFixtureTest test, gconstpointer data)
{
  g_test_add (path, TcAppFixture, data, set_up, test, tear_down);
}

static GStrv
command_line (const char *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);

  g_strv_builder_add (builder, g_getenv ("TILECADE"));
  g_strv_builder_addv (builder, (const char **) words);
  return g_strv_builder_end (builder);
}

void
tc_app_fixture_start (TcAppFixture *self, const char *arguments)
{
  g_auto (GStrv) argv = command_line (arguments);

  self->program = tc_program_start (self->desktop, (const char *const *) argv);
}

void
tc_app_fixture_launch_again (TcAppFixture *self, const char *arguments)
{
  g_auto (GStrv) argv = command_line (arguments);

  g_assert_cmpint (tc_desktop_run (self->desktop, (const char *const *) argv), ==, 0);
}

static char *
save_path (TcSize size)
{
  return g_strdup_printf (TC_GAMES_DIRECTORY "/%ux%u.2048", size.columns, size.rows);
}

void
tc_app_fixture_resume_game (TcAppFixture *self, TcGame *game)
{
  const TcSize size = tc_game_get_size (game);
  g_autofree char *path = save_path (size);
  g_autofree char *settings = g_strdup_printf (
      "[io/github/tilecade/Tilecade/2048]\ncolumns=%u\nrows=%u\nassistance-explained=true\n",
      size.columns, size.rows);

  self->game = game;
  tc_game_edit_info (game)->id = 1;
  tc_app_fixture_write_game (self, path, game);
  tc_desktop_write (self->desktop, TC_SETTINGS_FILE, settings, -1);
  tc_app_fixture_start (self, "");
  tc_app_fixture_wait_for_board (self, tc_game_get_board (game));
}

void
tc_app_fixture_press_keys (TcAppFixture *self, const char *keys)
{
  tc_desktop_press (self->desktop, keys);
  tc_program_sync (&self->program);
}

TcDirection
tc_app_fixture_choose_move (const TcAppFixture *self)
{
  g_assert_false (tc_game_is_over (self->game));
  for (guint turn = tc_game_get_cursor (self->game);; turn++)
    {
      TcBoard board = *tc_game_get_board (self->game);
      TcSlide slide;

      if (tc_board_slide (&board, turn % TC_N_DIRECTIONS, &slide))
        return turn % TC_N_DIRECTIONS;
    }
}

const char *
tc_direction_get_key_name (TcDirection direction)
{
  static const char *const keys[TC_N_DIRECTIONS] = {
    [TC_DIRECTION_LEFT] = "Left",
    [TC_DIRECTION_RIGHT] = "Right",
    [TC_DIRECTION_UP] = "Up",
    [TC_DIRECTION_DOWN] = "Down",
  };

  return keys[direction];
}

void
tc_app_fixture_play_moves (TcAppFixture *self, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    {
      const TcDirection direction = tc_app_fixture_choose_move (self);

      tc_game_play (self->game, direction, NULL);
      tc_desktop_press (self->desktop, tc_direction_get_key_name (direction));
    }
  tc_program_sync (&self->program);
}

void
tc_app_fixture_finish_game (TcAppFixture *self)
{
  while (!tc_game_is_over (self->game))
    tc_app_fixture_play_moves (self, 1);
  tc_app_fixture_wait_for_announcement (self, "*Game over");
  tc_app_fixture_wait_for_game (self);
}

/* The window */

/* On a timeout, the failure shows what the window holds and what it has announced. */
static void
wait_for_window (TcAppFixture *self, gint64 start_time, const char *condition)
{
  if (tc_has_timed_out (start_time))
    {
      tc_accessible_print_tree (self->desktop);
      g_printerr ("Announcements:\n%s", self->speech->str);
      g_error ("Timed out waiting for %s", condition);
    }
  tc_program_sync (&self->program);
  g_usleep (POLL_INTERVAL);
}

TcAccessible *
tc_app_fixture_find_widget (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  const gint64 began = g_get_monotonic_time ();
  TcAccessible *object;

  while ((object = tc_accessible_find (self->desktop, role, pattern)) == NULL)
    wait_for_window (self, began, pattern);
  return object;
}

void
tc_app_fixture_wait_for_widget (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  tc_accessible_free (tc_app_fixture_find_widget (self, role, pattern));
}

void
tc_app_fixture_wait_for_focus (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  g_autoptr (TcAccessible) object = tc_app_fixture_find_widget (self, role, pattern);
  const gint64 start_time = g_get_monotonic_time ();

  while (!tc_accessible_is (self->desktop, object, ATSPI_STATE_FOCUSED))
    wait_for_window (self, start_time, pattern);
}

gboolean
tc_app_fixture_has_widget (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  g_autoptr (TcAccessible) object = tc_accessible_find (self->desktop, role, pattern);

  return object != NULL;
}

/* A widget is on the bus before the frame that lays it out. */
static gboolean
has_settled (TcAppFixture *self, const TcAccessible *object, TcExtents *extents)
{
  const TcExtents before = tc_accessible_get_extents (self->desktop, object);

  g_usleep (TWO_FRAMES);
  tc_program_sync (&self->program);
  *extents = tc_accessible_get_extents (self->desktop, object);
  return before.width > 0 && memcmp (&before, extents, sizeof before) == 0;
}

TcExtents
tc_app_fixture_get_extents (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  g_autoptr (TcAccessible) object = tc_app_fixture_find_widget (self, role, pattern);
  TcExtents extents;

  tc_wait_until (has_settled (self, object, &extents));
  return extents;
}

void
tc_app_fixture_click (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  const TcExtents area = tc_app_fixture_get_extents (self, role, pattern);

  tc_desktop_click (self->desktop, area.x + area.width / 2, area.y + area.height / 2, Button1);
  tc_program_sync (&self->program);
}

/* GTK 4.8 lists the items of closed submenus, and newer versions do not. Leaves open the submenu
 * that has the item, if there is one. */
static gboolean
reveal_menu_item (TcAppFixture *self, const char *pattern, const char *submenu_title)
{
  g_autoptr (GPtrArray) items = NULL;

  if (tc_app_fixture_has_widget (self, ATSPI_ROLE_MENU_ITEM, pattern))
    return TRUE;

  items = tc_accessible_list (self->desktop, NULL, ATSPI_ROLE_MENU_ITEM, "*", G_MAXUINT);
  for (guint i = 0; i < items->len; i++)
    {
      const TcAccessible *item = items->pdata[i];

      if (g_strcmp0 (item->name, submenu_title) == 0
          || !tc_accessible_is (self->desktop, item, ATSPI_STATE_HAS_POPUP))
        continue;

      tc_accessible_activate (self->desktop, item);
      if (reveal_menu_item (self, pattern, item->name))
        return TRUE;
      tc_app_fixture_press_keys (self, "Left");
    }
  return FALSE;
}

void
tc_app_fixture_activate (TcAppFixture *self, AtspiRole role, const char *pattern)
{
  const gint64 start_time = g_get_monotonic_time ();
  g_autoptr (TcAccessible) object = NULL;

  while (role == ATSPI_ROLE_MENU_ITEM && !reveal_menu_item (self, pattern, NULL))
    wait_for_window (self, start_time, pattern);
  object = tc_app_fixture_find_widget (self, role, pattern);
  tc_accessible_activate (self->desktop, object);
}

char *
tc_app_fixture_collect_announcements (TcAppFixture *self, const char *pattern)
{
  const gint64 began = g_get_monotonic_time ();
  gsize heard = 0;

  for (;;)
    {
      const gsize length = strcspn (self->speech->str + heard, "\n");
      g_autofree char *line = g_strndup (self->speech->str + heard, length);

      if (heard == self->speech->len)
        {
          if (!g_main_context_iteration (NULL, FALSE))
            wait_for_window (self, began, pattern);
          continue;
        }

      heard += length + 1;
      if (g_pattern_match_simple (pattern, g_strchomp (line)))
        {
          char *words = g_strndup (self->speech->str, heard);

          g_string_erase (self->speech, 0, heard);
          return words;
        }
    }
}

void
tc_app_fixture_wait_for_announcement (TcAppFixture *self, const char *pattern)
{
  g_free (tc_app_fixture_collect_announcements (self, pattern));
}

void
tc_app_fixture_discard_announcements (TcAppFixture *self)
{
  /* The bus delivers the replies to this search after every earlier announcement. */
  tc_app_fixture_wait_for_widget (self, ATSPI_ROLE_APPLICATION, "*");
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_string_truncate (self->speech, 0);
}

static gboolean
shows_board (TcAppFixture *self, const TcBoard *board)
{
  g_autoptr (TcAccessible) grid = tc_app_fixture_find_widget (self, ATSPI_ROLE_TABLE, "*");
  g_autoptr (GPtrArray) cells =
      tc_accessible_list (self->desktop, grid, ATSPI_ROLE_TABLE_CELL, "*", G_MAXUINT);
  gboolean same = cells->len == tc_size_get_cell_count (board->size);

  for (guint i = 0; same && i < cells->len; i++)
    {
      g_autofree char *tile = tc_format_count (tc_rank_get_value (board->cells[i]));
      g_autofree char *name =
          g_strdup_printf ("%s, row %u, column %u", board->cells[i] != 0 ? tile : "empty",
                           i / board->size.columns + 1, i % board->size.columns + 1);

      same = g_str_equal (((TcAccessible *) cells->pdata[i])->name, name);
    }
  return same;
}

void
tc_app_fixture_wait_for_board (TcAppFixture *self, const TcBoard *board)
{
  g_autofree char *text = tc_board_to_string (board);

  for (const gint64 began = g_get_monotonic_time (); !shows_board (self, board);)
    wait_for_window (self, began, text);
}

/* The disk */

void
tc_app_fixture_write_game (TcAppFixture *self, const char *path, const TcGame *game)
{
  g_autoptr (GBytes) bytes = tc_game_file_format (game);

  tc_desktop_write (self->desktop, path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Files are replaced atomically, so one that exists must be whole at any moment. */
static TcGame *
read_game (TcAppFixture *self, const char *path)
{
  g_autofree char *text = tc_desktop_read (self->desktop, path);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  TcGame *game;

  if (text == NULL)
    return NULL;

  bytes = g_bytes_new_static (text, strlen (text));
  game = tc_game_file_parse (bytes, &error);
  g_assert_no_error (error);
  return game;
}

TcGame *
tc_app_fixture_read_save (TcAppFixture *self, TcSize size)
{
  g_autofree char *path = save_path (size);

  return read_game (self, path);
}

GPtrArray *
tc_app_fixture_read_history (TcAppFixture *self)
{
  g_autofree char *directory = tc_desktop_path (self->desktop, TC_HISTORY_DIRECTORY);
  g_autoptr (GDir) dir = g_dir_open (directory, 0, NULL);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) tc_game_free);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (TC_HISTORY_DIRECTORY, name, NULL);
      g_autoptr (TcGame) game = g_str_has_suffix (name, ".2048") ? read_game (self, path) : NULL;

      if (game != NULL && tc_game_get_move_count (game) > 0)
        g_ptr_array_add (games, g_steal_pointer (&game));
    }
  return games;
}

gboolean
tc_app_fixture_has_archived_game (TcAppFixture *self, const TcGame *game)
{
  g_autoptr (GPtrArray) games = tc_app_fixture_read_history (self);

  return g_ptr_array_find_with_equal_func (games, game, (GEqualFunc) tc_game_moves_equal, NULL);
}

static gboolean
game_is_saved (TcAppFixture *self)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (self, tc_game_get_size (self->game));

  return saved != NULL && tc_game_moves_equal (saved, self->game);
}

void
tc_app_fixture_wait_for_game (TcAppFixture *self)
{
  tc_app_fixture_wait_for_board (self, tc_game_get_board (self->game));
  tc_wait_until (game_is_saved (self));
}

static gboolean
adopt_if_new (TcAppFixture *self, TcSize size)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (self, size);

  if (saved == NULL
      || (self->game != NULL && tc_game_get_info (saved)->id == tc_game_get_info (self->game)->id))
    return FALSE;

  g_clear_pointer (&self->game, tc_game_free);
  self->game = g_steal_pointer (&saved);
  return TRUE;
}

void
tc_app_fixture_wait_for_new_game (TcAppFixture *self, TcSize size)
{
  tc_wait_until (adopt_if_new (self, size));
}

char *
tc_app_fixture_read_setting (TcAppFixture *self, const char *scene, const char *key)
{
  g_autofree char *path = tc_desktop_path (self->desktop, TC_SETTINGS_FILE);
  g_autofree char *group = g_strjoin ("/", "io/github/tilecade/Tilecade", scene, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  return g_key_file_get_value (file, group, key, NULL);
}
