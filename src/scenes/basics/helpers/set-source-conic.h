#pragma once

#include <cairo.h>
#include <math.h>

/* createConicGradient(). Add the stops in order, from offset 0 to 1. */
#define MAX_CONIC_STOPS 32

typedef struct
{
  double offset, red, green, blue;
} ConicStop;

typedef struct
{
  double angle, x, y;
  int stop_count;
  ConicStop stops[MAX_CONIC_STOPS];
} ConicGradient;

static void
add_conic_stop (ConicGradient *gradient, double offset, double red,
                double green, double blue)
{
  if (gradient->stop_count < MAX_CONIC_STOPS)
    gradient->stops[gradient->stop_count++] =
        (ConicStop){ offset, red, green, blue };
}

/* Builds a fan of thin triangles that covers the clip. */
static void
set_source_conic (cairo_t *cr, const ConicGradient *gradient)
{
  cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
  const double x = gradient->x, y = gradient->y;
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  const double radius =
      1.05 * hypot (fmax (x - left, right - x), fmax (y - top, bottom - y));

  for (int stop = 1; stop < gradient->stop_count; stop++)
    {
      const ConicStop a = gradient->stops[stop - 1];
      const ConicStop b = gradient->stops[stop];
      const int count = ceil (16 * (b.offset - a.offset));

      for (int i = 0; i < count; i++)
        {
          cairo_mesh_pattern_begin_patch (mesh);
          for (int corner = 0; corner < 4; corner++)
            {
              const double t = (i + (corner >= 2)) / (double) count;
              const double turns = a.offset + t * (b.offset - a.offset);
              const double angle = gradient->angle + 2 * M_PI * turns;
              const double r = corner == 1 || corner == 2 ? radius : 0;

              cairo_mesh_pattern_line_to (mesh, x + r * cos (angle),
                                          y + r * sin (angle));
              cairo_mesh_pattern_set_corner_color_rgb (
                  mesh, corner, a.red + t * (b.red - a.red),
                  a.green + t * (b.green - a.green),
                  a.blue + t * (b.blue - a.blue));
            }
          cairo_mesh_pattern_end_patch (mesh);
        }
    }
  cairo_set_source (cr, mesh);
  cairo_pattern_destroy (mesh);
}
