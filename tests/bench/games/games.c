/* Long games and the command line, as "name=milliseconds". All are wall times and
 * medians, but for the seek, which is the worst. Games are 9x9, where every move costs most. */

#include "core/game-io.h"
#include "model/2048/game-file.h"
#include "model/basics/examples.h"
#include "scenes/2048/game-scene.h"
#include "scenes/registry.h"
#include "support/support.h"

#define ROUNDS 9
#define N_SEEKS 500
#define N_KEYS 2000

typedef void (*Task) (gconstpointer data);

static double
time_once (Task task, gconstpointer data)
{
  const gint64 start = g_get_monotonic_time ();

  task (data);
  return (g_get_monotonic_time () - start) / 1000.0;
}

static double
time_median (Task task, gconstpointer data)
{
  double sorted[ROUNDS];

  for (int round = 0; round < ROUNDS; round++)
    {
      const double time = time_once (task, data);
      int place = round;

      for (; place > 0 && sorted[place - 1] > time; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = time;
    }
  return sorted[ROUNDS / 2];
}

static void
save (gconstpointer game)
{
  g_autofree char *path = tc_test_build_path ("game.2048");

  g_assert_true (tc_game_write (game, path, NULL));
}

static void
load (gconstpointer path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (TcGame) game = tc_game_read (file, NULL, NULL);

  g_assert_nonnull (game);
}

typedef struct
{
  const TcGame *game;
  guint cursor;
} Seek;

static void
seek (gconstpointer data)
{
  const Seek *target = data;

  tc_game_compute_position (target->game, target->cursor);
}

static void
play (gconstpointer scene)
{
  for (guint turn = 0; turn < N_KEYS; turn++)
    tc_game_controller_move (tc_game_scene_get_controller ((TcGameScene *) scene),
                             turn % TC_N_DIRECTIONS);
}

static void
run_cli (gconstpointer arguments)
{
  g_auto (TcTestRun) run = tc_test_run_cli_with (arguments);

  g_assert_cmpint (run.status, ==, 0);
}

#define REPORT_CLI(name, ...)                                                                      \
  g_print ("cli_%s_ms=%.1f\n", name, time_median (run_cli, (const char *[]){ __VA_ARGS__, NULL }))

static void
time_game (gconstpointer data)
{
  const guint n_moves = GPOINTER_TO_UINT (data);
  g_autofree char *path = tc_test_build_path ("game.2048");
  g_autofree char *replay = g_strdup_printf ("replay_%u", n_moves);
  g_autoptr (TcScene) scene = tc_scene_new (tc_registry_find ("2048", NULL), 1);
  g_autoptr (TcGame) game = tc_test_create_long_game (n_moves);
  g_autoptr (TcGameController) controller = tc_game_controller_new_for_game (tc_game_copy (game));
  TcRandom random = tc_random_new (1, 0);
  double worst_seek = 0;

  g_print ("save_%u_ms=%.2f\n", n_moves, time_median (save, game));
  g_print ("open_%u_ms=%.2f\n", n_moves, time_median (load, path));
  REPORT_CLI (replay, "replay", path);

  tc_game_scene_set_controller (TC_GAME_SCENE (scene), controller);
  g_print ("move_%u_ms=%.4f\n", n_moves, time_median (play, scene) / N_KEYS);

  for (int i = 0; i < N_SEEKS; i++)
    {
      const double time =
          time_median (seek, &(Seek){ game, tc_random_next_below (&random, n_moves) });

      worst_seek = MAX (worst_seek, time);
    }
  g_print ("seek_%u_ms=%.3f\n", n_moves, worst_seek);
}

static void
time_commands (void)
{
  g_autofree char *png = tc_test_build_path ("a.png"), *svg = tc_test_build_path ("a.svg");
  g_autofree char *pdf = tc_test_build_path ("a.pdf"), *directory = tc_test_build_path ("autoplay");
  g_autofree char *path = tc_test_build_path ("game.2048");
  g_autoptr (TcGame) large = tc_test_create_long_game (1000),
                     small = tc_test_create_random_game ((TcSize){ 4, 4 }, 1, 100);
  g_autofree char *large_board = tc_board_to_string (tc_game_get_board (large));

  REPORT_CLI ("scenes", "scenes");
  REPORT_CLI ("render_360_png", "render", "2048", "--size=360x400", "-o", png);
  REPORT_CLI ("render_4k_png", "render", "2048", "--size=3840x2160", "-o", png);
  REPORT_CLI ("render_4k_svg", "render", "2048", "--size=3840x2160", "-o", svg);
  REPORT_CLI ("render_4k_pdf", "render", "2048", "--size=3840x2160", "-o", pdf);
  REPORT_CLI ("render_balls_4k_png", "render", "balls", "--size=3840x2160", "--time=500", "-o",
              png);
  REPORT_CLI ("render_chain_hour_png", "render", "chain", "--time=3600000", "-o", png);
  REPORT_CLI ("example_list", "example");
  REPORT_CLI ("example_cairo", "example", tc_example_get_nth (0)->name, "--cairo");
  REPORT_CLI ("example_png", "example", tc_example_get_nth (0)->name, "-o", png);
  REPORT_CLI ("hint_4x4", "hint", "2048,512,8,2/128,16,4,0/8,2,0,0/2,0,0,0");
  REPORT_CLI ("hint_9x9", "hint", large_board);
  save (small);
  REPORT_CLI ("review_4x4_100", "review", path);
  save (large);
  REPORT_CLI ("review_9x9_1000", "review", path);
  REPORT_CLI ("autoplay_3x3", "autoplay", "--seed=1", "--size=3x3", "--save", directory);
  REPORT_CLI ("autoplay_4x4_fast", "autoplay", "--seed=1", "--level=fast");
}

int
main (int argc, char **argv)
{
  /* The test framework lends each part a temporary home; its debug messages are not wanted. */
  tc_test_init (&argc, &argv);
  g_log_set_default_handler (g_log_default_handler, NULL);
  g_test_add_data_func ("/games/1000", GUINT_TO_POINTER (1000), time_game);
  g_test_add_data_func ("/games/100000", GUINT_TO_POINTER (100000), time_game);
  g_test_add_data_func ("/games/1000000", GUINT_TO_POINTER (1000000), time_game);
  g_test_add_func ("/games/commands", time_commands);
  return g_test_run ();
}
