#include "core/store/store-fixture.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/game-io.h"
#include "core/store/best-scores.h"
#include "model/2048/game-file.h"

/* Noon UTC on 1 June 2030. */
#define START_TIME ((gint64) 1906545600 * G_USEC_PER_SEC)
#define NEVER_MS G_MAXINT

static GArray *timer_ids;

static gint64
get_real_time (TcStoreBackend *backend)
{
  return ((TcStoreFixture *) backend)->time;
}

static guint64
generate_random (TcStoreBackend *backend)
{
  return tc_random_next (&((TcStoreFixture *) backend)->random);
}

/* Returns FALSE if the operation fails. */
static gboolean
begin_operation (TcStoreFixture *self)
{
  if (self->operations_until_kill > 0 && --self->operations_until_kill == 0)
    self->killed = TRUE;
  errno = ENOSPC;
  return !self->killed
         && (self->failure_percent == 0
             || tc_random_next_below (&self->random, 100) >= self->failure_percent);
}

/* A failed write leaves any prefix of the data, and a kill may leave NUL bytes after it. */
static gboolean
write_file (TcStoreBackend *backend, const char *path, goffset offset, GBytes *contents)
{
  TcStoreFixture *self = (TcStoreFixture *) backend;
  const gboolean was_killed = self->killed, succeeds = begin_operation (self);
  const gsize size = g_bytes_get_size (contents);
  gsize written_size = succeeds ? size : tc_random_next_below (&self->random, size + 1);
  int fd;

  if (was_killed || (fd = open (path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) < 0)
    return FALSE;

  written_size =
      MIN (written_size, self->max_file_size - MIN (self->max_file_size, (gsize) offset));
  g_assert_no_errno (ftruncate (fd, offset));
  g_assert_cmpint (write (fd, g_bytes_get_data (contents, NULL), written_size), ==, written_size);
  if (self->killed && tc_random_next_below (&self->random, 2) == 0)
    g_assert_no_errno (ftruncate (fd, offset + size));
  close (fd);

  self->bytes_written += written_size;
  errno = ENOSPC;
  return succeeds && written_size == size;
}

static gboolean
rename_file (TcStoreBackend *backend, const char *source, const char *destination)
{
  return begin_operation ((TcStoreFixture *) backend) && g_rename (source, destination) == 0;
}

static gboolean
remove_file (TcStoreBackend *backend, const char *path)
{
  return begin_operation ((TcStoreFixture *) backend) && g_unlink (path) == 0;
}

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Work;

static void
run_work_cb (gpointer data)
{
  g_autofree Work *work = data;
  g_autoptr (GTask) task = work->task;

  work->func (task, g_task_get_source_object (task), g_task_get_task_data (task), NULL);
}

static void
run_in_thread (GTask *task, GTaskThreadFunc func)
{
  g_idle_add_once (run_work_cb, g_memdup2 (&(Work){ g_object_ref (task), func }, sizeof (Work)));
}

static guint
add_timeout (guint milliseconds, GSourceOnceFunc func, gpointer data)
{
  const guint id = g_timeout_add_once (NEVER_MS, func, data);

  if (timer_ids == NULL)
    timer_ids = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (timer_ids, id);
  return id;
}

TcStoreFixture *
tc_store_fixture_new (const char *name, guint64 seed)
{
  TcStoreFixture *self = g_new0 (TcStoreFixture, 1);
  g_autofree char *path = tc_test_build_path (name);

  self->backend = (TcStoreBackend){ get_real_time, generate_random, write_file, rename_file,
                                    remove_file,   run_in_thread,   add_timeout };
  self->data_path = g_build_filename (path, "data", NULL);
  self->cache_path = g_build_filename (path, "cache", NULL);
  self->random = tc_random_new (seed, 0);
  self->time = START_TIME;
  self->max_file_size = TC_TEST_NO_LIMIT;
  self->messages = g_string_new (NULL);
  return self;
}

void
tc_store_fixture_free (TcStoreFixture *self)
{
  if (self->store != NULL)
    tc_store_fixture_kill (self);
  g_clear_object (&self->settings);
  g_string_free (self->messages, TRUE);
  g_free (self->data_path);
  g_free (self->cache_path);
  g_free (self);
}

static void
failed_cb (GString *messages, const char *what_failed, const GError *cause)
{
  g_string_append_printf (messages, "%s: %s\n", what_failed, cause->message);
}

void
tc_store_fixture_start (TcStoreFixture *self, TcSize size)
{
  self->killed = FALSE;
  self->store =
      tc_game_store_new (self->data_path, self->cache_path, self->settings, &self->backend);
  self->controller = tc_game_controller_new (self->store, (TcSlot){ TC_SLOT_CLASSIC, size });
  g_signal_connect_swapped (self->store, "failed", G_CALLBACK (failed_cb), self->messages);
  g_signal_connect_swapped (self->controller, "failed", G_CALLBACK (failed_cb), self->messages);
}

void
tc_store_fixture_dispatch (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
tc_store_fixture_fire_timers (void)
{
  tc_store_fixture_dispatch ();
  for (guint i = 0; timer_ids != NULL && i < timer_ids->len; i++)
    {
      GSource *source =
          g_main_context_find_source_by_id (NULL, g_array_index (timer_ids, guint, i));

      if (source != NULL)
        g_source_set_ready_time (source, 0);
    }
  g_clear_pointer (&timer_ids, g_array_unref);
  tc_store_fixture_dispatch ();
}

void
tc_store_fixture_kill (TcStoreFixture *self)
{
  self->killed = TRUE;
  self->operations_until_kill = 0;
  tc_game_controller_stop_autoplay (self->controller);
  tc_store_fixture_dispatch ();
  g_assert_finalize_object (g_steal_pointer (&self->controller));
  g_assert_finalize_object (g_steal_pointer (&self->store));
}

static void
flushed_cb (GObject *store, GAsyncResult *result, gpointer games)
{
  *(GPtrArray **) games = tc_game_store_flush_finish (TC_GAME_STORE (store), result);
}

guint
tc_store_fixture_quit (TcStoreFixture *self)
{
  g_autoptr (GPtrArray) unsaved_games = NULL;

  tc_game_store_flush_async (self->store, flushed_cb, &unsaved_games);
  tc_store_fixture_dispatch ();
  g_assert_nonnull (unsaved_games);
  tc_store_fixture_kill (self);
  return unsaved_games->len;
}

const TcGame *
tc_store_fixture_get_game (TcStoreFixture *self)
{
  tc_store_fixture_dispatch ();
  return tc_game_controller_get_game (self->controller);
}

const TcGameInfo *
tc_store_fixture_get_info (TcStoreFixture *self)
{
  return tc_game_get_info (tc_store_fixture_get_game (self));
}

void
tc_store_fixture_play (TcStoreFixture *self, guint move_count)
{
  for (guint made = 0; made < move_count && !tc_game_is_over (tc_store_fixture_get_game (self));
       made++)
    {
      const TcGame *game = tc_store_fixture_get_game (self);
      TcDirection direction = tc_game_get_cursor (game) % TC_N_DIRECTIONS;
      TcBoard board = *tc_game_get_board (game);
      TcSlide slide;

      while (!tc_board_slide (&board, direction, &slide))
        direction = (direction + 1) % TC_N_DIRECTIONS;
      self->time += G_TIME_SPAN_SECOND;
      tc_game_controller_move (self->controller, direction);
    }
  tc_store_fixture_fire_timers ();
}

TcGame *
tc_store_fixture_begin_game (TcStoreFixture *self, const char *board, guint64 score,
                             TcAssistFlags assist_flags)
{
  TcGame *game = tc_game_new_from_position (&(TcPosition){ tc_test_parse_board (board), score }, 1);
  TcGameInfo *info = tc_game_edit_info (game);

  tc_store_fixture_dispatch ();
  info->id = tc_game_id_from_hash (tc_random_next (&self->random));
  info->assist_flags = assist_flags;
  tc_game_store_stamp_game (self->store, info);
  tc_game_store_begin_game (self->store, game,
                            (TcSlot){ TC_SLOT_CLASSIC, tc_game_get_size (game) });
  return game;
}

void
tc_store_fixture_add_move (TcStoreFixture *self, TcGame *game, TcDirection direction)
{
  const guint unchanged_move_count = tc_game_get_cursor (game);

  g_assert_true (tc_game_play (game, direction, NULL));
  tc_game_store_stamp_game (self->store, tc_game_edit_info (game));
  tc_game_store_update_game (self->store, game, unchanged_move_count);
  tc_store_fixture_fire_timers ();
}

static void
hint_cb (gboolean *shown)
{
  *shown = TRUE;
}

void
tc_store_fixture_request_hint (TcStoreFixture *self)
{
  gboolean shown = !tc_board_can_move (tc_game_get_board (tc_store_fixture_get_game (self)));
  const gulong handler =
      g_signal_connect_swapped (self->controller, "hint", G_CALLBACK (hint_cb), &shown);

  tc_game_controller_request_hint (self->controller);
  while (!shown)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (self->controller, handler);
}

GArray *
tc_store_fixture_list (TcStoreFixture *self, TcLocation location)
{
  TcGameList *list = tc_game_store_get_games (self->store);
  GArray *games = g_array_new (FALSE, FALSE, sizeof (TcSummary));
  const TcSummary *game;

  tc_store_fixture_dispatch ();
  tc_game_store_scan_games (self->store);
  tc_store_fixture_dispatch ();
  g_assert_cmpfloat (tc_game_list_get_progress (list), ==, 1);
  for (guint i = 0; (game = tc_game_list_get_summary (list, i)) != NULL; i++)
    if (game->location == location)
      g_array_append_vals (games, game, 1);
  return games;
}

guint
tc_store_fixture_count (TcStoreFixture *self, TcLocation location)
{
  g_autoptr (GArray) games = tc_store_fixture_list (self, location);

  return games->len;
}

guint64
tc_store_fixture_get_best (TcStoreFixture *self, TcSize size, TcRanking ranking)
{
  tc_store_fixture_dispatch ();
  return tc_best_scores_get (tc_game_store_get_records (self->store), TC_MODE_CLASSIC, size,
                             ranking);
}

char *
tc_store_fixture_build_path (TcStoreFixture *self, const char *format, ...)
{
  g_autofree char *relative_path = NULL;
  va_list arguments;

  va_start (arguments, format);
  relative_path = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_build_filename (self->data_path, relative_path, NULL);
}

TcGame *
tc_test_read_game (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  TcGame *game = tc_game_read (file, NULL, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_assert_no_error (error);
  return game;
}

void
tc_test_write_game (const char *path, const TcGame *game)
{
  g_autoptr (GBytes) bytes = tc_game_file_format (game);

  tc_test_write_file (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
