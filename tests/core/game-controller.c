/* What commands do to games and to records, with a store on a healthy disk. */

#include <glib/gstdio.h>

#include "core/store/daily-results.h"
#include "core/store/store-fixture.h"
#include "model/2048/records.h"

#define SIZE ((TcSize){ 3, 3 })
#define TO_THE_END G_MAXUINT

typedef void (*TestFunc) (TcStoreFixture *fixture);

static void
run_test (gconstpointer test)
{
  g_autoptr (TcStoreFixture) fixture = tc_store_fixture_new ("home", 1);

  tc_store_fixture_start (fixture, SIZE);
  ((TestFunc) test) (fixture);
  g_assert_cmpstr (fixture->messages->str, ==, "");
}

static guint64
get_id (TcStoreFixture *fixture)
{
  return tc_store_fixture_get_info (fixture)->id;
}

static TcRanking
get_ranking (TcStoreFixture *fixture)
{
  return tc_game_info_get_ranking (tc_store_fixture_get_info (fixture));
}

static TcGame *
copy_game (TcStoreFixture *fixture)
{
  return tc_game_copy (tc_store_fixture_get_game (fixture));
}

static void
assert_current (TcStoreFixture *fixture, const TcGame *expected)
{
  g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), expected));
  g_assert_cmpuint (get_id (fixture), ==, tc_game_get_info (expected)->id);
  g_assert_cmpuint (tc_store_fixture_get_info (fixture)->assist_flags, ==,
                    tc_game_get_info (expected)->assist_flags);
}

static char *
read_archived_file (TcStoreFixture *fixture, guint64 id)
{
  g_autofree char *path =
      tc_store_fixture_build_path (fixture, "history/%" G_GUINT64_FORMAT ".2048", id);

  return tc_test_read_file (path);
}

static void
restart (TcStoreFixture *fixture)
{
  const TcSize size = tc_game_get_size (tc_store_fixture_get_game (fixture));

  g_assert_cmpuint (tc_store_fixture_quit (fixture), ==, 0);
  tc_store_fixture_start (fixture, size);
}

static void
undo (TcStoreFixture *fixture, guint count, TcUndoScope scope)
{
  while (count-- > 0)
    tc_game_controller_undo (fixture->controller, scope);
}

/* A legal move that is no redo. */
static void
branch (TcStoreFixture *fixture)
{
  const TcGame *game = tc_store_fixture_get_game (fixture);

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcBoard board = *tc_game_get_board (game);
      TcSlide slide;

      if (!tc_game_is_redo (game, direction) && tc_board_slide (&board, direction, &slide))
        {
          tc_game_controller_move (fixture->controller, direction);
          return;
        }
    }
  g_assert_not_reached ();
}

static TcRecords
compute_records (TcStoreFixture *fixture, TcRanking ranking)
{
  TcRecords records = { 0 };

  for (TcLocation location = TC_LOCATION_IN_PROGRESS; location <= TC_LOCATION_TRASH; location++)
    {
      g_autoptr (GArray) games = tc_store_fixture_list (fixture, location);

      for (guint i = 0; i < games->len; i++)
        if (tc_summary_is_ranked (&g_array_index (games, TcSummary, i), TC_MODE_CLASSIC, SIZE,
                                  ranking))
          tc_records_add_game (&records, &g_array_index (games, TcSummary, i));
    }
  return records;
}

static void
test_finished_game_never_changes (TcStoreFixture *fixture)
{
  g_autofree char *before = NULL, *after = NULL;
  guint64 id;

  tc_store_fixture_play (fixture, TO_THE_END);
  id = get_id (fixture);
  before = read_archived_file (fixture, id);

  undo (fixture, 3, TC_SCOPE_LINKS);
  tc_store_fixture_request_hint (fixture);
  tc_game_controller_start_new_game (fixture->controller);
  undo (fixture, 9, TC_SCOPE_LINKS);
  g_assert_cmpuint (get_id (fixture), ==, id);
  branch (fixture);
  g_assert_cmpuint (get_id (fixture), !=, id);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_ASSISTED);

  restart (fixture);
  after = read_archived_file (fixture, id);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpuint (compute_records (fixture, TC_RANKING_UNASSISTED).game_count, ==, 1);
  g_assert_cmpuint (compute_records (fixture, TC_RANKING_ASSISTED).game_count, ==, 1);
}

static void
test_held_undo_stops (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) lost = NULL;
  guint64 id;

  tc_store_fixture_play (fixture, TO_THE_END);
  lost = copy_game (fixture);
  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_play (fixture, 3);
  id = get_id (fixture);

  undo (fixture, 50, TC_SCOPE_GAME);
  g_assert_cmpuint (get_id (fixture), ==, id);
  undo (fixture, 1, TC_SCOPE_LINKS);
  assert_current (fixture, lost);

  restart (fixture);
  tc_game_controller_redo (fixture->controller, TC_SCOPE_GAME);
  assert_current (fixture, lost);
  tc_game_controller_redo (fixture->controller, TC_SCOPE_LINKS);
  g_assert_cmpuint (get_id (fixture), ==, id);
}

static void
test_deleted_game_stays_deleted (TcStoreFixture *fixture)
{
  guint64 id;

  tc_store_fixture_play (fixture, TO_THE_END);
  id = get_id (fixture);
  tc_game_store_delete_game (fixture->store, id);
  tc_game_store_delete_game (fixture->store, id);
  tc_game_controller_start_new_game (fixture->controller);
  restart (fixture);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 0);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_TRASH), ==, 1);

  undo (fixture, 1, TC_SCOPE_LINKS);
  g_assert_cmpuint (get_id (fixture), !=, id);
  tc_assert_contains (fixture->messages->str, "deleted");
  g_assert_false (tc_game_controller_can_undo (fixture->controller));
  g_string_truncate (fixture->messages, 0);
}

static void
test_trash (TcStoreFixture *fixture)
{
  guint64 ids[3];
  g_autofree char *before = NULL, *after = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      tc_store_fixture_play (fixture, 4);
      ids[i] = get_id (fixture);
      tc_game_controller_start_new_game (fixture->controller);
    }
  tc_store_fixture_fire_timers ();
  before = read_archived_file (fixture, ids[0]);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    tc_game_store_delete_game (fixture->store, ids[i]);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 0);

  fixture->time += 30 * G_TIME_SPAN_DAY;
  restart (fixture);
  tc_game_store_restore_game (fixture->store, ids[0]);
  tc_game_store_restore_game (fixture->store, ids[1]);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 2);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_TRASH), ==, 1);
  after = read_archived_file (fixture, ids[0]);
  g_assert_cmpstr (after, ==, before);

  fixture->time += G_TIME_SPAN_MINUTE;
  restart (fixture);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_TRASH), ==, 0);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 2);
}

static void
test_empty_games_are_not_kept (TcStoreFixture *fixture)
{
  g_autofree char *path = tc_store_fixture_build_path (fixture, "history");
  g_autoptr (GDir) dir = NULL;
  g_autoptr (TcGame) played = NULL;

  tc_store_fixture_play (fixture, 2);
  played = copy_game (fixture);
  for (guint i = 0; i < 20; i++)
    {
      tc_game_controller_start_new_game (fixture->controller);
      tc_store_fixture_fire_timers ();
    }
  dir = g_dir_open (path, 0, NULL);
  g_assert_nonnull (g_dir_read_name (dir));
  g_assert_null (g_dir_read_name (dir));

  restart (fixture);
  undo (fixture, 1, TC_SCOPE_LINKS);
  assert_current (fixture, played);
}

static void
count_change_cb (guint *count)
{
  ++*count;
}

static void
test_only_the_first_attempt_is_unassisted (TcStoreFixture *fixture)
{
  const guint64 seed = tc_store_fixture_get_info (fixture)->seed;
  guint change_count = 0;

  g_signal_connect_swapped (fixture->controller, "changed", G_CALLBACK (count_change_cb),
                            &change_count);
  g_object_set (fixture->controller, "pace", 1.0, NULL);
  tc_game_controller_toggle_autoplay (fixture->controller);
  while (tc_game_controller_is_autoplaying (fixture->controller))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (tc_game_is_over (tc_store_fixture_get_game (fixture)));
  g_assert_cmpuint (change_count, >, 100);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_ASSISTED), ==, 0);

  /* Coming back flags nothing, but playing on does. */
  tc_game_controller_return_to_previous_game (fixture->controller);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_UNASSISTED);
  tc_store_fixture_play (fixture, 1);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_ASSISTED);

  restart (fixture);
  tc_game_controller_deal_game (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE }, seed);
  tc_store_fixture_play (fixture, TO_THE_END);
  g_assert_cmpuint (tc_store_fixture_get_info (fixture)->assist_flags, ==, TC_ASSIST_REPEAT);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_UNASSISTED), ==, 0);

  /* A deal with no move is no attempt. */
  tc_game_controller_deal_game (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE }, seed + 1);
  tc_game_controller_deal_game (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE }, seed + 1);
  tc_store_fixture_play (fixture, 5);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_UNASSISTED);
}

static void
test_hint_in_a_copy_is_help (TcStoreFixture *fixture)
{
  tc_store_fixture_play (fixture, 5);
  tc_game_controller_start_copy (fixture->controller, copy_game (fixture));
  tc_game_controller_return_to_previous_game (fixture->controller);
  tc_store_fixture_play (fixture, 1);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_UNASSISTED);

  tc_game_controller_start_copy (fixture->controller, copy_game (fixture));
  tc_store_fixture_request_hint (fixture);
  tc_game_controller_return_to_previous_game (fixture->controller);
  tc_store_fixture_play (fixture, 1);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_ASSISTED);
}

static void
test_looking_changes_nothing (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) foreign = tc_test_create_random_game (SIZE, 77, TO_THE_END);
  g_autoptr (TcGame) own = NULL;

  for (guint i = 0; i < 2; i++)
    {
      tc_game_controller_import_game (fixture->controller, tc_game_copy (foreign));
      g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), foreign));
      undo (fixture, 2, TC_SCOPE_LINKS);
      restart (fixture);
    }
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 1);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_ASSISTED), ==, 0);
  g_assert_cmpuint (compute_records (fixture, TC_RANKING_ASSISTED).game_count, ==, 0);

  tc_game_controller_deal_game (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE }, 77);
  tc_store_fixture_play (fixture, TO_THE_END);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_UNASSISTED);

  own = copy_game (fixture);
  tc_game_controller_start_new_game (fixture->controller);
  tc_game_controller_import_game (fixture->controller, tc_game_copy (own));
  assert_current (fixture, own);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 2);
}

static void
test_results_are_counted_apart (TcStoreFixture *fixture)
{
  TcRecords records;

  tc_store_fixture_play (fixture, 2);
  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_play (fixture, 15);
  records = compute_records (fixture, TC_RANKING_UNASSISTED);

  g_assert_cmpuint (records.result_counts[TC_RESULT_LOST], ==, 0);
  g_assert_cmpuint (records.result_counts[TC_RESULT_ABANDONED], ==, 1);
  g_assert_cmpuint (records.top_games[0].info.id, ==, get_id (fixture));
  g_assert_cmpuint (
      records.top_rank, ==,
      tc_board_get_top_rank (tc_game_get_board (tc_store_fixture_get_game (fixture))));
}

static void
test_continue (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) first = NULL;

  tc_store_fixture_play (fixture, 5);
  first = copy_game (fixture);
  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_play (fixture, 5);
  restart (fixture);

  tc_game_controller_continue_game (fixture->controller, tc_game_get_info (first)->id);
  assert_current (fixture, first);
  tc_store_fixture_play (fixture, TO_THE_END);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_UNASSISTED);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 2);
}

static void
test_return_across_sizes (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) before = NULL;

  for (guint move_count = 0; move_count < 3; move_count++)
    {
      g_clear_pointer (&before, tc_game_free);
      before = copy_game (fixture);
      tc_game_controller_start_copy (fixture->controller,
                                     tc_test_create_game ("2,0,0,0,0/0,4,0,0,0"));
      if (move_count == 2)
        restart (fixture);
      tc_game_controller_return_to_previous_game (fixture->controller);
      g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), before));
      tc_store_fixture_play (fixture, 1);
    }
}

static void
test_commands_wait_for_the_game (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) expected = NULL;

  tc_store_fixture_play (fixture, 8);
  expected = copy_game (fixture);
  restart (fixture);

  g_assert_false (tc_game_controller_is_ready (fixture->controller));
  g_assert_true (tc_game_controller_can_undo (fixture->controller));
  undo (fixture, 3, TC_SCOPE_LINKS);
  tc_game_controller_redo (fixture->controller, TC_SCOPE_LINKS);
  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, { 5, 5 } });
  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE });
  undo (fixture, 1, TC_SCOPE_LINKS);
  g_assert_cmpuint (tc_store_fixture_quit (fixture), ==, 0);

  tc_store_fixture_start (fixture, SIZE);
  tc_game_seek (expected, 5);
  g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), expected));
}

static void
test_order_survives_the_clock (TcStoreFixture *fixture)
{
  guint64 ids[3];
  g_autoptr (GArray) games = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      tc_store_fixture_play (fixture, TO_THE_END);
      ids[i] = get_id (fixture);
      tc_game_controller_switch_slot (fixture->controller,
                                      (TcSlot){ TC_SLOT_CLASSIC, { 2 + i, 2 } });
      fixture->time -= G_TIME_SPAN_HOUR;
      restart (fixture);
    }
  games = tc_store_fixture_list (fixture, TC_LOCATION_HISTORY);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_cmpuint (g_array_index (games, TcSummary, i).info.id, ==,
                      ids[G_N_ELEMENTS (ids) - 1 - i]);
}

static void
test_seed_zero (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) expected = tc_game_new (SIZE, 0);
  g_autofree char *path = tc_test_build_path ("zero.2048");

  tc_test_write_game (path, expected);
  tc_game_controller_import_game (fixture->controller, tc_test_read_game (path));
  for (guint turn = 0; turn < 12; turn++)
    {
      tc_game_controller_move (fixture->controller, turn % TC_N_DIRECTIONS);
      tc_game_play (expected, turn % TC_N_DIRECTIONS, NULL);
    }
  g_assert_true (tc_game_moves_equal (tc_store_fixture_get_game (fixture), expected));
}

static void
test_best_scores (TcStoreFixture *fixture)
{
  guint64 unassisted;

  tc_store_fixture_play (fixture, 10);
  unassisted = tc_game_get_score (tc_store_fixture_get_game (fixture));
  undo (fixture, 1, TC_SCOPE_GAME);
  tc_store_fixture_play (fixture, TO_THE_END);
  tc_game_store_delete_game (fixture->store, get_id (fixture));

  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_UNASSISTED), ==,
                    unassisted);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_ASSISTED), ==,
                    tc_game_get_score (tc_store_fixture_get_game (fixture)));
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, (TcSize){ 4, 4 }, TC_RANKING_UNASSISTED),
                    ==, 0);

  tc_game_controller_start_new_game (fixture->controller);
  tc_store_fixture_play (fixture, 10);
  tc_game_store_reset_records (fixture->store);
  restart (fixture);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_UNASSISTED), ==, 0);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_ASSISTED), ==, 0);
}

static guint
count_streak (TcStoreFixture *fixture)
{
  tc_store_fixture_dispatch ();
  return tc_daily_results_count_streak (tc_game_store_get_records (fixture->store),
                                        tc_game_store_get_today (fixture->store));
}

static void
open_daily (TcStoreFixture *fixture, int day_offset)
{
  tc_game_controller_open_daily (fixture->controller,
                                 tc_game_store_get_today (fixture->store) + day_offset);
}

static void
test_daily_resumes (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) regular = NULL, daily = NULL;

  tc_store_fixture_play (fixture, 3);
  regular = copy_game (fixture);
  open_daily (fixture, 0);
  tc_store_fixture_play (fixture, 10);
  daily = copy_game (fixture);
  tc_game_controller_switch_slot (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, SIZE });
  assert_current (fixture, regular);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 0);

  open_daily (fixture, 0);
  tc_game_controller_start_new_game (fixture->controller);
  g_assert_true (tc_size_equal (tc_game_get_size (tc_store_fixture_get_game (fixture)), SIZE));
  open_daily (fixture, -1);
  restart (fixture);
  open_daily (fixture, 0);
  assert_current (fixture, daily);

  tc_store_fixture_play (fixture, TO_THE_END);
  tc_game_controller_start_new_game (fixture->controller);
  open_daily (fixture, 0);
  g_assert_true (tc_game_is_over (tc_store_fixture_get_game (fixture)));
}

static void
test_daily_result_outlives_its_game (TcStoreFixture *fixture)
{
  const guint32 day = tc_game_store_get_today (fixture->store);
  TcDailyResult first, kept;

  open_daily (fixture, 0);
  tc_store_fixture_play (fixture, TO_THE_END);
  g_assert_true (tc_daily_results_get (tc_game_store_get_records (fixture->store), day, &first));
  g_assert_true (first.over && !first.late && !first.assisted);
  tc_game_store_delete_game (fixture->store, get_id (fixture));

  fixture->time += G_TIME_SPAN_DAY;
  restart (fixture);
  g_assert_cmpuint (count_streak (fixture), ==, 1);
  open_daily (fixture, -1);
  tc_store_fixture_play (fixture, 3);
  g_assert_cmpint (get_ranking (fixture), ==, TC_RANKING_ASSISTED);
  g_assert_true (tc_daily_results_get (tc_game_store_get_records (fixture->store), day, &kept));
  g_assert_cmpuint (kept.score, ==, first.score);
}

static void
set_time_zone (const char *name)
{
  g_setenv ("TZ", name, TRUE);
}

static void
test_streak_survives_midnight_and_travel (TcStoreFixture *fixture)
{
  /* Opened at 23:59, and moved in on the next two days. */
  fixture->time += 12 * G_TIME_SPAN_HOUR - G_TIME_SPAN_MINUTE;
  open_daily (fixture, 0);
  tc_store_fixture_dispatch ();
  for (guint day = 1; day <= 2; day++)
    {
      fixture->time += day == 1 ? 2 * G_TIME_SPAN_MINUTE : G_TIME_SPAN_DAY;
      tc_store_fixture_play (fixture, 1);
      g_assert_cmpuint (count_streak (fixture), ==, day + 1);
    }

  /* It is 00:01 in Greenwich, and still yesterday further west. */
  set_time_zone ("WEST+11");
  g_assert_cmpuint (count_streak (fixture), ==, 3);

  /* 23:01 there, and eleven hours later it is two dates on, across the date line. */
  fixture->time += 10 * G_TIME_SPAN_HOUR + G_TIME_SPAN_DAY;
  tc_store_fixture_play (fixture, 1);
  set_time_zone ("EAST-13");
  fixture->time += 2 * G_TIME_SPAN_HOUR;
  tc_store_fixture_play (fixture, 1);
  g_assert_cmpuint (count_streak (fixture), ==, 5);

  /* A past board does not fill a gap. */
  fixture->time += 2 * G_TIME_SPAN_DAY;
  open_daily (fixture, -1);
  tc_store_fixture_play (fixture, 1);
  g_assert_true (tc_store_fixture_get_info (fixture)->flags & TC_GAME_LATE);
  g_assert_cmpuint (count_streak (fixture), ==, 1);
  set_time_zone ("UTC0");
}

static void
test_longest_game (TcStoreFixture *fixture)
{
  g_autoptr (TcGame) longest = tc_test_create_long_game (TC_GAME_MAX_MOVES);
  g_autoptr (TcGameController) controller =
      tc_game_controller_new_for_game (tc_game_copy (longest));

  tc_game_controller_move (controller, TC_DIRECTION_LEFT);
  tc_game_controller_move (controller, TC_DIRECTION_RIGHT);
  tc_assert_same_position (tc_game_get_start (tc_game_controller_get_game (controller)),
                           tc_game_get_position (longest));
  g_assert_cmpuint (tc_game_get_cursor (tc_game_controller_get_game (controller)), >, 0);
  tc_assert_survives_saving (longest);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    TestFunc test;
  } tests[] = {
    { "/controller/finished-game-never-changes", test_finished_game_never_changes },
    { "/controller/held-undo-stops", test_held_undo_stops },
    { "/controller/deleted-game-stays-deleted", test_deleted_game_stays_deleted },
    { "/controller/trash", test_trash },
    { "/controller/empty-games-are-not-kept", test_empty_games_are_not_kept },
    { "/controller/only-the-first-attempt-is-unassisted",
      test_only_the_first_attempt_is_unassisted },
    { "/controller/hint-in-a-copy-is-help", test_hint_in_a_copy_is_help },
    { "/controller/looking-changes-nothing", test_looking_changes_nothing },
    { "/controller/results-are-counted-apart", test_results_are_counted_apart },
    { "/controller/continue", test_continue },
    { "/controller/return-across-sizes", test_return_across_sizes },
    { "/controller/commands-wait-for-the-game", test_commands_wait_for_the_game },
    { "/controller/order-survives-the-clock", test_order_survives_the_clock },
    { "/controller/seed-zero", test_seed_zero },
    { "/controller/best-scores", test_best_scores },
    { "/controller/daily-resumes", test_daily_resumes },
    { "/controller/daily-result-outlives-its-game", test_daily_result_outlives_its_game },
    { "/controller/streak-survives-midnight-and-travel", test_streak_survives_midnight_and_travel },
  };

  set_time_zone ("UTC0");
  tc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add_data_func (tests[i].path, tests[i].test, run_test);
  if (g_test_slow ())
    g_test_add_data_func ("/controller/longest-game", test_longest_game, run_test);
  return g_test_run ();
}
