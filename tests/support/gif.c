#include "support/gif.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <string.h>

static int
read_cb (GifFileType *file, GifByteType *data, int size)
{
  return g_input_stream_read (file->UserData, data, size, NULL, NULL);
}

static void
composite_image (const TcTestGif *self, guint32 *canvas, const SavedImage *image,
                 int transparent_index)
{
  const GifImageDesc *area = &image->ImageDesc;

  g_assert_true (area->Left + area->Width <= self->width
                 && area->Top + area->Height <= self->height);
  for (int y = 0; y < area->Height; y++)
    for (int x = 0; x < area->Width; x++)
      {
        const int index = image->RasterBits[y * area->Width + x];
        const GifColorType color = area->ColorMap->Colors[index];

        if (index != transparent_index)
          canvas[(area->Top + y) * self->width + area->Left + x] =
              0xff000000U | color.Red << 16 | color.Green << 8 | color.Blue;
      }
}

TcTestGif *
tc_test_gif_decode (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  GifFileType *file = DGifOpen (stream, read_cb, NULL);
  TcTestGif *self = g_new (TcTestGif, 1);
  g_autofree guint32 *canvas = NULL;

  g_assert_nonnull (file);
  g_assert_cmpint (DGifSlurp (file), ==, GIF_OK);
  *self = (TcTestGif){
    .width = file->SWidth,
    .height = file->SHeight,
    .loops = file->SavedImages[0].ExtensionBlocks[0].Function == APPLICATION_EXT_FUNC_CODE,
    .frames = g_ptr_array_new_with_free_func (g_free),
  };

  canvas = g_new0 (guint32, self->width * self->height);
  for (int i = 0; i < file->ImageCount; i++)
    {
      const GifImageDesc *area = &file->SavedImages[i].ImageDesc;
      GraphicsControlBlock control;

      g_assert_cmpint (DGifSavedExtensionToGCB (file, i, &control), ==, GIF_OK);
      g_assert_cmpint (control.DelayTime, >=, 2);
      self->duration_ms += 10 * control.DelayTime;
      composite_image (self, canvas, &file->SavedImages[i], control.TransparentColor);
      g_ptr_array_add (self->frames,
                       g_memdup2 (canvas, sizeof *canvas * self->width * self->height));
      for (int y = 0; control.DisposalMode == DISPOSE_BACKGROUND && y < area->Height; y++)
        memset (&canvas[(area->Top + y) * self->width + area->Left], 0,
                sizeof *canvas * area->Width);
    }
  DGifCloseFile (file, NULL);
  return self;
}

TcTestGif *
tc_test_gif_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  g_assert_nonnull (bytes);
  return tc_test_gif_decode (bytes);
}

void
tc_test_gif_free (TcTestGif *self)
{
  g_ptr_array_unref (self->frames);
  g_free (self);
}
