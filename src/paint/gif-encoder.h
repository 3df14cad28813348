/* Encodes a looping GIF frame by frame, in memory that does not depend on the number of frames. */

#pragma once

#include <glib.h>

/* Browsers replace a shorter delay with 100 ms. */
#define TC_GIF_MIN_DELAY_MS 20

typedef struct _TcGifEncoder TcGifEncoder;

/* With @transparent, pixels that are less than half opaque are transparent and all others opaque;
 * without it, every pixel must be opaque. */
TcGifEncoder *tc_gif_encoder_new (int width, int height, gboolean transparent);
void tc_gif_encoder_free (TcGifEncoder *self);

/* @pixels are CAIRO_FORMAT_ARGB32 rows without padding. @delay_ms is rounded down to a multiple
 * of 10. A frame equal to the previous one only extends its delay. Returns the next part of the
 * file, which may be empty. */
GBytes *tc_gif_encoder_add_frame (TcGifEncoder *self, const guint32 *pixels, guint delay_ms);

/* Returns the rest of the file. At least one frame is required. */
GBytes *tc_gif_encoder_finish (TcGifEncoder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcGifEncoder, tc_gif_encoder_free)
