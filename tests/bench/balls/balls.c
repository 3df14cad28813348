/* The scene's drawing against plain arc-and-fill, on the patterns and radii of the default word, at
 * rest and scattered. CPU time on an image surface. */

#include <time.h>

#include "scenes/balls/ball-bins.h"
#include "scenes/balls/ball-painter.h"
#include "scenes/balls/ball-palette.h"
#include "scenes/balls/word-pattern.h"

#define ROUND_COUNT 9
#define SCATTER_STEP_COUNT 30

typedef void (*PaintFunc) (cairo_t *cr, const TcViewport *viewport, const TcParticleSystem *system);

static double
get_cpu_ms (void)
{
  return 1000.0 * clock () / CLOCKS_PER_SEC;
}

static int
compare_doubles_cb (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
paint_as_scene (cairo_t *cr, const TcViewport *viewport, const TcParticleSystem *system)
{
  TcDisplayList list = tc_display_list_new_for_context (cr);

  tc_display_list_add_balls (&list, viewport, system);
}

static void
paint_with_arcs (cairo_t *cr, const TcViewport *viewport, const TcParticleSystem *system)
{
  const TcParticleTarget *targets = (const TcParticleTarget *) system->pattern->spots->data;
  g_autofree TcPoint *centers = g_new (TcPoint, system->n_balls);

  tc_particle_system_locate_balls (system, centers);
  for (guint start = 0, end = 0; start < system->n_balls; start = end)
    {
      while (end < system->n_balls && targets[end].color == targets[start].color)
        end++;
      tc_set_color (cr, tc_ball_color (targets[start].color, viewport->theme));
      tc_paint_balls_plainly (cr, &centers[start], end - start, system->radius);
    }
}

static double
measure_median_ms (PaintFunc paint, const TcViewport *viewport, const TcParticleSystem *system)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, viewport->width, viewport->height);
  cairo_t *cr = cairo_create (surface);
  double times[ROUND_COUNT];

  for (int round = 0; round < ROUND_COUNT; round++)
    {
      const double start = get_cpu_ms ();

      paint (cr, viewport, system);
      times[round] = get_cpu_ms () - start;
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  qsort (times, ROUND_COUNT, sizeof *times, compare_doubles_cb);
  return times[ROUND_COUNT / 2];
}

static void
compare_painters (const TcViewport *viewport, const TcParticleSystem *system, const char *state)
{
  const double arcs_ms = measure_median_ms (paint_with_arcs, viewport, system);
  const double scene_ms = measure_median_ms (paint_as_scene, viewport, system);

  g_print ("balls=%-5u radius=%-4.1f %-9s arcs_ms=%-6.2f scene_ms=%-5.2f speedup=%.1f\n",
           system->n_balls, system->radius, state, arcs_ms, scene_ms, arcs_ms / scene_ms);
}

static void
measure_density (const TcViewport *viewport, guint density)
{
  g_autoptr (TcParticleSystem) system = tc_particle_system_new (viewport->width, viewport->height);
  const TcWordStyle style = { tc_density_get_ball_count (density) };
  TcRandom random = tc_random_new (1, 0);
  double start = get_cpu_ms (), pattern_ms, step_ms;

  tc_particle_system_set_pattern (system, tc_word_pattern_new ("Tilecade", &style), FALSE);
  pattern_ms = get_cpu_ms () - start;
  compare_painters (viewport, system, "at rest");

  tc_particle_system_scatter (system, (TcPoint){ viewport->width / 2, viewport->height / 2 },
                              &random);
  start = get_cpu_ms ();
  for (int step = 0; step < SCATTER_STEP_COUNT; step++)
    tc_particle_system_advance (system, TC_PARTICLE_SYSTEM_STEP);
  step_ms = (get_cpu_ms () - start) / SCATTER_STEP_COUNT;
  compare_painters (viewport, system, "scattered");
  g_print ("balls=%-5u pattern_ms=%.1f step_ms=%.2f\n", system->n_balls, pattern_ms, step_ms);
}

int
main (void)
{
  const TcViewport viewport = tc_viewport_new (1280, 720);

  for (guint density = 0; density < TC_N_DENSITIES; density++)
    measure_density (&viewport, density);
  return 0;
}
