/* Every sample of tests/samples/import through `replay` and `hint`, and `hint -` through a pipe. */

#include <gio/gio.h>

#include "support/support.h"

#define BOARD "0,0,2,0/4,0,0,2/16,8,4,0/1024,256,32,4"
#define LONE_BOARD "board=" BOARD "\nscore=0\nmoves=0\nover=no\n"
#define GAME_STATE "board=" BOARD "\nscore=10968\nmoves=0\nover=no\n"

typedef struct
{
  const char *name;
  const char *expected; /* the output, or for a name that begins "refused", part of the message */
} Sample;

static const Sample samples[] = {
  { "dots.txt", LONE_BOARD },
  { "fenced-dashes.txt", LONE_BOARD },
  { "flat-list.txt", LONE_BOARD },
  { "hex.txt", LONE_BOARD },
  { "markdown-table.txt", LONE_BOARD },
  { "nested-list.txt", LONE_BOARD },
  { "no-break-spaces.txt", LONE_BOARD },
  { "numpy.txt", LONE_BOARD },
  { "row-lists.txt", LONE_BOARD },
  { "ruled-grid.txt", LONE_BOARD },
  { "spreadsheet.txt", LONE_BOARD },
  { "gamestate.json", GAME_STATE },
  { "gamestate-console.txt", GAME_STATE },
  { "short.game2048.json", "board=0,0,0,4/0,0,0,8/2,0,0,0/0,0,0,2\nscore=16\nmoves=6\nover=no\n" },
  { "refused-cut-short.game2048.json", "cut short" },
  { "refused-hex-15-digits.txt", "15 hex digits" },
  { "refused-two-boards.txt", "Line 5 has words between rows" },
};

static void
assert_replay_gives (const char *text, const Sample *sample)
{
  g_autofree char *path = tc_test_build_path (sample->name);
  g_auto (TcTestRun) run = { 0 };

  tc_test_write_file (path, text, -1);
  run = tc_test_run_cli ("replay", path, NULL);
  if (g_str_has_prefix (sample->name, "refused"))
    tc_test_assert_refused (&run, 1, sample->expected);
  else
    g_assert_cmpstr (run.out, ==, sample->expected);
}

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autofree char *name = g_strconcat ("import/", sample->name, NULL);
  g_autofree char *text = tc_test_read_sample (name);
  g_autoptr (GString) windows_text = g_string_new (text);

  assert_replay_gives (text, sample);
  g_string_replace (g_string_prepend (windows_text, "\ufeff"), "\n", " \r\n", 0);
  assert_replay_gives (g_string_append (windows_text, "\r\n")->str, sample);

  if (strstr (sample->expected, BOARD) != NULL)
    {
      g_auto (TcTestRun) expected = tc_test_run_cli ("hint", "--level=fast", BOARD, NULL);
      g_auto (TcTestRun) run = tc_test_run_cli ("hint", "--level=fast", text, NULL);

      g_assert_cmpint (run.status, ==, 0);
      g_assert_cmpstr (run.out, ==, expected.out);
    }
}

static void
test_leading_dash (void)
{
  static const char *const boards[] = { "- - -/4 8 16/2 4 8", "-,-,-/4,8,16/2,4,8",
                                        "------\n| | | |\n|4|8|16|\n|2|4|8|\n------" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_auto (TcTestRun) run = tc_test_run_cli ("hint", boards[i], "--level=fast", NULL);

      g_assert_true (g_str_has_prefix (run.out, "up\nup=1.0000\nhealth="));
    }
}

/* Each answer must arrive before the next line is written. */
static void
test_hint_pipe (void)
{
  g_autofree char *long_line = g_strnfill (200000, '2');
  const char *const exchanges[][2] = {
    { "2,4,8/4,8,16/0,0,0", "down down=1.0000 health=?.????" },
    { "2,3/0,0", "error Line 1 has “3”*" },
    { "", "error *" },
    { "\xff", "error *UTF-8*" },
    { long_line, "error *limit of 64 KiB*" },
    { "[[2,4],[4,2]]\r", "none health=0.0000" },
  };
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                            | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        NULL, g_getenv ("TILECADE_CLI"), "hint", "-", NULL);
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);
  g_autoptr (GDataInputStream) output =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  for (gsize i = 0; i < G_N_ELEMENTS (exchanges); i++)
    {
      g_autofree char *answer = NULL;

      g_assert_true (g_output_stream_printf (input, NULL, NULL, NULL, "%s\n", exchanges[i][0]));
      answer = g_data_input_stream_read_line (output, NULL, NULL, NULL);
      if (!g_pattern_match_simple (exchanges[i][1], answer))
        g_error ("Expected “%s”, got “%s”", exchanges[i][1], answer);
    }

  g_assert_true (g_output_stream_close (input, NULL, NULL));
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 1);
}

static void
test_hint_last_line_unterminated (void)
{
  g_auto (TcTestRun) run = tc_test_run_shell ("printf '2 4/4 2\\n4 2/2 4' | cli hint -");

  g_assert_cmpstr (run.out, ==, "none health=0.0000\nnone health=0.0000\n");
  g_assert_cmpint (run.status, ==, 0);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/import/sample/", samples[i].name, NULL);

      g_test_add_data_func (path, &samples[i], test_sample);
    }
  g_test_add_func ("/import/leading-dash", test_leading_dash);
  g_test_add_func ("/import/hint/pipe", test_hint_pipe);
  g_test_add_func ("/import/hint/last-line-unterminated", test_hint_last_line_unterminated);
  return g_test_run ();
}
