#include "core/coach/game-advisor.h"
#include "core/coach/coach-records.h"
#include "core/coach/game-rater.h"
#include "core/store/store-fixture.h"

#define SIZE ((TcSize){ 4, 4 })

/* Up loses nine times in ten, Down is safe, and Left and Right are illegal. */
#define FATAL_UP_BOARD "2,8,4,2/2,4,16,4/128,8,64,2/4,256,8,16"

static TcStoreFixture *
start_fixture (void)
{
  TcStoreFixture *fixture = tc_store_fixture_new ("player", 1);

  tc_store_fixture_start (fixture, SIZE);
  tc_store_fixture_dispatch ();
  return fixture;
}

static void
restart_fixture (TcStoreFixture *fixture)
{
  g_assert_cmpuint (tc_store_fixture_quit (fixture), ==, 0);
  tc_store_fixture_start (fixture, SIZE);
  tc_store_fixture_dispatch ();
}

static TcGameAdvisor *
create_guard (TcGameController *controller)
{
  TcGameAdvisor *advisor = tc_game_advisor_new (controller);

  g_object_set (advisor, "guard", TRUE, NULL);
  while (!tc_game_advisor_is_guard_ready (advisor))
    g_main_context_iteration (NULL, TRUE);
  return advisor;
}

static guint
get_cursor (TcGameController *controller)
{
  return tc_game_get_cursor (tc_game_controller_get_game (controller));
}

static void
test_guard_holds_move (void)
{
  g_autoptr (TcGameController) controller =
      tc_game_controller_new_for_game (tc_test_create_game (FATAL_UP_BOARD));
  g_autoptr (TcGameAdvisor) advisor = create_guard (controller);

  g_assert_false (tc_game_advisor_release_move (advisor));
  for (guint i = 0; i < 3; i++)
    tc_game_controller_move (controller, TC_DIRECTION_UP);
  g_assert_cmpuint (get_cursor (controller), ==, 0);
  tc_assert_contains (tc_game_advisor_get_message (advisor), "within five moves is 90%");

  g_assert_true (tc_game_advisor_release_move (advisor));
  g_assert_cmpuint (get_cursor (controller), ==, 1);
  g_assert_cmpint (tc_game_get_move (tc_game_controller_get_game (controller), 0).direction, ==,
                   TC_DIRECTION_UP);
  g_assert_null (tc_game_advisor_get_message (advisor));
  g_assert_false (tc_game_advisor_release_move (advisor));
}

/* The main loop never runs between these commands, so no evaluation arrives from a thread. */
static void
test_guard_keeps_up_with_keys (void)
{
  g_autoptr (TcGameController) controller =
      tc_game_controller_new_for_game (tc_test_create_game (FATAL_UP_BOARD));
  g_autoptr (TcGameAdvisor) advisor = create_guard (controller);

  tc_game_controller_move (controller, TC_DIRECTION_DOWN);
  g_assert_cmpuint (get_cursor (controller), ==, 1);
  tc_game_controller_undo (controller, TC_SCOPE_GAME);
  tc_game_controller_move (controller, TC_DIRECTION_UP);
  g_assert_cmpuint (get_cursor (controller), ==, 0);

  g_object_set (advisor, "guard", FALSE, NULL);
  g_assert_null (tc_game_advisor_get_message (advisor));
  tc_game_controller_move (controller, TC_DIRECTION_UP);
  g_assert_cmpuint (get_cursor (controller), ==, 1);
}

static void
test_guarded_game_is_assisted (void)
{
  g_autoptr (TcStoreFixture) fixture = start_fixture ();
  g_autoptr (TcGameAdvisor) advisor = create_guard (fixture->controller);

  g_assert_cmpint (tc_game_info_get_ranking (tc_store_fixture_get_info (fixture)), ==,
                   TC_RANKING_UNASSISTED);
  tc_store_fixture_play (fixture, 5);
  g_clear_object (&advisor);
  restart_fixture (fixture);
  g_assert_cmpint (tc_game_info_get_ranking (tc_store_fixture_get_info (fixture)), ==,
                   TC_RANKING_ASSISTED);
  g_assert_cmpuint (tc_store_fixture_get_best (fixture, SIZE, TC_RANKING_UNASSISTED), ==, 0);
}

static void
test_retry (void)
{
  g_autoptr (TcStoreFixture) fixture = start_fixture ();
  g_autoptr (TcGameAdvisor) advisor = NULL;
  g_autoptr (TcGame) original = NULL;

  tc_store_fixture_play (fixture, G_MAXUINT);
  original = tc_game_copy (tc_store_fixture_get_game (fixture));
  tc_game_controller_start_retry (fixture->controller, original, 20);
  tc_store_fixture_dispatch ();
  g_assert_cmpuint (tc_game_count_common_moves (original, tc_store_fixture_get_game (fixture)), ==,
                    20);
  tc_store_fixture_play (fixture, 1);

  restart_fixture (fixture);
  advisor = tc_game_advisor_new (fixture->controller);
  tc_store_fixture_play (fixture, 1);
  tc_assert_contains (tc_game_advisor_get_message (advisor), "Trying again from move 21.");
  tc_store_fixture_play (fixture, G_MAXUINT);
  tc_assert_contains (tc_game_advisor_get_message (advisor), "This try lasted");

  tc_game_controller_start_new_game (fixture->controller);
  g_assert_null (tc_game_advisor_get_message (advisor));
}

static void
store_result_cb (GObject *source, GAsyncResult *result, gpointer destination)
{
  *(GAsyncResult **) destination = g_object_ref (result);
}

static TcReview *
rate_game (TcStoreFixture *fixture, guint64 id, GError **error)
{
  const guint reference_count = G_OBJECT (fixture->store)->ref_count;
  g_autoptr (GAsyncResult) result = NULL;
  TcReview *review;

  tc_game_store_rate_game_async (fixture->store, id, NULL, store_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  review = tc_game_store_review_game_finish (fixture->store, result, error);

  /* The task holds the store until the drills are added. */
  g_clear_object (&result);
  while (G_OBJECT (fixture->store)->ref_count > reference_count)
    {
      g_main_context_iteration (NULL, FALSE);
      g_thread_yield ();
    }
  return review;
}

static guint
count_drills (TcRecordTable *table)
{
  g_autoptr (GArray) records = tc_coach_records_list_drills (table);

  return records->len;
}

static void
test_review_is_kept (void)
{
  g_autoptr (TcStoreFixture) fixture = start_fixture ();
  const guint64 id = tc_store_fixture_get_info (fixture)->id;
  g_autoptr (TcReview) review = NULL;
  g_autoptr (GError) error = NULL;
  TcRecordTable *table;
  TcGameRating rating;
  guint drill_count;

  tc_store_fixture_play (fixture, 30);
  tc_review_free (rate_game (fixture, id, NULL));
  g_assert_false (
      tc_coach_records_get_rating (tc_game_store_get_records (fixture->store), id, &rating));

  tc_store_fixture_play (fixture, G_MAXUINT);
  review = rate_game (fixture, id, NULL);
  restart_fixture (fixture);
  table = tc_game_store_get_records (fixture->store);
  g_assert_true (tc_coach_records_get_rating (table, id, &rating));
  g_assert_cmpfloat_with_epsilon (rating.accuracy, review->accuracy, 1e-4);
  drill_count = count_drills (table);
  g_assert_cmpuint (drill_count, >, 0);

  tc_review_free (rate_game (fixture, id, NULL));
  g_assert_cmpuint (count_drills (table), ==, drill_count);
  g_assert_null (rate_game (fixture, id + 1, &error));
  g_assert_nonnull (error);
}

static void
test_drill_limit (void)
{
  g_autoptr (TcRecordTable) table = tc_record_table_new ();
  const TcDrill course_drill = tc_course_get_drill (0);

  tc_record_table_set_string (table, "drills", "2,0/0,0", "not a drill");
  tc_coach_records_add_attempt (table, &course_drill, TRUE, 1);
  for (guint i = 0; i < TC_MAX_OWN_DRILLS + 5; i++)
    {
      const TcDrill drill = { TC_DRILL_OWN_GAME,
                              { { 2, 2 }, { 0, 1 + i % 12, 0, 1 + i / 12 } },
                              0,
                              1,
                              { TC_DIRECTION_LEFT } };

      tc_coach_records_add_drill (table, &drill, i);
    }
  g_assert_cmpuint (count_drills (table), ==, TC_MAX_OWN_DRILLS + 1);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/advisor/guard/holds", test_guard_holds_move);
  g_test_add_func ("/advisor/guard/fast-keys", test_guard_keeps_up_with_keys);
  g_test_add_func ("/advisor/guard/assisted", test_guarded_game_is_assisted);
  g_test_add_func ("/advisor/retry", test_retry);
  g_test_add_func ("/rater/review-is-kept", test_review_is_kept);
  g_test_add_func ("/coach-records/drill-limit", test_drill_limit);
  return g_test_run ();
}
