#include "core/game-io.h"
#include "support/support.h"

#define N_GAMES 4

static void
assert_prints (const TcTestRun *run, const char *pattern)
{
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  if (!g_regex_match_simple (pattern, run->out, G_REGEX_ANCHORED | G_REGEX_DOLLAR_ENDONLY, 0))
    g_error ("Unexpected output:\n%s", run->out);
}

static void
test_hint (void)
{
  g_auto (TcTestRun) forced = tc_test_run_cli ("hint", "2,4,8/4,8,16/0,0,0", NULL);
  g_auto (TcTestRun) open = tc_test_run_cli ("hint", "2,2,0,0/0,0,0,0/0,4,0,0/0,0,0,0", NULL);
  g_auto (TcTestRun) over = tc_test_run_cli ("hint", "2,4/4,2", NULL);
  g_auto (TcTestRun) winning =
      tc_test_run_cli ("hint", "4,2,0,0/8,0,0,0/4,16,2,0/1024,1024,4,0", NULL);

  assert_prints (&winning, "(left|right)\n");
  assert_prints (
      &forced,
      "down\ndown=1\\.0000\nhealth=0\\.\\d{4}\nreason=none\nadvice=Down is the only move\\.\n$");
  assert_prints (
      &open,
      "(left|right|up|down)\nleft=.+\nright=.+\nup=.+\ndown=.+\nhealth=.+\nreason=.+\nadvice=.+\n$");
  assert_prints (&over, "none\nhealth=0\\.0000\n$");
}

static void
test_review (void)
{
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 3, 3 }, 1, G_MAXUINT);
  g_autofree char *path = tc_test_build_path ("lost.2048");
  g_autofree char *pattern =
      g_strdup_printf ("moves=%u\naccuracy=0\\.\\d{3}\ninaccuracies=\\d+\nmistakes=\\d+\n"
                       "blunders=[1-9]\\d*\nunlucky=\\d+\nlosing_move=\\d+\nlost_by=play\n"
                       "turning_point=\\d+\n(habit=[a-z-]+\n){1,2}(key_moment=\\d+\n){1,5}"
                       "turning point, move \\d+, [0-9,/]+: .+\n"
                       "(habit [a-z-]+, move \\d+, [0-9,/]+: .+\n){1,2}"
                       "(key moment, move \\d+, [0-9,/]+: .+ was better than .+\n){1,5}"
                       "(move \\d+: (\\w+, \\w+ gave up \\d+%%, best was \\w+|unlucky tile)\n)+$",
                       tc_game_get_cursor (game));
  g_auto (TcTestRun) run = { 0 };

  g_assert_true (tc_game_write (game, path, NULL));
  run = tc_test_run_cli ("review", path, NULL);
  assert_prints (&run, pattern);
}

static TcGame *
read_game (const char *directory, guint seed)
{
  g_autofree char *path = g_strdup_printf ("%s/3x3-%u.2048", directory, seed);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  TcGame *game = tc_game_read (file, NULL, &error);

  g_assert_no_error (error);
  return game;
}

static TcTestRun
autoplay_into (const char *directory, const char *threads)
{
  return tc_test_run_cli ("autoplay", "--games", G_STRINGIFY (N_GAMES), "--seed=7", "--size=3x3",
                          "--level=fast", "--threads", threads, "--save", directory, NULL);
}

static void
test_autoplay_ignores_cores (void)
{
  g_autofree char *one = tc_test_build_path ("one"), *three = tc_test_build_path ("new/three");
  g_auto (TcTestRun) alone = autoplay_into (one, "1");
  g_auto (TcTestRun) together = autoplay_into (three, "3");
  g_autofree char *pattern = NULL;
  double total = 0;
  guint n_moves = 0;

  for (guint seed = 7; seed < 7 + N_GAMES; seed++)
    {
      g_autoptr (TcGame) a = read_game (one, seed), b = read_game (three, seed);

      g_assert_true (tc_game_is_over (a));
      g_assert_cmpint (tc_game_get_info (a)->assist_flags, ==, TC_ASSIST_AUTOPLAY);
      g_assert_cmpuint (tc_game_get_cursor (a), ==, tc_game_get_cursor (b));
      g_assert_cmpuint (tc_game_count_common_moves (a, b), ==, tc_game_get_cursor (a));
      total += tc_game_get_score (a);
      n_moves += tc_game_get_cursor (a);
    }

  pattern = g_strdup_printf ("seed=7\ngames=%d\nunfinished=0\nmoves=%u\nmean=%.1f\nstderr=[\\d.]+\n"
                             "us_per_move=[\\d.]+\n(top_\\d+=[\\d.]+\n)+$",
                             N_GAMES, n_moves, total / N_GAMES);
  assert_prints (&alone, pattern);
  assert_prints (&together, pattern);
}

static void
test_autoplay_limit (void)
{
  g_auto (TcTestRun) run =
      tc_test_run_cli ("autoplay", "--games=2", "--seed=1", "--size=9x9", "--max-moves=25", NULL);

  assert_prints (&run, "seed=1\ngames=2\nunfinished=2\nmoves=50\n");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *args[2];
    int status;
    const char *mention;
  } cases[] = {
    { { "hint" }, 2, "BOARD" },
    { { "hint", "2,3/0,0" }, 1, "3" },
    { { "review" }, 2, "FILE" },
    { { "review", "/dev/null" }, 1, "/dev/null" },
    { { "autoplay", "extra" }, 2, "extra" },
    { { "autoplay", "--games=0" }, 2, "--games" },
    { { "autoplay", "--seed=-1" }, 2, "--seed" },
    { { "autoplay", "--size=10x10" }, 2, "--size" },
    { { "autoplay", "--level=wise" }, 2, "normal" },
    { { "autoplay", "--threads=0" }, 2, "--threads" },
    { { "autoplay", "--save=/dev/null/games" }, 1, "/dev/null" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TcTestRun) run = tc_test_run_cli (cases[i].args[0], cases[i].args[1], NULL);

      tc_test_assert_refused (&run, cases[i].status, cases[i].mention);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/commands/hint", test_hint);
  g_test_add_func ("/commands/review", test_review);
  g_test_add_func ("/commands/autoplay/cores", test_autoplay_ignores_cores);
  g_test_add_func ("/commands/autoplay/limit", test_autoplay_limit);
  g_test_add_func ("/commands/refusals", test_refusals);
  return g_test_run ();
}
