/* The reader's cost, in CPU time: for each form of a board, for a long shared game, and for a line
 * of `tilecade-cli hint -`. */

#include <sys/resource.h>

#include "core/import/import.h"
#include "core/terminal.h"
#include "support/android-record.h"
#include "support/support.h"

#define READ_COUNT 20000
#define LINE_COUNT 200000
#define LONG_GAME_MOVES 120713

static double
get_cpu_microseconds (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * G_USEC_PER_SEC
         + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
}

static double
measure_import (const char *text, guint count)
{
  const double start = get_cpu_microseconds (RUSAGE_SELF);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (TcGame) game = tc_import_text (text, NULL, NULL);

      g_assert_nonnull (game);
    }
  return (get_cpu_microseconds (RUSAGE_SELF) - start) / count;
}

static void
measure_samples (void)
{
  static const char *const names[] = { "hex.txt", "nested-list.txt", "spreadsheet.txt",
                                       "ruled-grid.txt", "gamestate.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_strconcat ("import/", names[i], NULL);
      g_autofree char *text = tc_test_read_sample (name);
      g_autofree char *key = g_strconcat (names[i], "_us", NULL);

      tc_print_figure (key, "%.2f", measure_import (text, READ_COUNT));
    }
}

static void
measure_long_game (void)
{
  g_autoptr (TcGame) game = tc_test_create_android_game (8, 1, LONG_GAME_MOVES);
  g_autoptr (GString) text = tc_test_format_android_record (game);

  tc_print_figure ("android_moves", "%.0f", tc_game_get_cursor (game));
  tc_print_figure ("android_mb", "%.1f", text->len / 1e6);
  tc_print_figure ("android_ms", "%.0f", measure_import (text->str, 1) / 1000);
}

/* A board with no move leaves the engine nothing to search. */
static void
measure_hint_pipe (void)
{
  const double start = get_cpu_microseconds (RUSAGE_CHILDREN);
  g_auto (TcTestRun) run = tc_test_run_shell (
      "yes 2,4,8,16/32,64,128,256/2,4,8,16/1024,256,32,4"
      "| head -n " G_STRINGIFY (LINE_COUNT) " | cli hint --level=fast - | wc -l");

  g_assert_cmpuint (g_ascii_strtoull (run.out, NULL, 10), ==, LINE_COUNT);
  tc_print_figure ("hint_line_us", "%.2f",
                   (get_cpu_microseconds (RUSAGE_CHILDREN) - start) / LINE_COUNT);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/import/samples", measure_samples);
  g_test_add_func ("/import/long-game", measure_long_game);
  g_test_add_func ("/import/hint-pipe", measure_hint_pipe);
  return g_test_run ();
}
