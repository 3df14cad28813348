/* The CPU time of each frame that a moving scene draws in the real window, at three sizes.
 * The arguments select one workload and one window width. */

#include "bench/window/probe.h"

#define PLAY_MS 2400

typedef struct
{
  const char *name;
  const char *argument; /* NULL for a 9x9 board with every cell but one full */
  const char *keys[5];  /* pressed in turn */
  int key_interval_ms;
  const char *settings;
} Workload;

static const Workload workloads[] = {
  { "2048", "--seed=1", { "Left", "Down", "Right", "Up" }, 300 },
  { "2048-9x9-full", NULL, { "Left", "Down", "Right", "Up" }, 300 },
  { "wild-tile", "--scene=wild-tile", { "r" }, PLAY_MS },
  { "balls", "--scene=balls", { "space" }, 600 },
  { "balls-50000",
    "--scene=balls",
    { "space" },
    600,
    "[io/github/tilecade/Tilecade/balls]\ndensity=uint32 6\n" },
  { "blocks", "--scene=blocks", { "m space", "space", "space", "space" }, 600 },
  { "oscillation", "--scene=oscillation", { "space" }, PLAY_MS },
  { "distance", "--scene=distance", { "space" }, PLAY_MS },
  { "chain", "--scene=chain", { "space" }, PLAY_MS },
  { "basics", "--scene=basics", { "Left", "Left", "Right", "Right" }, 200 },
};

static char *
format_full_board_argument (void)
{
  GString *text = g_string_new ("--board=0");

  for (guint cell = 1; cell < 81; cell++)
    g_string_append_printf (text, "%c%u", cell % 9 == 0 ? '/' : ',', 2U << cell * cell % 17);
  return g_string_free (text, FALSE);
}

typedef struct
{
  int width, height, scale;
} WindowSize;

static void
measure_frames (const TcBuild *build, const Workload *workload, WindowSize size)
{
  g_autoptr (TcDesktop) desktop =
      tc_probe_create_desktop (size.width, size.height, size.scale, workload->settings);
  g_autofree char *argument =
      workload->argument != NULL ? g_strdup (workload->argument) : format_full_board_argument ();
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  TcProbe probe = tc_probe_start (desktop, (const char *[]){ build->executable, argument, NULL });
  const double start_time = tc_get_time_ms (), start_cpu = tc_probe_get_cpu_ms (&probe);
  double cpu = start_cpu, first_cost = 0;

  for (guint key_count = 0; tc_get_time_ms () < start_time + PLAY_MS;)
    {
      double cost;

      if (tc_get_time_ms () >= start_time + key_count * workload->key_interval_ms)
        tc_desktop_press (desktop,
                          workload->keys[key_count++ % g_strv_length ((char **) workload->keys)]);
      if (!tc_probe_wait_for_frame (&probe, 10))
        continue;

      cost = tc_probe_get_cpu_ms (&probe) - cpu;
      cpu += cost;
      if (costs->len == 0)
        first_cost = cost;
      g_array_append_val (costs, cost);
    }

  g_print (
      "%-8s %-13s %4dx%-4d fps=%-2.0f first_ms=%-5.1f mean_ms=%-5.2f median_ms=%-5.2f p95_ms=%.1f\n",
      build->name, workload->name, size.width, size.height, costs->len * 1000.0 / PLAY_MS,
      first_cost, (cpu - start_cpu) / costs->len, tc_compute_quantile (costs, 0.5),
      tc_compute_quantile (costs, 0.95));
  tc_probe_end (&probe);
}

int
main (int argc, char **argv)
{
  static const WindowSize sizes[] = { { 360, 640, 1 }, { 1920, 1080, 1 }, { 3840, 2160, 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (workloads); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (sizes); j++)
      if ((argc < 2 || g_pattern_match_simple (argv[1], workloads[i].name))
          && (argc < 3 || g_ascii_strtoll (argv[2], NULL, 10) == sizes[j].width))
        for (const TcBuild *build = tc_get_builds (); build->name != NULL; build++)
          measure_frames (build, &workloads[i], sizes[j]);
  return 0;
}
