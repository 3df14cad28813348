/* Each frame stores only what differs from the canvas that the decoder holds: the previous frame,
 * or nothing in a transparent GIF, where a pixel cannot be erased in any other way. A frame has its
 * own palette, so one pass suffices. */

#include "paint/gif-encoder.h"

#include <gif_lib.h>
#include <string.h>

#include "paint/quantizer.h"

#define MAX_DELAY_CS G_MAXUINT16
#define OPAQUE 0xff000000U

typedef struct
{
  int left, top, right, bottom; /* the last two are exclusive */
} Area;

/* Consecutive pixels of one row that get the same index. */
typedef struct
{
  guint32 pixel; /* 0 to leave the canvas as it is */
  int length;
} Run;

struct _TcGifEncoder
{
  GifFileType *file;
  GByteArray *output;
  int width, height;
  gboolean transparent;
  TcQuantizer *quantizer;

  /* A frame is written once the next one differs from it, because its delay precedes its data. */
  guint32 *pending;
  guint pending_delay_cs; /* 0 before the first frame */
  guint32 *canvas;
  GifPixelType *index_row;
};

static int
write_cb (GifFileType *file, const GifByteType *data, int size)
{
  TcGifEncoder *self = file->UserData;

  g_byte_array_append (self->output, data, size);
  return size;
}

/* Writing cannot fail, so giflib fails only if it cannot allocate, which GLib treats as fatal. */
static void
require_success (gboolean succeeded)
{
  if (!succeeded)
    g_error ("giflib failed to allocate memory");
}

static GBytes *
take_output (TcGifEncoder *self)
{
  gsize size;
  guint8 *data = g_byte_array_steal (self->output, &size);

  return g_bytes_new_take (data, size);
}

static gboolean
write_header (TcGifEncoder *self)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType endless_loop[] = { 1, 0, 0 };

  EGifSetGifVersion (self->file, true);
  return EGifPutScreenDesc (self->file, self->width, self->height, 8, 0, NULL)
         && EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE)
         && EGifPutExtensionBlock (self->file, strlen (application), application)
         && EGifPutExtensionBlock (self->file, sizeof endless_loop, endless_loop)
         && EGifPutExtensionTrailer (self->file);
}

TcGifEncoder *
tc_gif_encoder_new (int width, int height, gboolean transparent)
{
  TcGifEncoder *self;

  g_return_val_if_fail (MIN (width, height) > 0 && MAX (width, height) <= G_MAXUINT16, NULL);

  self = g_new (TcGifEncoder, 1);
  *self = (TcGifEncoder){
    .file = EGifOpen (self, write_cb, NULL),
    .output = g_byte_array_new (),
    .width = width,
    .height = height,
    .transparent = transparent,
    .quantizer = tc_quantizer_new (),
    .pending = g_new (guint32, (gsize) width * height),
    .canvas = g_new0 (guint32, (gsize) width * height),
    .index_row = g_new (GifPixelType, width),
  };
  require_success (self->file != NULL && write_header (self));
  return self;
}

void
tc_gif_encoder_free (TcGifEncoder *self)
{
  if (self->file != NULL)
    EGifCloseFile (self->file, NULL);
  g_byte_array_unref (self->output);
  tc_quantizer_free (self->quantizer);
  g_free (self->pending);
  g_free (self->canvas);
  g_free (self->index_row);
  g_free (self);
}

/* The bounding box of the pixels that differ from the canvas; one pixel if none does. */
static Area
find_changed_area (const TcGifEncoder *self)
{
  Area area = { self->width, self->height, 0, 0 };

  for (int y = 0; y < self->height; y++)
    {
      const guint32 *row = self->pending + (gsize) y * self->width;
      const guint32 *canvas_row = self->canvas + (gsize) y * self->width;
      int left = 0, right = self->width;

      if (memcmp (row, canvas_row, self->width * sizeof *row) == 0)
        continue;
      while (left < area.left && row[left] == canvas_row[left])
        left++;
      while (right > area.right && row[right - 1] == canvas_row[right - 1])
        right--;
      area = (Area){ left, MIN (area.top, y), right, y + 1 };
    }
  return area.bottom > 0 ? area : (Area){ 0, 0, 1, 1 };
}

/* Cairo stores colours multiplied by their alpha. */
static inline guint32
threshold_alpha (guint32 pixel)
{
  const guint alpha = pixel >> 24;
  guint32 result = OPAQUE;

  if (alpha == 0xff || alpha < 0x80)
    return alpha == 0xff ? pixel : 0;
  for (int shift = 0; shift < 24; shift += 8)
    result |= ((pixel >> shift & 0xff) * 0xff + alpha / 2) / alpha << shift;
  return result;
}

/* Counts the leading elements of @pixels that equal those of @others. */
static inline int
count_equal_pixels (const guint32 *pixels, const guint32 *others, int max_count)
{
  int count = 0;

  /* The compiler turns a comparison of constant size into a few wide instructions. */
  while (count + 4 <= max_count && memcmp (pixels + count, others + count, 4 * sizeof *pixels) == 0)
    count += 4;
  while (count < max_count && pixels[count] == others[count])
    count++;
  return count;
}

/* Unchanged pixels of a single colour are stored again: on a plain background, that gives LZW one
 * long run where transparency would give it several. */
static inline Run
read_run (const guint32 *pixels, const guint32 *canvas, int max_length)
{
  const int length = 1 + count_equal_pixels (pixels, pixels + 1, max_length - 1);
  const int unchanged_length = count_equal_pixels (pixels, canvas, max_length);

  if (unchanged_length > length)
    return (Run){ 0, unchanged_length };
  return (Run){ threshold_alpha (pixels[0]), length };
}

/* Whether the pixel's colour continues for three more pixels in some direction. The changed part of
 * a background can be one pixel wide, and an error there would stay on the canvas as a streak. */
static inline gboolean
is_flat (const TcGifEncoder *self, gssize offset)
{
  const gssize strides[] = { 1, -1, self->width, -self->width };
  const guint32 *pixel = self->pending + offset;

  for (gsize i = 0; i < G_N_ELEMENTS (strides); i++)
    {
      const gssize stride = strides[i], last = offset + 3 * stride;

      if (last >= 0 && last < (gssize) self->width * self->height && pixel[3 * stride] == *pixel
          && pixel[2 * stride] == *pixel && pixel[stride] == *pixel)
        return TRUE;
    }
  return FALSE;
}

static void
count_colors (TcGifEncoder *self, Area area)
{
  for (int y = area.top; y < area.bottom; y++)
    for (int x = area.left; x < area.right;)
      {
        const gsize offset = (gsize) y * self->width + x;
        const Run run = read_run (self->pending + offset, self->canvas + offset, area.right - x);

        if (run.pixel != 0)
          tc_quantizer_add_run (self->quantizer, run.pixel & ~OPAQUE, run.length,
                                is_flat (self, offset));
        x += run.length;
      }
}

static gboolean
write_rows (TcGifEncoder *self, Area area, guint8 transparent_index)
{
  for (int y = area.top; y < area.bottom; y++)
    {
      for (int x = area.left; x < area.right;)
        {
          const gsize offset = (gsize) y * self->width + x;
          const Run run = read_run (self->pending + offset, self->canvas + offset, area.right - x);

          memset (self->index_row + x,
                  run.pixel != 0 ? tc_quantizer_get_index (self->quantizer, run.pixel & ~OPAQUE)
                                 : transparent_index,
                  run.length);
          x += run.length;
        }
      if (!EGifPutLine (self->file, self->index_row + area.left, area.right - area.left))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_frame_header (TcGifEncoder *self, Area area, const guint32 *palette, guint color_count)
{
  const GraphicsControlBlock control = {
    .DisposalMode = self->transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
    .DelayTime = self->pending_delay_cs,
    .TransparentColor = color_count,
  };
  const int bit_count = GifBitSize (color_count + 1);
  GifColorType colors[TC_QUANTIZER_MAX_COLORS + 1] = { 0 };
  const ColorMapObject color_map = { 1 << bit_count, bit_count, false, colors };
  GifByteType extension[4];

  for (guint i = 0; i < color_count; i++)
    colors[i] = (GifColorType){ palette[i] >> 16, palette[i] >> 8, palette[i] };
  return EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE,
                           EGifGCBToExtension (&control, extension), extension)
         && EGifPutImageDesc (self->file, area.left, area.top, area.right - area.left,
                              area.bottom - area.top, false, &color_map);
}

static void
write_pending_frame (TcGifEncoder *self)
{
  const Area area = find_changed_area (self);
  guint32 palette[TC_QUANTIZER_MAX_COLORS];
  guint color_count;

  count_colors (self, area);
  color_count = tc_quantizer_build_palette (self->quantizer, palette);
  require_success (write_frame_header (self, area, palette, color_count)
                   && write_rows (self, area, color_count));
}

GBytes *
tc_gif_encoder_add_frame (TcGifEncoder *self, const guint32 *pixels, guint delay_ms)
{
  const gsize size = (gsize) self->width * self->height * sizeof *pixels;
  const guint delay_cs = delay_ms / 10;

  g_return_val_if_fail (delay_ms >= TC_GIF_MIN_DELAY_MS && delay_cs <= MAX_DELAY_CS, NULL);

  if (self->pending_delay_cs > 0)
    {
      guint32 *written = self->pending;

      if (self->pending_delay_cs + delay_cs <= MAX_DELAY_CS && memcmp (pixels, written, size) == 0)
        {
          self->pending_delay_cs += delay_cs;
          return take_output (self);
        }
      write_pending_frame (self);
      if (!self->transparent)
        {
          self->pending = self->canvas;
          self->canvas = written;
        }
    }
  memcpy (self->pending, pixels, size);
  self->pending_delay_cs = delay_cs;
  return take_output (self);
}

GBytes *
tc_gif_encoder_finish (TcGifEncoder *self)
{
  g_return_val_if_fail (self->file != NULL && self->pending_delay_cs > 0, NULL);

  write_pending_frame (self);
  require_success (EGifCloseFile (g_steal_pointer (&self->file), NULL));
  return take_output (self);
}
