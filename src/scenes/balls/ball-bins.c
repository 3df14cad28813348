/* Balls are sorted into square bins by their centres, and each bin is an item. A bin in which no
 * ball moved is not repainted, and the surfaces that Cairo needs for one fit the CPU's cache. */

#include "scenes/balls/ball-bins.h"

#include "scenes/balls/ball-painter.h"
#include "scenes/balls/ball-palette.h"

#define BIN_PIXELS 256

typedef struct
{
  const TcViewport *viewport;
  double radius;
  const TcPoint *centers;
  const guint8 *colors;
  guint ball_count;
} Bin;

static void
draw_bin_cb (gconstpointer data, cairo_t *cr)
{
  const Bin *bin = data;

  for (guint start = 0, end = 0; start < bin->ball_count; start = end)
    {
      while (end < bin->ball_count && bin->colors[end] == bin->colors[start])
        end++;
      tc_set_color (cr, tc_ball_color (bin->colors[start], bin->viewport->theme));
      tc_paint_balls (cr, &bin->centers[start], end - start, bin->radius, bin->viewport->scale);
    }
}

static void
add_bin (TcDisplayList *list, const Bin *bin)
{
  /* A glyph can lie a fraction of a pixel from its ball. */
  const TcRect bounds = tc_compute_balls_bounds (bin->centers, bin->ball_count, bin->radius + 1);
  guint64 revision = TC_REVISION (bin->radius);

  revision = tc_revision_add_bytes (revision, bin->centers, bin->ball_count * sizeof *bin->centers);
  revision = tc_revision_add_bytes (revision, bin->colors, bin->ball_count);
  tc_display_list_add (list, &(TcDisplayItem){ draw_bin_cb, bin, bounds, revision });
}

void
tc_display_list_add_balls (TcDisplayList *list, const TcViewport *viewport,
                           const TcParticleSystem *system)
{
  const TcParticleTarget *targets = (const TcParticleTarget *) system->pattern->spots->data;
  const float bins_per_unit = viewport->scale / BIN_PIXELS;
  const int column_count = 1 + viewport->width * bins_per_unit;
  const int row_count = 1 + viewport->height * bins_per_unit;
  const int bin_count = column_count * row_count;
  g_autofree guint *offsets = g_new0 (guint, bin_count + 1);
  g_autofree guint *bin_indices = g_new (guint, system->n_balls);
  g_autofree TcPoint *centers = g_new (TcPoint, system->n_balls);
  g_autofree TcPoint *sorted_centers = g_new (TcPoint, system->n_balls);
  g_autofree guint8 *sorted_colors = g_new (guint8, system->n_balls);

  /* A counting sort is stable, so the balls of a bin stay grouped by colour. */
  tc_particle_system_locate_balls (system, centers);
  for (guint i = 0; i < system->n_balls; i++)
    {
      const int column = centers[i].x * bins_per_unit, row = centers[i].y * bins_per_unit;

      bin_indices[i] =
          CLAMP (row, 0, row_count - 1) * column_count + CLAMP (column, 0, column_count - 1);
      offsets[bin_indices[i]]++;
    }
  for (int index = 1; index < bin_count; index++)
    offsets[index] += offsets[index - 1];
  for (guint i = system->n_balls; i-- > 0;)
    {
      const guint sorted_index = --offsets[bin_indices[i]];

      sorted_centers[sorted_index] = centers[i];
      sorted_colors[sorted_index] = targets[i].color;
    }
  offsets[bin_count] = system->n_balls;

  for (int index = 0; index < bin_count; index++)
    if (offsets[index + 1] > offsets[index])
      add_bin (list, &(Bin){ viewport, system->radius, &sorted_centers[offsets[index]],
                             &sorted_colors[offsets[index]], offsets[index + 1] - offsets[index] });
}
