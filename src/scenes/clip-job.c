#include "scenes/clip-job.h"

#include <math.h>

#include "core/file-io.h"
#include "paint/export.h"
#include "paint/gif-encoder.h"

struct _TcClipJob
{
  TcScene *scene;
  char *path;
  int duration_ms;
  int elapsed_ms; /* atomic */

  /* While the job runs. */
  GCancellable *cancellable;
  cairo_surface_t *surface;
  TcGifEncoder *encoder;
  gboolean finished;
};

TcClipJob *
tc_clip_job_new (TcScene *scene, guint duration_ms, const char *path)
{
  TcClipJob *self;

  g_return_val_if_fail (TC_IS_SCENE (scene), NULL);
  g_return_val_if_fail (duration_ms >= TC_GIF_MIN_DELAY_MS, NULL);

  self = g_new (TcClipJob, 1);
  *self = (TcClipJob){ g_object_ref (scene), g_strdup (path), (duration_ms + 5) / 10 * 10 };
  return self;
}

void
tc_clip_job_free (TcClipJob *self)
{
  g_object_unref (self->scene);
  g_free (self->path);
  g_free (self);
}

static gboolean
draw_frame (TcClipJob *self, GError **error)
{
  cairo_t *cr = cairo_create (self->surface);
  cairo_status_t status;

  if (tc_scene_is_transparent (self->scene))
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }
  tc_scene_draw_for_export (self->scene, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_flush (self->surface);
  return tc_export_check_status (status, error);
}

static GBytes *
encode_next_frame_cb (gpointer data, GError **error)
{
  TcClipJob *self = data;
  const guint remaining_ms = self->duration_ms - self->elapsed_ms;
  /* The last frame absorbs the remainder, which may be too short to be a frame. */
  const guint delay_ms = remaining_ms < 2 * TC_CLIP_FRAME_MS ? remaining_ms : TC_CLIP_FRAME_MS;

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error) || self->finished)
    return NULL;
  if (remaining_ms == 0)
    {
      self->finished = TRUE;
      return tc_gif_encoder_finish (self->encoder);
    }
  if (!draw_frame (self, error))
    return NULL;

  tc_scene_advance (self->scene, (gint64) delay_ms * 1000);
  g_atomic_int_add (&self->elapsed_ms, delay_ms);
  return tc_gif_encoder_add_frame (
      self->encoder, (const guint32 *) cairo_image_surface_get_data (self->surface), delay_ms);
}

gboolean
tc_clip_job_run (TcClipJob *self, GCancellable *cancellable, GError **error)
{
  const TcViewport *viewport = tc_scene_get_viewport (self->scene);
  const int width = lround (viewport->width * viewport->scale);
  const int height = lround (viewport->height * viewport->scale);
  gboolean written;

  g_return_val_if_fail (self->elapsed_ms == 0, FALSE);

  if (!tc_export_check_memory (TC_FORMAT_GIF, width, height, error))
    return FALSE;

  self->cancellable = cancellable;
  self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_surface_set_device_scale (self->surface, viewport->scale, viewport->scale);
  self->encoder = tc_gif_encoder_new (width, height, tc_scene_is_transparent (self->scene));
  written = tc_file_write_chunks_atomically (self->path, encode_next_frame_cb, self, error);
  g_clear_pointer (&self->encoder, tc_gif_encoder_free);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  return written;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  GError *error = NULL;

  if (tc_clip_job_run (self, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
tc_clip_job_run_async (TcClipJob *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
tc_clip_job_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

double
tc_clip_job_get_progress (const TcClipJob *self)
{
  return (double) g_atomic_int_get (&self->elapsed_ms) / self->duration_ms;
}
