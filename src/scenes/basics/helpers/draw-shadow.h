#pragma once

#include <cairo.h>
#include <math.h>
#include <stdlib.h>

/* Replaces each of count pixels, stride bytes apart, by the mean of those
 * within radius. */
static void
blur_line (unsigned char *pixels, int stride, int count, int radius)
{
  int *sums = calloc (count + 1, sizeof *sums);

  for (int i = 0; i < count; i++)
    sums[i + 1] = sums[i] + pixels[i * stride];
  for (int i = radius; i < count - radius; i++)
    pixels[i * stride] =
        (sums[i + radius + 1] - sums[i - radius]) / (2 * radius + 1);
  free (sums);
}

/* Paints the shadow that filling the current path would cast, in the
 * current source, and keeps the path. */
static void
draw_shadow (cairo_t *cr, double offset_x, double offset_y, double blur)
{
  const int radius = blur / 2, margin = 4 * radius + 1;
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  left = floor (left) - margin;
  top = floor (top) - margin;

  const int width = right - left + margin, height = bottom - top + margin;
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  unsigned char *pixels = cairo_image_surface_get_data (mask);
  const int stride = cairo_image_surface_get_stride (mask);
  cairo_path_t *path = cairo_copy_path (cr);
  cairo_t *mask_cr = cairo_create (mask);

  cairo_translate (mask_cr, -left, -top);
  cairo_append_path (mask_cr, path);
  cairo_set_fill_rule (mask_cr, cairo_get_fill_rule (cr));
  cairo_fill (mask_cr);
  cairo_surface_flush (mask);

  /* Three box blurs come close to a Gaussian one. */
  for (int pass = 0; pass < 3 && pixels != NULL; pass++)
    {
      for (int y = 0; y < height; y++)
        blur_line (pixels + y * stride, 1, width, radius);
      for (int x = 0; x < width; x++)
        blur_line (pixels + x, stride, height, radius);
    }
  cairo_surface_mark_dirty (mask);
  cairo_mask_surface (cr, mask, left + offset_x, top + offset_y);

  cairo_destroy (mask_cr);
  cairo_path_destroy (path);
  cairo_surface_destroy (mask);
}
