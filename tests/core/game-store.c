/* The store on a disk that misbehaves, or that another process shares. */

#include <glib/gstdio.h>
#include <sys/stat.h>

#include "core/store/store-fixture.h"

#define SIZE ((TcSize){ 6, 6 })
#define SAVE "games/6x6.2048"
#define MAX_BYTES_PER_MOVE (32 * 1024)

typedef void (*TestFunc) (TcStoreFixture *fixture);

static void
run_test (gconstpointer test)
{
  g_autoptr (TcStoreFixture) fixture = tc_store_fixture_new ("home", 1);

  ((TestFunc) test) (fixture);
}

static TcGame *
start_and_play (TcStoreFixture *fixture, guint move_count)
{
  tc_store_fixture_start (fixture, SIZE);
  tc_store_fixture_play (fixture, move_count);
  return tc_game_copy (tc_store_fixture_get_game (fixture));
}

static void
assert_file_holds (TcStoreFixture *fixture, const char *name, const TcGame *expected)
{
  g_autofree char *path =
      name != NULL ? tc_store_fixture_build_path (fixture, "%s", name)
                   : tc_store_fixture_build_path (fixture, "history/%" G_GUINT64_FORMAT ".2048",
                                                  tc_game_get_info (expected)->id);
  g_autoptr (TcGame) saved = tc_test_read_game (path);

  g_assert_nonnull (saved);
  g_assert_true (tc_game_moves_equal (saved, expected));
}

static void
assert_archived (TcStoreFixture *fixture, const TcGame *expected)
{
  assert_file_holds (fixture, NULL, expected);
}

static void
test_nearly_full_disk (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) game = start_and_play (fixture, 600);

  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_fire_timers ();
  fixture->max_file_size = 2000;
  tc_game_controller_undo (fixture->controller, TC_SCOPE_LINKS);
  tc_store_fixture_play (fixture, 1);
  g_assert_cmpuint (tc_store_fixture_quit (fixture), ==, 1);

  tc_store_fixture_start (fixture, SIZE);
  g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), game));
}

static void
test_failed_save_is_retried (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) first = NULL;

  tc_game_free (start_and_play (fixture, 5));
  fixture->max_file_size = 0;
  tc_store_fixture_play (fixture, 60);
  first = tc_game_copy (tc_store_fixture_get_game (fixture));
  tc_assert_contains (tc_game_store_get_save_error (fixture->store), SAVE ": ");

  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_play (fixture, 5);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 1);

  fixture->max_file_size = TC_TEST_NO_LIMIT;
  tc_store_fixture_fire_timers ();
  g_assert_null (tc_game_store_get_save_error (fixture->store));
  assert_archived (fixture, first);
  assert_file_holds (fixture, SAVE, tc_store_fixture_get_game (fixture));
}

static void
test_quit_retries_and_compacts (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, SAVE), *text = NULL;
  g_autoptr (TcGame) game = NULL;

  tc_game_free (start_and_play (fixture, 5));
  fixture->failure_percent = 100;
  tc_store_fixture_play (fixture, 60);
  game = tc_game_copy (tc_store_fixture_get_game (fixture));
  fixture->failure_percent = 0;
  g_assert_cmpuint (tc_store_fixture_quit (fixture), ==, 0);

  assert_file_holds (fixture, SAVE, game);
  text = tc_test_read_file (path);
  g_assert_null (strstr (text, "journal"));
}

static void
test_two_processes (TcStoreFixture *fixture)
{
  g_autoptr (TcStoreFixture) other = tc_store_fixture_new ("home", 2);
  g_autoptr (TcGame) first = start_and_play (fixture, 80), second = start_and_play (other, 20);

  tc_assert_contains (other->messages->str, "another copy");
  assert_file_holds (fixture, SAVE, first);
  assert_archived (fixture, second);

  tc_game_store_delete_game (fixture->store, tc_game_get_info (second)->id);
  tc_game_controller_continue_game (fixture->controller, tc_game_get_info (second)->id);
  g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), first));
  tc_assert_contains (fixture->messages->str, "Could not delete");

  tc_store_fixture_quit (fixture);
  tc_store_fixture_quit (other);
  tc_store_fixture_start (fixture, SIZE);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_UNASSISTED), ==,
                    tc_game_get_score (first));
  assert_archived (fixture, second);
}

static void
test_one_file_blocks_no_other (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, SAVE);
  g_autoptr (TcGame) old = start_and_play (fixture, 5), blocked = NULL;

  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_play (fixture, 5);
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  tc_store_fixture_play (fixture, 1);
  blocked = tc_game_copy (tc_store_fixture_get_game (fixture));
  tc_assert_contains (fixture->messages->str, SAVE);

  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, { 5, 5 } });
  tc_store_fixture_play (fixture, 5);
  tc_game_store_delete_game (fixture->store, tc_game_get_info (old)->id);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_TRASH), ==, 1);
  assert_file_holds (fixture, "games/5x5.2048", tc_store_fixture_get_game (fixture));
  assert_archived (fixture, blocked);

  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE });
  g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), blocked));
}

static void
test_newer_save_stays (TcStoreFixture *fixture)
{
  static const char newer[] = "[2048]\nversion=99\n";
  g_autofree char *path = tc_store_fixture_build_path (fixture, SAVE), *text = NULL;
  g_autoptr (TcGame) game = NULL;

  tc_test_write_file (path, newer, -1);
  game = start_and_play (fixture, 5);
  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_quit (fixture);

  text = tc_test_read_file (path);
  g_assert_cmpstr (text, ==, newer);
  assert_archived (fixture, game);
  g_assert_cmpuint (g_string_replace (fixture->messages, "newer version", "", 0), ==, 1);
}

static void
test_unreadable_save_stays (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, SAVE);
  g_autoptr (TcGame) game = NULL;
  GStatBuf status;

  tc_test_write_file (path, "", -1);
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (mkfifo (path, 0600));
  game = start_and_play (fixture, 5);

  g_assert_no_errno (g_stat (path, &status));
  g_assert_true (S_ISFIFO (status.st_mode));
  tc_assert_contains (fixture->messages->str, SAVE);
  assert_archived (fixture, game);
}

static void
test_damaged_save_is_renamed (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, SAVE), *text = NULL;
  g_autofree char *renamed = g_strconcat (path, ".damaged-1", NULL);
  g_autoptr (TcGame) game = NULL;

  tc_test_write_file (path, "[2048]\nversion=1\nsta", -1);
  game = start_and_play (fixture, 5);
  text = tc_test_read_file (renamed);
  g_assert_cmpstr (text, ==, "[2048]\nversion=1\nsta");
  tc_assert_contains (fixture->messages->str, "6x6.2048.damaged-1");
  assert_file_holds (fixture, SAVE, game);
}

/* An appended key must not be lost in, or clash with, what an editor left. */
static void
test_edited_save (TcStoreFixture *fixture)
{
  static const char *const endings[] = {
    "", "\r\n", "\n[notes]\nmood=good\n", "\njournal=\n", "\nJournal=\n", "\n# A comment"
  };
  g_autofree char *path = tc_store_fixture_build_path (fixture, "games/2x3.2048");

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *text =
          g_strconcat ("[2048]\nversion=1\nid=5\nstart=2,0/0,0/0,2\nmoves=", endings[i], NULL);

      tc_test_write_file (path, text, -1);
      tc_store_fixture_start (fixture, (TcSize){ 2, 3 });
      tc_store_fixture_play (fixture, 1);
      assert_file_holds (fixture, "games/2x3.2048", tc_store_fixture_get_game (fixture));
      tc_store_fixture_kill (fixture);
    }
  g_assert_cmpstr (fixture->messages->str, ==, "");
}

static void
test_damaged_history_is_reported (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, "history/7.2048");
  g_autoptr (TcGame) game = tc_test_create_random_game (SIZE, 1, 5);
  const char *message;

  tc_test_write_file (path, "[2048]\n", -1);
  for (guint i = 0; i < 2; i++)
    {
      tc_store_fixture_start (fixture, SIZE);
      g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 0);
      g_assert_cmpuint (
          tc_game_list_get_errors (tc_game_store_get_games (fixture->store), &message), ==, 1);
      tc_assert_contains (message, "history/7.2048");
      if (i == 0)
        tc_store_fixture_quit (fixture);
    }

  tc_test_write_game (path, game);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 1);
  g_assert_cmpuint (tc_game_list_get_errors (tc_game_store_get_games (fixture->store), &message),
                    ==, 0);
}

static void
write_history (TcStoreFixture *fixture, guint game_count)
{
  for (guint id = 1; id <= game_count; id++)
    {
      g_autofree char *path = tc_store_fixture_build_path (fixture, "history/%u.2048", id);
      g_autoptr (TcGame) game = tc_test_create_random_game (SIZE, id, 3);

      tc_game_edit_info (game)->played = id;
      tc_test_write_game (path, game);
    }
}

static void
test_listing_shows_progress (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, SAVE);
  g_autoptr (TcGame) saved = NULL;
  TcGameList *games;

  tc_game_free (start_and_play (fixture, 0));
  write_history (fixture, 2000);
  games = tc_game_store_get_games (fixture->store);
  tc_game_store_scan_games (fixture->store);
  while (g_list_model_get_n_items (G_LIST_MODEL (games)) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpfloat (tc_game_list_get_progress (games), >, 0);

  /* A change of slot saves at once, and the listing goes on. */
  tc_game_controller_move (fixture->controller, TC_DIRECTION_LEFT);
  tc_game_controller_move (fixture->controller, TC_DIRECTION_RIGHT);
  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, { 5, 5 } });
  while (tc_size_equal (tc_game_controller_get_slot (fixture->controller).size, SIZE))
    g_main_context_iteration (NULL, TRUE);
  saved = tc_test_read_game (path);
  g_assert_cmpuint (tc_game_get_move_count (saved), >, 0);
  g_assert_cmpfloat (tc_game_list_get_progress (games), <, 1);

  tc_store_fixture_dispatch ();
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (games)), ==, 2001);
}

static void
test_index_is_only_a_cache (TcStoreFixture *fixture)
{
  g_autofree char *index_path = g_build_filename (fixture->cache_path, "history.index", NULL);
  g_autofree char *changed_path = tc_store_fixture_build_path (fixture, "history/20.2048");
  g_autofree char *removed_path = tc_store_fixture_build_path (fixture, "history/1.2048");
  g_autoptr (TcGame) changed = tc_test_create_random_game (SIZE, 1, 30);
  g_autoptr (GArray) games = NULL;
  g_autofree char *index = NULL;
  gsize size;

  write_history (fixture, 20);
  tc_store_fixture_start (fixture, SIZE);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 20);
  tc_store_fixture_quit (fixture);

  g_assert_true (g_file_get_contents (index_path, &index, &size, NULL));
  memset (index + size / 2, 0x55, 100);
  tc_test_write_file (index_path, index, size - 3);
  tc_game_edit_info (changed)->played = 20;
  tc_test_write_game (changed_path, changed);
  g_assert_no_errno (g_unlink (removed_path));

  tc_store_fixture_start (fixture, SIZE);
  games = tc_store_fixture_list (fixture, TC_LOCATION_HISTORY);
  g_assert_cmpuint (games->len, ==, 19);
  for (guint i = 0; i < games->len; i++)
    {
      g_assert_cmpuint (g_array_index (games, TcSummary, i).info.id, ==, 20 - i);
      g_assert_cmpuint (g_array_index (games, TcSummary, i).cursor, ==, i == 0 ? 30 : 3);
    }
}

static void
test_moves_are_small_writes (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) game = tc_test_create_long_game (200000);
  g_autofree char *path = tc_store_fixture_build_path (fixture, "games/9x9.2048");

  tc_game_edit_info (game)->id = 1;
  tc_test_write_game (path, game);
  tc_store_fixture_start (fixture, tc_game_get_size (game));
  for (guint i = 0; i < 30; i++)
    {
      fixture->bytes_written = 0;
      if (i % 7 == 6)
        tc_game_controller_undo (fixture->controller, TC_SCOPE_GAME);
      else
        tc_game_controller_move (fixture->controller, i * i % TC_N_DIRECTIONS + i % 2);
      tc_store_fixture_fire_timers ();
      g_assert_cmpuint (fixture->bytes_written, <=, MAX_BYTES_PER_MOVE);
    }
  g_assert_cmpuint (tc_game_get_cursor (tc_store_fixture_get_game (fixture)), >, 200000);
  assert_file_holds (fixture, "games/9x9.2048", tc_store_fixture_get_game (fixture));
}

static void
test_temporary_file_is_cleared (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, "temporary");

  tc_game_free (start_and_play (fixture, 5));
  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, { 5, 5 } });
  tc_store_fixture_dispatch ();
  tc_store_fixture_fire_timers ();
  tc_game_controller_start_new_game (fixture->controller);
  fixture->operations_until_kill = 1;
  tc_store_fixture_fire_timers ();
  tc_store_fixture_kill (fixture);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));

  tc_store_fixture_start (fixture, SIZE);
  tc_store_fixture_dispatch ();
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

static void
test_records_merge_and_stay_small (TcStoreFixture *fixture)
{
  static const char awkward[] = "a;b\tc\n%d é";
  g_autoptr (TcStoreFixture) other = tc_store_fixture_new ("home", 2);
  g_autofree char *path = tc_store_fixture_build_path (fixture, "records");
  TcRecordTable *records;
  GStatBuf status;

  tc_store_fixture_start (fixture, SIZE);
  tc_store_fixture_start (other, (TcSize){ 5, 5 });
  for (guint i = 1; i <= 2000; i++)
    tc_record_table_raise_number (tc_game_store_get_records (fixture->store), "group", "highest",
                                  i);
  tc_record_table_set_string (tc_game_store_get_records (fixture->store), "group", "removed", "1");
  tc_store_fixture_quit (fixture);

  records = tc_game_store_get_records (other->store);
  tc_record_table_set_string (records, "group", "removed", NULL);
  tc_record_table_raise_number (records, "group", "highest", 7);
  tc_record_table_set_string (records, "group", awkward, awkward);
  tc_store_fixture_fire_timers ();
  tc_record_table_set_string (records, "group", "removed", NULL);
  tc_store_fixture_quit (other);

  tc_store_fixture_start (fixture, SIZE);
  tc_store_fixture_dispatch ();
  records = tc_game_store_get_records (fixture->store);
  g_assert_cmpuint (tc_record_table_get_number (records, "group", "highest"), ==, 2000);
  g_assert_cmpstr (tc_record_table_get_string (records, "group", awkward), ==, awkward);
  g_assert_null (tc_record_table_get_string (records, "group", "removed"));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_size, <, 1000);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    TestFunc test;
  } tests[] = {
    { "/store/nearly-full-disk", test_nearly_full_disk },
    { "/store/failed-save-is-retried", test_failed_save_is_retried },
    { "/store/quit-retries-and-compacts", test_quit_retries_and_compacts },
    { "/store/two-processes", test_two_processes },
    { "/store/one-file-blocks-no-other", test_one_file_blocks_no_other },
    { "/store/newer-save-stays", test_newer_save_stays },
    { "/store/unreadable-save-stays", test_unreadable_save_stays },
    { "/store/damaged-save-is-renamed", test_damaged_save_is_renamed },
    { "/store/edited-save", test_edited_save },
    { "/store/damaged-history-is-reported", test_damaged_history_is_reported },
    { "/store/listing-shows-progress", test_listing_shows_progress },
    { "/store/index-is-only-a-cache", test_index_is_only_a_cache },
    { "/store/moves-are-small-writes", test_moves_are_small_writes },
    { "/store/temporary-file-is-cleared", test_temporary_file_is_cleared },
    { "/store/records-merge-and-stay-small", test_records_merge_and_stay_small },
  };

  tc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, tests[i].test, run_test);
  return g_test_run ();
}
