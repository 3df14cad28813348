/* A move of 2048 in a 900x950 window, on GTK's Cairo renderer and on software GL, with start-up
 * time, memory and idle wake-ups. An argument selects one renderer and omits the wake-ups. */

#include "bench/window/probe.h"

#define START_COUNT 7
#define MOVE_COUNT 32

/* GLib retires its start-up threads within this time. */
#define SETTLE_SECONDS 16
#define IDLE_SECONDS 10

/* The best score is out of reach, as in most games. */
#define SETTINGS "[io/github/tilecade/Tilecade/2048]\nbest-scores={'4x4': uint64 20000}\n"

/* One program's desktop and results. */
typedef struct
{
  const char *argv[3];
  TcDesktop *desktop;
  TcProbe probe;
  GArray *start_times, *latencies; /* of double */
  double cpu_ms;
  guint frame_count;
  guint64 wake_up_count;
} Subject;

static void
init_subject (Subject *self, const char *executable, const char *renderer)
{
  *self = (Subject){ { executable, "--seed=1" },
                     tc_probe_create_desktop (900, 950, 1, SETTINGS),
                     .start_times = g_array_new (FALSE, FALSE, sizeof (double)),
                     .latencies = g_array_new (FALSE, FALSE, sizeof (double)) };
  /* Without a GPU and without this variable, the program selects the Cairo renderer. */
  if (g_str_equal (renderer, "gl"))
    tc_desktop_setenv (self->desktop, "GSK_RENDERER", "gl");
  self->probe = tc_probe_start (self->desktop, self->argv);
}

static void
clear_subject (Subject *self)
{
  tc_probe_end (&self->probe);
  tc_desktop_free (self->desktop);
  g_array_unref (self->start_times);
  g_array_unref (self->latencies);
}

static void
measure_start (Subject *self)
{
  tc_probe_end (&self->probe);
  self->probe = tc_probe_start (self->desktop, self->argv);
  g_array_append_val (self->start_times, self->probe.start_ms);
}

static void
measure_move (Subject *self, const char *key)
{
  const double cpu_before = tc_probe_get_cpu_ms (&self->probe);
  const double latency = tc_probe_measure_latency (&self->probe, key);

  if (latency < 0)
    return;

  self->frame_count++;
  while (tc_probe_wait_for_frame (&self->probe, 150))
    self->frame_count++;
  self->cpu_ms += tc_probe_get_cpu_ms (&self->probe) - cpu_before;
  g_array_append_val (self->latencies, latency);
}

static void
print_results (Subject *self, const char *name, const char *renderer)
{
  const double move_count = self->latencies->len;

  g_print ("%-8s %-5s cpu_per_move_ms=%.1f frames_per_move=%.1f latency_ms=%.1f start_ms=%.0f "
           "resident_mb=%.1f\n",
           name, renderer, self->cpu_ms / move_count, self->frame_count / move_count,
           tc_compute_quantile (self->latencies, 0.5), tc_compute_quantile (self->start_times, 0.5),
           tc_probe_get_resident_mb (&self->probe));
}

static void
measure_wake_ups (Subject *subjects, const TcBuild *builds)
{
  g_usleep (SETTLE_SECONDS * G_USEC_PER_SEC);
  for (int i = 0; builds[i].name != NULL; i++)
    subjects[i].wake_up_count = tc_probe_get_wake_up_count (&subjects[i].probe);
  g_usleep (IDLE_SECONDS * G_USEC_PER_SEC);
  for (int i = 0; builds[i].name != NULL; i++)
    g_print ("%-8s idle_wake_ups=%" G_GUINT64_FORMAT "\n", builds[i].name,
             tc_probe_get_wake_up_count (&subjects[i].probe) - subjects[i].wake_up_count);
}

/* The builds alternate, so that a change in the machine's load affects both. */
static void
measure_renderer (const char *renderer, gboolean with_wake_ups)
{
  static const char *const keys[] = { "Left", "Down", "Right", "Up" };
  const TcBuild *builds = tc_get_builds ();
  Subject subjects[TC_MAX_BUILD_COUNT];
  int count = 0;

  for (; builds[count].name != NULL; count++)
    init_subject (&subjects[count], builds[count].executable, renderer);
  for (int start = 0; start < START_COUNT; start++)
    for (int i = 0; i < count; i++)
      measure_start (&subjects[i]);
  for (int move = 0; move < MOVE_COUNT; move++)
    for (int i = 0; i < count; i++)
      measure_move (&subjects[i], keys[move % G_N_ELEMENTS (keys)]);

  for (int i = 0; i < count; i++)
    print_results (&subjects[i], builds[i].name, renderer);
  if (with_wake_ups)
    measure_wake_ups (subjects, builds);
  for (int i = 0; i < count; i++)
    clear_subject (&subjects[i]);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    measure_renderer (argv[1], FALSE);
  else
    {
      measure_renderer ("cairo", TRUE);
      measure_renderer ("gl", FALSE);
    }
  return 0;
}
