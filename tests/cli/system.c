/* tilecade-cli with links, permissions, full devices, signals and locales. */

#include "support/support.h"

static void
assert_script_prints (const char *script, const char *expected)
{
  g_auto (TcTestRun) run = tc_test_run_shell (script);

  g_test_message ("%s", run.err);
  tc_assert_contains (run.out, expected);
  g_assert_cmpint (run.status, ==, 0);
}

static void
assert_script_fails (const char *script, int status, const char *message)
{
  g_auto (TcTestRun) run = tc_test_run_shell (script);

  tc_test_assert_refused (&run, status, message);
}

static void
test_picture_output (gconstpointer command)
{
  g_autofree char *long_name = g_strnfill (248, 'n');

  g_setenv ("COMMAND", command, TRUE);
  g_setenv ("LONG_NAME", long_name, TRUE);
  assert_script_prints ("echo old >target; ln -s target link.svg; cli $COMMAND -o link.svg"
                        " && test -L link.svg && cat target",
                        "<svg");
  assert_script_prints ("cli $COMMAND -o $LONG_NAME.svg && cat $LONG_NAME.svg", "<svg");
  assert_script_fails ("echo old >read-only.svg; chmod a-w read-only.svg;"
                       "cli $COMMAND -o read-only.svg",
                       1, "tilecade-cli: read-only.svg: Permission denied\n");
  assert_script_prints ("cat read-only.svg", "old\n");
  assert_script_fails ("cli $COMMAND -o missing/x.svg", 1,
                       "tilecade-cli: missing/x.svg: No such file or directory\n");
}

static void
test_full_standard_output (void)
{
  static const char *const scripts[] = {
    "cli --help >/dev/full",
    "cli hint --help >/dev/full",
    "cli scenes >/dev/full",
    "cli autoplay --size=2x2 >/dev/full",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_script_fails (scripts[i], 1, "Could not write the result: No space left on device");
}

static void
test_c_locale (void)
{
  assert_script_fails ("export LC_ALL=C; cli paint", 2, "Unknown command “paint”");
  assert_script_fails ("export LC_ALL=C; cli replay é.2048", 1, "é.2048: ");
  assert_script_prints ("export LC_ALL=C; cli hint --help", "[OPTION…]");
}

static void
test_legacy_charset (void)
{
  assert_script_fails ("export CHARSET=ISO-8859-1; cli paint", 2, "Unknown command \"paint\"");
}

static void
test_autoplay_backup (void)
{
  assert_script_prints ("play () { cli autoplay --size=3x3 --seed=7 --level=fast --save=d $1 "
                        ">/dev/null; };"
                        "play --max-moves=9; play --max-moves=9; echo d/*;"
                        "play --max-moves=5 2>&1; play --max-moves=9; play --max-moves=5;"
                        "for file in d/*; do echo $file $(cli replay $file | grep moves); done",
                        "d/3x3-7.2048\n"
                        "A different game had the same name, and is kept as d/3x3-7.2048.~1~\n"
                        "d/3x3-7.2048 moves=5\n"
                        "d/3x3-7.2048.~1~ moves=9\n"
                        "d/3x3-7.2048.~2~ moves=5\n");
}

static void
test_autoplay_single_game (void)
{
  assert_script_prints ("cli autoplay --size=2x2", "\nstderr=nan\n");
}

/* The first game's file shows that the match has begun. */
static void
test_autoplay_interrupt (gconstpointer signal_name)
{
  g_setenv ("SIGNAL", signal_name, TRUE);
  assert_script_prints (
      "\"$TILECADE_CLI\" autoplay --games=1000000 --size=3x3 --seed=1 --level=fast --save=d >out &"
      "until test -e d/3x3-1.2048; do kill -0 $! || exit; sleep 0.02; done;"
      "kill -$SIGNAL $!; wait $!; test $(kill -l $?) = $SIGNAL || exit;"
      "grep -x games=$(ls d | wc -l) out && cat out",
      "\nmean=");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_data_func ("/system/picture-output/render", "render 2048", test_picture_output);
  g_test_add_data_func ("/system/picture-output/example", "example pixels-and-scale",
                        test_picture_output);
  g_test_add_func ("/system/full-standard-output", test_full_standard_output);
  g_test_add_func ("/system/c-locale", test_c_locale);
  g_test_add_func ("/system/legacy-charset", test_legacy_charset);
  g_test_add_func ("/system/autoplay/backup", test_autoplay_backup);
  g_test_add_func ("/system/autoplay/single-game", test_autoplay_single_game);
  g_test_add_data_func ("/system/autoplay/sigint", "INT", test_autoplay_interrupt);
  g_test_add_data_func ("/system/autoplay/sigterm", "TERM", test_autoplay_interrupt);
  return g_test_run ();
}
