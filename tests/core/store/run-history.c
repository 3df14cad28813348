#include "core/store/run-history.h"

static TcRunResult
build_result (guint64 start_time, TcRunMode mode, gboolean paused, guint figure)
{
  return (TcRunResult){ start_time,
                        mode,
                        paused,
                        .score = mode == TC_RUN_MODE_TARGETS ? figure : 0,
                        .time_ms = figure,
                        .route = (char *) "RD" };
}

/* Another process, or the next launch. */
static void
merge_table (TcRecordTable *destination, TcRecordTable *source)
{
  g_autoptr (GBytes) log = tc_record_table_format (source);

  tc_record_table_merge (destination, log);
}

static void
test_ten_best_of_each_ranking (void)
{
  g_autoptr (TcRecordTable) table = tc_record_table_new (), reloaded_table = tc_record_table_new ();
  g_autoptr (TcRunHistory) history = tc_run_history_new (table);
  g_autoptr (TcRunHistory) reloaded = tc_run_history_new (reloaded_table);
  g_auto (GStrv) keys = NULL;

  /* Each of 1 to 30, shuffled, in each of the four rankings. */
  for (guint i = 0; i < 120; i++)
    {
      const TcRunResult result = build_result (i + 1, i % 2, i / 2 % 2, 1 + i / 4 * 7 % 30);

      tc_run_history_add (history, &result);
    }

  merge_table (reloaded_table, table);
  for (guint ranking = 0; ranking < 4; ranking++)
    {
      g_autoptr (GPtrArray) best = tc_run_history_list_best (reloaded, ranking % 2, ranking / 2);

      g_assert_cmpuint (best->len, ==, 10);
      for (guint i = 0; i < best->len; i++)
        g_assert_cmpuint (tc_run_result_get_figure (best->pdata[i]), ==, 30 - i);
    }
  keys = tc_record_table_list_keys (table, "wild-tile");
  g_assert_cmpuint (g_strv_length (keys), ==, 4 * 10 + TC_N_RUN_MODES);
}

static void
test_unfinished_run_is_replaced (void)
{
  g_autoptr (TcRecordTable) table = tc_record_table_new ();
  g_autoptr (TcRunHistory) history = tc_run_history_new (table);
  const TcRunResult early = build_result (1, TC_RUN_MODE_TARGETS, TRUE, 3);
  const TcRunResult final = build_result (1, TC_RUN_MODE_TARGETS, TRUE, 5);
  g_autoptr (GPtrArray) best = NULL;

  tc_run_history_rank (history, &early);
  tc_run_history_add (history, &final);
  best = tc_run_history_list_best (history, TC_RUN_MODE_TARGETS, TRUE);
  g_assert_cmpuint (best->len, ==, 1);
  g_assert_cmpuint (((TcRunResult *) best->pdata[0])->score, ==, 5);
}

static void
test_release_1_0_carries_over (void)
{
  g_autoptr (TcRecordTable) table = tc_record_table_new ();
  g_autoptr (TcRunHistory) history = tc_run_history_new (table);
  const TcRunResult longer = build_result (1, TC_RUN_MODE_CLASSIC, FALSE, 9000);
  g_autoptr (TcRunResult) best = NULL, last = NULL;
  g_autoptr (GPtrArray) runs = NULL;
  guint top_time;

  g_object_set (history, "top-time", 3166, "top-speed", 6, "ghost", "RRRR", "last-time", 200, NULL);
  best = tc_run_history_copy_best (history, TC_RUN_MODE_CLASSIC, FALSE);
  last = tc_run_history_copy_last (history, TC_RUN_MODE_CLASSIC);
  g_assert_cmpuint (best->time_ms, ==, 3166);
  g_assert_cmpstr (best->route, ==, "RRRR");
  g_assert_cmpuint (last->time_ms, ==, 200);

  tc_run_history_add (history, &longer);
  runs = tc_run_history_list_best (history, TC_RUN_MODE_CLASSIC, FALSE);
  g_assert_cmpuint (runs->len, ==, 2);
  g_assert_cmpstr (((TcRunResult *) runs->pdata[1])->route, ==, "RRRR");
  g_object_get (history, "top-time", &top_time, NULL);
  g_assert_cmpuint (top_time, ==, 9000);

  tc_run_history_clear (history);
  g_ptr_array_unref (runs);
  runs = tc_run_history_list_best (history, TC_RUN_MODE_CLASSIC, FALSE);
  g_assert_cmpuint (runs->len, ==, 0);
}

/* The stored form is a promise to later releases. */
static void
test_stored_form (void)
{
  g_autoptr (TcRecordTable) table = tc_record_table_new ();
  g_autoptr (TcRunHistory) history = tc_run_history_new (table);
  g_autoptr (GPtrArray) runs = NULL;
  const TcRunResult *run;

  tc_record_table_set_string (table, "wild-tile", "targets/5", "5,1,0,77,739988,12,20500,6,RRD");
  tc_record_table_set_string (table, "wild-tile", "targets/6", "6,9,0,77,0,99,1,6,RRD");
  tc_record_table_set_string (table, "wild-tile", "targets/7", "7,1");
  runs = tc_run_history_list_best (history, TC_RUN_MODE_TARGETS, FALSE);
  g_assert_cmpuint (runs->len, ==, 1);
  run = runs->pdata[0];
  g_assert_cmpuint (run->seed, ==, 77);
  g_assert_cmpuint (run->day, ==, 739988);
  g_assert_cmpuint (run->score, ==, 12);
  g_assert_cmpuint (run->time_ms, ==, 20500);
  g_assert_cmpstr (run->route, ==, "RRD");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run-history/ten-best-of-each-ranking", test_ten_best_of_each_ranking);
  g_test_add_func ("/run-history/unfinished-run-is-replaced", test_unfinished_run_is_replaced);
  g_test_add_func ("/run-history/release-1.0-carries-over", test_release_1_0_carries_over);
  g_test_add_func ("/run-history/stored-form", test_stored_form);
  return g_test_run ();
}
