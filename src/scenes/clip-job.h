/* Plays a scene into a looping GIF file. */

#pragma once

#include "scenes/scene.h"

/* A GIF counts in hundredths of a second, and this is closest to two frames at 60 Hz. */
#define TC_CLIP_FRAME_MS 30

typedef struct _TcClipJob TcClipJob;

/* The job advances @scene by @duration_ms, rounded to a multiple of 10. The size in pixels is the
 * viewport's, times its scale. */
TcClipJob *tc_clip_job_new (TcScene *scene, guint duration_ms, const char *path);
void tc_clip_job_free (TcClipJob *self);

/* A job runs once. A failure or a cancellation leaves an existing file as it was. */
gboolean tc_clip_job_run (TcClipJob *self, GCancellable *cancellable, GError **error);

/* Until @callback is called, the job must stay alive, and nothing else may use its scene. */
void tc_clip_job_run_async (TcClipJob *self, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
gboolean tc_clip_job_run_finish (GAsyncResult *result, GError **error);

/* From 0 to 1. Thread-safe. */
double tc_clip_job_get_progress (const TcClipJob *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcClipJob, tc_clip_job_free)
