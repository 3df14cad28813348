#include "paint/gif-encoder.h"

#include <math.h>

#include "paint/shapes.h"
#include "support/gif.h"
#include "support/picture.h"

#define WIDTH 160
#define HEIGHT 90
#define FRAME_COUNT 12
#define BACKGROUND 0xfffafafaU

typedef void (*FrameFunc) (cairo_t *cr, guint index);

static TcPicture *
render_frame (FrameFunc draw, guint index, gboolean transparent)
{
  TcPicture *picture = tc_picture_new (WIDTH, HEIGHT, 1);

  if (!transparent)
    {
      tc_set_color (picture->cr, tc_color_from_rgb (BACKGROUND & 0xffffff));
      cairo_paint (picture->cr);
    }
  draw (picture->cr, index);
  cairo_surface_flush (cairo_get_target (picture->cr));
  return picture;
}

static void
append_chunk (GByteArray *file, GBytes *chunk)
{
  g_byte_array_append (file, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
  g_bytes_unref (chunk);
}

static TcTestGif *
encode_and_decode (FrameFunc draw, gboolean transparent)
{
  g_autoptr (TcGifEncoder) encoder = tc_gif_encoder_new (WIDTH, HEIGHT, transparent);
  GByteArray *file = g_byte_array_new ();
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < FRAME_COUNT; i++)
    {
      g_autoptr (TcPicture) picture = render_frame (draw, i, transparent);

      append_chunk (file, tc_gif_encoder_add_frame (encoder, picture->pixels, 30));
    }
  append_chunk (file, tc_gif_encoder_finish (encoder));
  bytes = g_byte_array_free_to_bytes (file);
  return tc_test_gif_decode (bytes);
}

static guint
get_channel_error (guint32 a, guint32 b)
{
  guint error = 0;

  for (int shift = 0; shift < 32; shift += 8)
    error = MAX (error, (guint) ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));
  return error;
}

/* Overlapping discs of many colours, so that a frame has thousands of edge colours. */
static void
draw_discs (cairo_t *cr, guint index)
{
  for (guint i = 0; i < 60; i++)
    {
      tc_set_color (cr, tc_color_from_rgb ((i + 1) * 0x9e3779b1U >> 8));
      tc_path_circle (cr, 80 + 70 * sin (i + 0.05 * index), 45 + 38 * cos (i * 2.3 + 0.1 * index),
                      7);
      cairo_fill (cr);
    }
}

/* Each frame uncovers a column of the background that is at most one pixel wide. */
static void
draw_slow_edge (cairo_t *cr, guint index)
{
  tc_set_color (cr, tc_color_from_rgb (0xf0e8fc));
  cairo_move_to (cr, 20 + 0.4 * index, 0);
  cairo_line_to (cr, 21 + 0.4 * index, HEIGHT);
  cairo_line_to (cr, WIDTH, HEIGHT);
  cairo_line_to (cr, WIDTH, 0);
  cairo_fill (cr);
}

static void
draw_pause (cairo_t *cr, guint index)
{
  draw_discs (cr, index < 10 ? MIN (index, 2) : index);
}

static void
draw_nothing (cairo_t *cr, guint index)
{
}

static gboolean
is_inside_flat_area (const guint32 *pixels, int offset)
{
  for (int i = -2; i <= 2; i++)
    if (pixels[offset + i] != pixels[offset] || pixels[offset + i * WIDTH] != pixels[offset])
      return FALSE;
  return TRUE;
}

static void
test_colors (gconstpointer data)
{
  const FrameFunc draw = *(const FrameFunc *) data;
  g_autoptr (TcTestGif) gif = encode_and_decode (draw, FALSE);

  g_assert_true (gif->loops);
  g_assert_cmpuint (gif->frames->len, ==, FRAME_COUNT);
  for (guint i = 0; i < FRAME_COUNT; i++)
    {
      g_autoptr (TcPicture) expected = render_frame (draw, i, FALSE);
      const guint32 *actual = gif->frames->pdata[i];

      for (int offset = 2 * WIDTH; offset < WIDTH * (HEIGHT - 2); offset++)
        g_assert_cmpuint (get_channel_error (actual[offset], expected->pixels[offset]), <=,
                          is_inside_flat_area (expected->pixels, offset) ? 0 : 48);
    }
}

static void
test_transparency (void)
{
  g_autoptr (TcTestGif) gif = encode_and_decode (draw_discs, TRUE);

  for (guint i = 0; i < FRAME_COUNT; i++)
    {
      g_autoptr (TcPicture) expected = render_frame (draw_discs, i, TRUE);
      const guint32 *actual = gif->frames->pdata[i];

      for (int offset = 0; offset < WIDTH * HEIGHT; offset++)
        g_assert_cmpint (actual[offset] != 0, ==, expected->pixels[offset] >> 24 >= 0x80);
    }
}

static void
test_equal_frames_merge (void)
{
  for (gboolean transparent = FALSE; transparent <= TRUE; transparent++)
    {
      g_autoptr (TcTestGif) paused = encode_and_decode (draw_pause, transparent);
      g_autoptr (TcTestGif) empty = encode_and_decode (draw_nothing, transparent);

      g_assert_cmpuint (paused->frames->len, ==, 5);
      g_assert_cmpuint (paused->duration_ms, ==, 30 * FRAME_COUNT);
      g_assert_cmpuint (empty->frames->len, ==, 1);
      g_assert_cmpuint (empty->duration_ms, ==, 30 * FRAME_COUNT);
    }
}

int
main (int argc, char **argv)
{
  static const FrameFunc discs = draw_discs, slow_edge = draw_slow_edge;

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/gif-encoder/colors/discs", &discs, test_colors);
  g_test_add_data_func ("/gif-encoder/colors/slow-edge", &slow_edge, test_colors);
  g_test_add_func ("/gif-encoder/transparency", test_transparency);
  g_test_add_func ("/gif-encoder/equal-frames-merge", test_equal_frames_merge);
  return g_test_run ();
}
