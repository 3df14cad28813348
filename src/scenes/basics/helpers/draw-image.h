#pragma once

#include <cairo.h>

/* drawImage() with nine arguments. Without EXTEND_PAD, a smoothed image
 * would fade out at its edges. Clears the current path. */
static void
draw_image (cairo_t *cr, cairo_surface_t *image, double source_x,
            double source_y, double source_width, double source_height,
            double x, double y, double width, double height,
            cairo_filter_t filter)
{
  if (source_width * source_height * width * height == 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, x, y, width, height);
  cairo_translate (cr, x, y);
  cairo_scale (cr, width / source_width, height / source_height);
  cairo_set_source_surface (cr, image, -source_x, -source_y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_fill (cr);
  cairo_restore (cr);
}
