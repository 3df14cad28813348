#include "cli/coach/match.h"

#include <glib/gi18n.h>
#include <sys/resource.h>

#include "core/coach/coach-loader.h"
#include "core/file-io.h"
#include "core/terminal.h"
#include "model/2048/board-text.h"
#include "model/2048/game-file.h"
#include "model/coach/autoplay.h"

#define MOVES_PER_PROGRESS_UPDATE 1000

/* A stack, a malloc arena, a coach and a game of the maximum length. */
#define ADDRESS_SPACE_PER_THREAD ((rlim_t) 256 * 1024 * 1024)

typedef struct
{
  const TcMatchOptions *options;
  TcMatchResult *results;

  GMutex lock; /* guards the fields below */
  guint started_count;
  double progress; /* in games; a running game counts as its fraction of max_moves */
  GError *error;
} Match;

static int interrupted; /* atomic */

void
tc_match_interrupt (void)
{
  g_atomic_int_set (&interrupted, TRUE);
}

static gboolean
take_game_index (Match *self, guint *index)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->started_count == self->options->game_count || self->error != NULL
      || g_atomic_int_get (&interrupted))
    return FALSE;

  *index = self->started_count++;
  return TRUE;
}

static void
add_progress (Match *self, guint64 move_count)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->progress += (double) move_count / self->options->max_moves;
  tc_progress_show (self->progress / self->options->game_count);
}

static GBytes *
map_file (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

/* Copies `contents` to the first free PATH.~N~, unless an earlier backup is identical. */
static gboolean
write_backup (const char *path, GBytes *contents, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *backup_path = g_strdup_printf ("%s.~%u~", path, number);
      g_autofree char *backup_name = g_filename_display_name (backup_path);
      g_autoptr (GBytes) backup = map_file (backup_path, NULL);

      if (g_file_test (backup_path, G_FILE_TEST_EXISTS)
          && (backup == NULL || !g_bytes_equal (backup, contents)))
        continue;
      if (backup == NULL && !tc_file_write_atomically (backup_path, contents, error))
        return FALSE;

      /* Translators: %s is the name of a backup file. */
      g_printerr (_ ("A different game had the same name, and is kept as %s\n"), backup_name);
      return TRUE;
    }
}

static gboolean
save_game (const TcGame *game, const char *directory, GError **error)
{
  g_autofree char *size = tc_size_to_string (tc_game_get_size (game));
  g_autofree char *path = g_strdup_printf ("%s/%s-%" G_GUINT64_FORMAT ".2048", directory, size,
                                           tc_game_get_info (game)->seed);
  g_autoptr (GBytes) contents = tc_game_file_format (game);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_autoptr (GBytes) old_contents = map_file (path, error);

      if (old_contents == NULL
          || (!g_bytes_equal (old_contents, contents) && !write_backup (path, old_contents, error)))
        return FALSE;
    }
  return tc_file_write_atomically (path, contents, error);
}

static gboolean
play_game (Match *self, TcCoach *coach, guint index, GError **error)
{
  const TcMatchOptions *options = self->options;
  g_autoptr (TcGame) game = tc_game_new (options->size, options->first_seed + index);
  guint move_count = 0;

  do
    {
      tc_coach_play_game (coach, game, options->level, ++move_count);
      if (move_count % MOVES_PER_PROGRESS_UPDATE == 0)
        add_progress (self, MOVES_PER_PROGRESS_UPDATE);
    }
  while (move_count < options->max_moves && !tc_game_is_over (game)
         && !g_atomic_int_get (&interrupted));
  add_progress (self, options->max_moves - move_count + move_count % MOVES_PER_PROGRESS_UPDATE);

  self->results[index] = (TcMatchResult){
    .score = tc_game_get_score (game),
    .move_count = tc_game_get_cursor (game),
    .top_rank = tc_board_get_top_rank (tc_game_get_board (game)),
    .over = tc_game_is_over (game),
  };
  return options->output_directory == NULL || save_game (game, options->output_directory, error);
}

static gpointer
play_games (gpointer data)
{
  Match *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TcCoach) coach = tc_coach_load (&error);
  guint index;

  while (error == NULL && take_game_index (self, &index))
    play_game (self, coach, index, &error);

  g_mutex_lock (&self->lock);
  if (self->error == NULL)
    self->error = g_steal_pointer (&error);
  g_mutex_unlock (&self->lock);
  return NULL;
}

/* Threads started until one fails would leave no memory to play with, and g_malloc () aborts. */
static guint
compute_thread_count (const TcMatchOptions *options)
{
  static const int resources[] = { RLIMIT_AS, RLIMIT_DATA };
  guint64 count = MIN (options->max_threads, options->game_count);
  struct rlimit limit;

  for (gsize i = 0; i < G_N_ELEMENTS (resources); i++)
    if (getrlimit (resources[i], &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
      count = MIN (count, limit.rlim_cur / ADDRESS_SPACE_PER_THREAD);
  return MAX (count, 1);
}

GArray *
tc_match_play (const TcMatchOptions *options, GError **error)
{
  const guint thread_count = compute_thread_count (options);
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (TcMatchResult));
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  Match match = { options,
                  (TcMatchResult *) g_array_set_size (results, options->game_count)->data };
  GThread *thread;

  /* Not GTask: its pool chooses its own size, and aborts if it cannot start its first thread. The
   * calling thread plays too, so the match goes on even if no other starts. */
  g_mutex_init (&match.lock);
  while (threads->len + 1 < thread_count
         && (thread = g_thread_try_new ("autoplay", play_games, &match, NULL)) != NULL)
    g_ptr_array_add (threads, thread);
  play_games (&match);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_mutex_clear (&match.lock);
  tc_progress_clear ();

  if (match.error != NULL)
    {
      g_propagate_error (error, match.error);
      return NULL;
    }
  return g_array_set_size (g_steal_pointer (&results), match.started_count);
}
