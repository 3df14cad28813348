/* One frame of a scene, recorded so that another thread can encode it while the scene moves on. */

#pragma once

#include "paint/export.h"
#include "scenes/scene.h"

typedef struct _TcFrame TcFrame;

/* With `vectors` it suits every format; without, only PNG, but it may be quicker to record. Call
 * these two on the scene's thread. */
TcFrame *tc_frame_new (TcScene *scene, gboolean vectors);
void tc_frame_free (TcFrame *self);

/* A PNG has the view's size in pixels; an SVG or a PDF has it in logical units. */
GBytes *tc_frame_encode (TcFrame *self, TcFormat format, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcFrame, tc_frame_free)
