#pragma once

#include "get-image-data.h"

/* putImageData(). */
static void
put_image_data (cairo_surface_t *surface, const ImageData *image, int x,
                int y)
{
  cairo_surface_flush (surface);
  for (int i = 0; i < image->width * image->height; i++)
    {
      const uint8_t *rgba = image->data + 4 * i;
      uint32_t *pixel =
          find_pixel (surface, x + i % image->width, y + i / image->width);
      uint32_t argb = rgba[3];

      for (int c = 0; c < 3; c++)
        argb = argb << 8 | (rgba[c] * rgba[3] + 127) / 255;
      if (pixel != NULL)
        *pixel = argb;
    }
  cairo_surface_mark_dirty (surface);
}
