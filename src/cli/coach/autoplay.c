#include <glib/gi18n.h>
#include <math.h>
#include <signal.h>
#include <time.h>

#include "cli/coach/match.h"
#include "cli/commands.h"
#include "core/file-io.h"
#include "core/terminal.h"
#include "model/2048/board-text.h"

#define MAX_GAMES 1000000
#define MAX_THREADS 1024

/* A game on 6x6 or more could go on for days. */
#define DEFAULT_MAX_MOVES 200000

static volatile sig_atomic_t received_signal;

static void
print_top_tiles (const TcMatchResult *results, guint game_count)
{
  guint counts[G_MAXUINT8 + 1] = { 0 };

  for (guint i = 0; i < game_count; i++)
    counts[results[i].top_rank]++;
  for (guint rank = 0; rank < G_N_ELEMENTS (counts); rank++)
    if (counts[rank] > 0)
      {
        g_autofree char *name =
            g_strdup_printf ("top_%" G_GUINT64_FORMAT, tc_rank_get_value (rank));

        tc_print_figure (name, "%.3f", (double) counts[rank] / game_count);
      }
}

static void
print_results (const TcMatchResult *results, guint game_count, double cpu_seconds)
{
  double total_score = 0, squared_deviations = 0, move_count = 0, unfinished_count = 0;

  for (guint i = 0; i < game_count; i++)
    {
      total_score += results[i].score;
      move_count += results[i].move_count;
      unfinished_count += !results[i].over;
    }
  for (guint i = 0; i < game_count; i++)
    squared_deviations += pow (results[i].score - total_score / game_count, 2);

  tc_print_figure ("games", "%.0f", game_count);
  tc_print_figure ("unfinished", "%.0f", unfinished_count);
  tc_print_figure ("moves", "%.0f", move_count);
  if (game_count == 0)
    return;

  tc_print_figure ("mean", "%.1f", total_score / game_count);
  tc_print_figure ("stderr", "%.1f",
                   game_count > 1 ? sqrt (squared_deviations / (game_count - 1) / game_count)
                                  : NAN);
  tc_print_figure ("us_per_move", "%.2f", cpu_seconds * G_USEC_PER_SEC / move_count);
  print_top_tiles (results, game_count);
}

static gboolean
parse_size (const char *text, TcSize *size, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return tc_size_parse (size, text, &cause)
         || tc_set_usage_error (error, "--size: %s", cause->message);
}

static gboolean
parse_options (const TcCommand *command, char ***argv, TcMatchOptions *match,
               char **output_directory, GError **error)
{
  g_autofree char *games = NULL, *seed = NULL, *size = NULL, *level = NULL;
  g_autofree char *moves = NULL, *threads = NULL;
  const GOptionEntry options[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &games, N_ ("Number of games"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Seed of the first game"), "N" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("Columns and rows"), "4x4" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &level, N_ ("How hard to think"), "fast|normal|deep" },
    { "max-moves", 0, 0, G_OPTION_ARG_STRING, &moves, N_ ("Longest game, in moves"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &threads, N_ ("Games to play at once"), "N" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, output_directory, N_ ("Folder to save the games in"),
      "DIR" },
    { NULL },
  };

  return tc_command_parse (command, options, argv, 0, 0, error)
         && tc_option_parse_number ("--games", games, 1, MAX_GAMES, &match->game_count, error)
         && tc_option_parse_number ("--seed", seed, 0, G_MAXUINT64, &match->first_seed, error)
         && tc_option_parse_number ("--max-moves", moves, 1, TC_GAME_MAX_MOVES, &match->max_moves,
                                    error)
         && tc_option_parse_number ("--threads", threads, 1, MAX_THREADS, &match->max_threads,
                                    error)
         && (size == NULL || parse_size (size, &match->size, error))
         && tc_option_parse_level (level, &match->level, error);
}

static void
interrupt_cb (int signal_number)
{
  received_signal = signal_number;
  tc_match_interrupt ();
}

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  /* SA_RESETHAND lets a second signal end the process at once. */
  const struct sigaction action = { .sa_handler = interrupt_cb,
                                    .sa_flags = SA_RESETHAND | SA_RESTART };
  TcMatchOptions match = {
    .game_count = 1,
    .first_seed = g_random_int (),
    .max_moves = DEFAULT_MAX_MOVES,
    .max_threads = g_get_num_processors (),
    .size = { 4, 4 },
    .level = TC_COACH_NORMAL,
  };
  g_autofree char *output_directory = NULL;
  g_autoptr (GArray) results = NULL;

  if (!parse_options (self, argv, &match, &output_directory, error))
    return FALSE;

  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
  if (output_directory != NULL && g_mkdir_with_parents (output_directory, 0777) != 0)
    return tc_set_errno_error (error, output_directory);

  match.output_directory = output_directory;
  results = tc_match_play (&match, error);
  if (results == NULL)
    return FALSE;

  g_print ("seed=%" G_GUINT64_FORMAT "\n", match.first_seed);
  print_results ((TcMatchResult *) results->data, results->len, (double) clock () / CLOCKS_PER_SEC);

  /* A shell stops its script only if the signal itself ends the child. */
  if (received_signal != 0)
    raise (received_signal);
  return TRUE;
}

const TcCommand tc_autoplay_command = { "autoplay", "",
                                        N_ ("Let the coach play and print its scores"), run };
