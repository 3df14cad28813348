#include "support/picture.h"

#include <string.h>

TcPicture *
tc_picture_new (double width, double height, double scale)
{
  TcPicture self = { width * scale, height * scale };
  cairo_surface_t *surface;

  self.pixels = g_new0 (guint32, self.width * self.height);
  surface = cairo_image_surface_create_for_data ((guchar *) self.pixels, CAIRO_FORMAT_ARGB32,
                                                 self.width, self.height, 4 * self.width);
  cairo_surface_set_device_scale (surface, scale, scale);
  self.cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return g_memdup2 (&self, sizeof self);
}

TcPicture *
tc_picture_of_scene (TcScene *scene)
{
  const TcViewport *viewport = tc_scene_get_viewport (scene);
  TcPicture *self = tc_picture_new (viewport->width, viewport->height, viewport->scale);

  tc_scene_draw (scene, self->cr);
  g_assert_cmpint (cairo_status (self->cr), ==, CAIRO_STATUS_SUCCESS);
  return self;
}

void
tc_picture_free (TcPicture *self)
{
  cairo_destroy (self->cr);
  g_free (self->pixels);
  g_free (self);
}

gboolean
tc_picture_equal (const TcPicture *a, const TcPicture *b)
{
  return a->width == b->width && a->height == b->height
         && memcmp (a->pixels, b->pixels, sizeof *a->pixels * a->width * a->height) == 0;
}

TcRect
tc_picture_find_ink (const TcPicture *self, guint32 ground)
{
  int left = self->width, right = 0, top = self->height, bottom = 0;

  for (int y = 0; y < self->height; y++)
    {
      const guint32 *row = self->pixels + y * self->width;
      int from = 0, to = self->width;

      while (from < to && row[from] == ground)
        from++;
      while (from < to && row[to - 1] == ground)
        to--;
      if (from == to)
        continue;

      left = MIN (left, from);
      right = MAX (right, to);
      top = MIN (top, y);
      bottom = y + 1;
    }
  return right > 0 ? (TcRect){ left, top, right - left, bottom - top } : (TcRect){ 0 };
}
