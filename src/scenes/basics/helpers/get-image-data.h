#pragma once

#include <cairo.h>
#include <stdint.h>
#include <stdlib.h>

/* Rows of red, green, blue and alpha bytes. Release data with free (). */
typedef struct
{
  int width, height, length;
  uint8_t *data;
} ImageData;

/* A pixel of an ARGB32 image surface, as 0xAARRGGBB with the colors
 * multiplied by alpha. NULL outside the surface. */
static uint32_t *
find_pixel (cairo_surface_t *surface, int x, int y)
{
  const int width = cairo_image_surface_get_width (surface);
  const int height = cairo_image_surface_get_height (surface);
  const int stride = cairo_image_surface_get_stride (surface);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (surface);

  if (x < 0 || y < 0 || x >= width || y >= height)
    return NULL;
  return pixels + y * stride / 4 + x;
}

/* getImageData(). */
static ImageData
get_image_data (cairo_surface_t *surface, int x, int y, int width,
                int height)
{
  const int count = width * height;
  ImageData image = { width, height, 4 * count, calloc (count, 4) };

  cairo_surface_flush (surface);
  for (int i = 0; i < count; i++)
    {
      const uint32_t *pixel =
          find_pixel (surface, x + i % width, y + i / width);
      const uint32_t alpha = pixel != NULL ? *pixel >> 24 : 0;

      for (int c = 0; c < 3 && alpha > 0; c++)
        image.data[4 * i + c] =
            (*pixel >> (16 - 8 * c) & 255) * 255 / alpha;
      image.data[4 * i + 3] = alpha;
    }
  return image;
}
