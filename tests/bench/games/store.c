/* The store on the real disk and with real threads, with no games kept and with 100,000. Times are
 * wall times in milliseconds. */

#include "core/game-controller.h"
#include "core/store/store-fixture.h"

#define GAME_COUNT 100000
#define DISTINCT_GAME_COUNT 1000
#define START_COUNT 15
#define MOVE_COUNT 41
#define LONG_GAME_MOVE_COUNT 200000

typedef struct
{
  TcStoreBackend backend;
  _Atomic guint64 bytes_written;
  TcGameStore *store;
  TcGameController *controller;
} Session;

static gboolean
count_write (TcStoreBackend *backend, const char *path, goffset offset, GBytes *contents)
{
  ((Session *) backend)->bytes_written += g_bytes_get_size (contents);
  return tc_store_backend_get_default ()->write_file (backend, path, offset, contents);
}

#define ITERATE_UNTIL(condition)                                                                   \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static double
get_elapsed_ms (gint64 start)
{
  return (g_get_monotonic_time () - start) / 1000.0;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
get_median (double *times, gsize count)
{
  qsort (times, count, sizeof *times, compare_times);
  return times[count / 2];
}

static void
start_session (Session *self, TcSize size)
{
  g_autofree char *data_path = tc_test_build_path ("data"),
                  *cache_path = tc_test_build_path ("cache");

  self->backend = *tc_store_backend_get_default ();
  self->backend.write_file = count_write;
  self->store = tc_game_store_new (data_path, cache_path, NULL, &self->backend);
  self->controller = tc_game_controller_new (self->store, (TcSlot){ TC_SLOT_CLASSIC, size });
  ITERATE_UNTIL (tc_game_controller_is_ready (self->controller));
}

static void
flushed_cb (GObject *store, GAsyncResult *result, gpointer done)
{
  g_ptr_array_unref (tc_game_store_flush_finish (TC_GAME_STORE (store), result));
  *(gboolean *) done = TRUE;
}

static void
end_session (Session *self)
{
  gboolean done = FALSE;

  tc_game_store_flush_async (self->store, flushed_cb, &done);
  ITERATE_UNTIL (done);
  g_clear_object (&self->controller);
  g_clear_object (&self->store);
}

static void
read_cb (GObject *store, GAsyncResult *result, gpointer done)
{
  g_assert_null (tc_game_store_read_game_finish (TC_GAME_STORE (store), result, NULL));
  *(gboolean *) done = TRUE;
}

/* A read is urgent, so it takes the waiting save along without the save's delay. */
static void
wait_for_save (Session *self)
{
  gboolean done = FALSE;

  tc_game_store_read_game_async (self->store, G_MAXUINT64, NULL, read_cb, &done);
  ITERATE_UNTIL (done);
}

static void
report_moves (Session *self, const char *name)
{
  double command_times[MOVE_COUNT], save_times[MOVE_COUNT];
  guint64 max_bytes = 0;

  wait_for_save (self);
  for (guint i = 0; i < MOVE_COUNT; i++)
    {
      const guint64 bytes_before = self->bytes_written;
      const gint64 start = g_get_monotonic_time ();

      tc_game_controller_move (self->controller, i % TC_N_DIRECTIONS);
      command_times[i] = get_elapsed_ms (start);
      wait_for_save (self);
      save_times[i] = get_elapsed_ms (start);
      max_bytes = MAX (max_bytes, self->bytes_written - bytes_before);
    }
  g_print ("%s_move_ms=%.3f\n%s_move_saved_ms=%.2f\n%s_move_max_bytes=%" G_GUINT64_FORMAT "\n",
           name, get_median (command_times, MOVE_COUNT), name, get_median (save_times, MOVE_COUNT),
           name, max_bytes);
}

static void
report_listing (const char *name)
{
  Session session = { 0 };
  TcGameList *games;
  gint64 start;

  start_session (&session, (TcSize){ 4, 4 });
  games = tc_game_store_get_games (session.store);
  start = g_get_monotonic_time ();
  tc_game_store_scan_games (session.store);
  ITERATE_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (games)) >= 20);
  g_print ("%s_first_rows_ms=%.1f\n", name, get_elapsed_ms (start));
  ITERATE_UNTIL (tc_game_list_get_progress (games) == 1);
  g_print ("%s_all_rows_ms=%.0f\n", name, get_elapsed_ms (start));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (games)), >=, GAME_COUNT);
  end_session (&session);
}

static void
write_history (void)
{
  for (guint seed = 0; seed < DISTINCT_GAME_COUNT; seed++)
    {
      g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 4, 4 }, seed, G_MAXUINT);

      for (guint id = seed + 1; id <= GAME_COUNT; id += DISTINCT_GAME_COUNT)
        {
          g_autofree char *name = g_strdup_printf ("data/history/%u.2048", id),
                          *path = tc_test_build_path (name);

          *tc_game_edit_info (game) =
              (TcGameInfo){ .seed = id, .id = id, .played = 1700000000 + id };
          tc_test_write_game (path, game);
        }
    }
}

static void
time_store (gconstpointer has_games)
{
  const char *name = has_games ? "games_100000" : "games_0";
  double start_times[START_COUNT];
  Session session = { 0 };

  if (has_games)
    {
      write_history ();
      report_listing ("unindexed");
      report_listing ("indexed");
    }

  for (guint i = 0; i < START_COUNT; i++)
    {
      const gint64 start = g_get_monotonic_time ();

      start_session (&session, (TcSize){ 6, 6 });
      start_times[i] = get_elapsed_ms (start);
      if (i == 1)
        report_moves (&session, name);
      else
        ITERATE_UNTIL (i > 0 || has_games
                       || tc_game_list_get_progress (tc_game_store_get_games (session.store)) == 1);
      end_session (&session);
    }
  g_print ("%s_start_ms=%.2f\n", name, get_median (start_times, START_COUNT));
}

static void
time_long_game (void)
{
  g_autoptr (TcGame) game = tc_test_create_long_game (LONG_GAME_MOVE_COUNT);
  g_autofree char *path = tc_test_build_path ("data/games/9x9.2048");
  Session session = { 0 };

  tc_game_edit_info (game)->id = 1;
  tc_test_write_game (path, game);
  start_session (&session, tc_game_get_size (game));
  ITERATE_UNTIL (tc_game_list_get_progress (tc_game_store_get_games (session.store)) == 1);
  report_moves (&session, "moves_200000");
  end_session (&session);
}

int
main (int argc, char **argv)
{
  /* The test framework gives each part a temporary home, and would print debug messages. */
  tc_test_init (&argc, &argv);
  g_log_set_default_handler (g_log_default_handler, NULL);
  g_test_add_data_func ("/store/no-games", GINT_TO_POINTER (FALSE), time_store);
  g_test_add_data_func ("/store/many-games", GINT_TO_POINTER (TRUE), time_store);
  g_test_add_func ("/store/long-game", time_long_game);
  return g_test_run ();
}
