/* Decodes a GIF into the frames that a viewer shows. */

#pragma once

#include <glib.h>

typedef struct
{
  int width, height;
  gboolean loops;
  guint duration_ms;
  GPtrArray *frames; /* of rows of 0xAARRGGBB */
} TcTestGif;

/* Both stop the test if the data is invalid, or has a delay that a browser would lengthen. */
TcTestGif *tc_test_gif_decode (GBytes *bytes);
TcTestGif *tc_test_gif_load (const char *path);
void tc_test_gif_free (TcTestGif *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcTestGif, tc_test_gif_free)
