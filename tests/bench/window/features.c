/* The time from a key to its result in the real window, at 1920x1080, with little and much stored.
 * Animations are off, so that the last frame drawn is the one that completes the result.
 * The argument "new" or "stored" selects the cases without or with stored games. */

#include "bench/window/probe.h"
#include "model/2048/game-file.h"
#include "scenes/registry.h"
#include "support/support.h"

#define ARCHIVED_GAME_COUNT 10000
#define RESIZE_COUNT 20

static const TcBuild *current_build;

static TcDesktop *
create_desktop (const char *settings)
{
  TcDesktop *desktop = tc_probe_create_desktop (1920, 1080, 1, settings);

  tc_desktop_write (desktop, ".config/gtk-4.0/settings.ini",
                    "[Settings]\ngtk-enable-animations=false\n", -1);
  return desktop;
}

static void
measure_keys (TcProbe *probe, const char *name, const char *keys)
{
  const double cpu = tc_probe_get_cpu_ms (probe);
  const double start_time = tc_get_time_ms ();

  tc_desktop_press (probe->program.desktop, keys);
  g_print ("%-32s done_ms=%-6.1f", name, tc_probe_wait_until_idle (probe) - start_time);
  g_print (" cpu_ms=%.1f\n", tc_probe_get_cpu_ms (probe) - cpu);
}

static void
go_back (TcProbe *probe)
{
  tc_desktop_press (probe->program.desktop, "Escape");
  tc_probe_wait_until_idle (probe);
}

static TcProbe
measure_start (TcDesktop *desktop, const char *name)
{
  const char *const argv[] = { current_build->executable, NULL };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  TcProbe probe = tc_probe_start (desktop, argv);

  for (int i = 0; i < 5; i++)
    {
      tc_probe_end (&probe);
      probe = tc_probe_start (desktop, argv);
      g_array_append_val (times, probe.start_ms);
    }
  g_print ("%-32s start_ms=%.0f\n", name, tc_compute_quantile (times, 0.5));
  return probe;
}

/* @game: (transfer full) */
static void
write_game (TcDesktop *desktop, const char *name, TcGame *game)
{
  g_autoptr (GBytes) bytes = tc_game_file_format (game);
  g_autofree char *path = g_strconcat (".local/share/tilecade/", name, NULL);

  tc_desktop_write (desktop, path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  tc_game_free (game);
}

static void
measure_switches (TcProbe *probe, const char *occasion)
{
  guint n_scenes = 0;

  while (tc_registry[n_scenes] != NULL)
    n_scenes++;
  for (guint i = 1; i <= n_scenes; i++)
    {
      g_autofree char *name =
          g_strdup_printf ("switch to %s, %s", tc_registry[i % n_scenes]->id, occasion);
      g_autofree char *keys = g_strdup_printf ("Control_L+%u", i % n_scenes + 1);

      measure_keys (probe, name, keys);
    }
}

static void
measure_resizing (TcProbe *probe)
{
  const double cpu = tc_probe_get_cpu_ms (probe);

  for (int i = RESIZE_COUNT - 1; i >= 0; i--)
    {
      tc_program_resize (&probe->program, 1920 - 16 * i, 1080 - 9 * i);
      while (tc_probe_wait_for_drawing (probe, 60))
        continue;
    }
  g_print ("%-32s cpu_ms=%.1f\n", "resize, each step",
           (tc_probe_get_cpu_ms (probe) - cpu) / RESIZE_COUNT);
}

static void
measure_new_player (void)
{
  g_autoptr (TcDesktop) desktop = create_desktop (NULL);
  TcProbe probe = measure_start (desktop, "nothing stored");

  measure_keys (&probe, "hint, first", "Control_L+i");
  measure_keys (&probe, "new game", "Control_L+n");
  measure_keys (&probe, "hint, again", "Control_L+i");
  tc_desktop_press (desktop, "Left Right Up");
  tc_probe_wait_until_idle (&probe);
  measure_keys (&probe, "hint, same game", "Control_L+i");
  measure_switches (&probe, "first");
  measure_switches (&probe, "again");
  measure_resizing (&probe);
  measure_keys (&probe, "scene menu", "Control_L+m");
  go_back (&probe);
  measure_keys (&probe, "how it works", "F1");
  go_back (&probe);
  measure_keys (&probe, "copy picture", "Control_L+Shift_L+e");
  tc_probe_end (&probe);
}

static void
measure_long_history (void)
{
  g_autoptr (TcDesktop) desktop = create_desktop (NULL);
  TcProbe probe;

  for (guint id = 1; id <= ARCHIVED_GAME_COUNT; id++)
    {
      g_autofree char *name = g_strdup_printf ("history/%u.2048", id);

      write_game (desktop, name, tc_test_create_random_game ((TcSize){ 4, 4 }, id, G_MAXUINT));
    }

  probe = measure_start (desktop, "10,000 games archived");
  measure_keys (&probe, "history, with no cache", "Control_L+h");
  go_back (&probe);
  measure_keys (&probe, "history", "Control_L+h");
  measure_keys (&probe, "open a replay", "Return");
  measure_keys (&probe, "review it", "Control_L+r");
  for (int i = 0; i < 3; i++)
    go_back (&probe);
  measure_keys (&probe, "records", "Control_L+t");
  tc_probe_end (&probe);
}

static void
measure_long_game (guint n_moves)
{
  g_autoptr (TcDesktop) desktop =
      create_desktop ("[io/github/tilecade/Tilecade/2048]\ncolumns=uint32 8\nrows=uint32 8\n");
  g_autofree char *name = g_strdup_printf ("8x8 game of %u moves", n_moves);
  TcProbe probe;

  write_game (desktop, "games/8x8.2048", tc_test_create_random_game ((TcSize){ 8, 8 }, 1, n_moves));
  probe = measure_start (desktop, name);
  tc_desktop_press (desktop, "Up Right");
  tc_probe_wait_until_idle (&probe);
  measure_keys (&probe, "move", "Down");
  measure_keys (&probe, "undo", "Control_L+z");
  measure_keys (&probe, "hint", "Control_L+i");
  tc_probe_end (&probe);
}

int
main (int argc, char **argv)
{
  for (current_build = tc_get_builds (); current_build->name != NULL; current_build++)
    {
      g_print ("%s\n", current_build->name);
      if (argc == 1 || g_str_equal (argv[1], "new"))
        measure_new_player ();
      if (argc > 1 && g_str_equal (argv[1], "new"))
        continue;

      measure_long_history ();
      measure_long_game (100);
      measure_long_game (100000);
      measure_long_game (1000000);
    }
  return 0;
}
