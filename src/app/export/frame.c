#include "app/export/frame.h"

#include <math.h>

struct _TcFrame
{
  cairo_surface_t *recording;
  double width, height, scale;
};

TcFrame *
tc_frame_new (TcScene *scene, gboolean vectors)
{
  const TcViewport *viewport = tc_scene_get_viewport (scene);
  const cairo_rectangle_t area = { 0, 0, viewport->width, viewport->height };
  TcFrame *self = g_new (TcFrame, 1);
  cairo_t *cr;

  *self = (TcFrame){ cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &area),
                     viewport->width, viewport->height, viewport->scale };
  cr = cairo_create (self->recording);
  if (vectors)
    tc_mark_vector_target (cr);
  tc_scene_draw_for_export (scene, cr);
  cairo_destroy (cr);
  return self;
}

void
tc_frame_free (TcFrame *self)
{
  /* Cairo 1.16's SVG writer keeps a reference for ever; this leaves it only an empty shell. */
  cairo_surface_finish (self->recording);
  cairo_surface_destroy (self->recording);
  g_free (self);
}

static void
replay_cb (gpointer data, cairo_t *cr)
{
  const TcFrame *self = data;

  if (!tc_is_vector_target (cr))
    cairo_scale (cr, self->scale, self->scale);
  cairo_set_source_surface (cr, self->recording, 0, 0);
  cairo_paint (cr);
}

GBytes *
tc_frame_encode (TcFrame *self, TcFormat format, GError **error)
{
  const double scale = format == TC_FORMAT_PNG ? self->scale : 1;

  return tc_export (format, lround (self->width * scale), lround (self->height * scale), replay_cb,
                    self, error);
}
