#include "paint/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <sys/mman.h>

#include "core/file-io.h"
#include "paint/gif-encoder.h"

/* For Pango's threads, their malloc arenas, and the encoded file. */
#define DRAWING_HEADROOM ((gsize) 160 * 1024 * 1024)

static const cairo_user_data_key_t vector_key;

const char *
tc_format_get_extension (TcFormat format)
{
  static const char *const extensions[TC_N_FORMATS] = { "png", "svg", "pdf", "gif" };

  return extensions[format];
}

gboolean
tc_format_from_name (const char *name, TcFormat *format, GError **error)
{
  const char *dot = strrchr (name, '.');

  for (*format = 0; dot != NULL && *format < TC_N_FORMATS; ++*format)
    if (g_ascii_strcasecmp (dot + 1, tc_format_get_extension (*format)) == 0)
      return TRUE;

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
               _ ("The name must end in .png, .svg, .pdf or .gif"));
  return FALSE;
}

gboolean
tc_format_resolve (const char *name, TcFormat first, TcFormat last, TcFormat *format,
                   GError **error)
{
  TcFormat named;
  const gboolean is_known = tc_format_from_name (name, &named, NULL);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);
  g_autofree char *display_name = g_filename_display_basename (name);

  if (is_known && named >= first && named <= last)
    *format = named;
  else if (is_known || g_str_has_prefix (type, "image/") || g_str_has_prefix (type, "video/"))
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                   /* Translators: the first %s is a file name, the second is such as “png”. */
                   _ ("“%s” names another format; end the name in .%s"), display_name,
                   tc_format_get_extension (*format));
      return FALSE;
    }
  return TRUE;
}

static gboolean
is_vector_format (TcFormat format)
{
  return format == TC_FORMAT_SVG || format == TC_FORMAT_PDF;
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (TcFormat format, int width, int height, GByteArray *bytes)
{
  cairo_surface_t *surface;

  if (!is_vector_format (format))
    return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  if (format == TC_FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream (append_cb, bytes, width, height);

  surface = cairo_svg_surface_create_for_stream (append_cb, bytes, width, height);
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return surface;
}

/* Cairo reports a failed allocation, but GLib, Pango and Fontconfig abort or crash. The memory is
 * never touched, so the check costs only address space. */
gboolean
tc_export_check_memory (TcFormat format, int width, int height, GError **error)
{
  /* The image, as much again for a scene's groups and masks, and the GIF encoder's buffers. */
  static const guint bytes_per_pixel[TC_N_FORMATS] = { [TC_FORMAT_PNG] = 8, [TC_FORMAT_GIF] = 20 };
  const gsize size = (gsize) width * height * bytes_per_pixel[format] + DRAWING_HEADROOM;
  void *probe = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (probe != MAP_FAILED)
    return munmap (probe, size) == 0;

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_NOMEM,
               _ ("There is not enough memory for a picture of %d × %d pixels"), width, height);
  return FALSE;
}

gboolean
tc_export_check_status (cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return TRUE;

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, cairo_status_to_string (status));
  return FALSE;
}

static void
append_chunk (GByteArray *bytes, GBytes *chunk)
{
  g_byte_array_append (bytes, g_bytes_get_data (chunk, NULL), g_bytes_get_size (chunk));
  g_bytes_unref (chunk);
}

static void
append_still_gif (GByteArray *bytes, cairo_surface_t *surface)
{
  g_autoptr (TcGifEncoder) encoder = tc_gif_encoder_new (
      cairo_image_surface_get_width (surface), cairo_image_surface_get_height (surface), TRUE);
  const guint32 *pixels;

  cairo_surface_flush (surface);
  pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  append_chunk (bytes, tc_gif_encoder_add_frame (encoder, pixels, TC_GIF_MIN_DELAY_MS));
  append_chunk (bytes, tc_gif_encoder_finish (encoder));
}

GBytes *
tc_export (TcFormat format, int width, int height, TcDrawFunc draw, gpointer data, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface;
  cairo_t *cr;
  cairo_status_t status;

  if (!tc_export_check_memory (format, width, height, error))
    return NULL;

  surface = create_surface (format, width, height, bytes);
  cr = cairo_create (surface);
  if (is_vector_format (format))
    tc_mark_vector_target (cr);
  draw (data, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && format == TC_FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_cb, bytes);
  if (status == CAIRO_STATUS_SUCCESS && format == TC_FORMAT_GIF)
    append_still_gif (bytes, surface);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (!tc_export_check_status (status, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

gboolean
tc_export_to_file (const char *path, int width, int height, TcDrawFunc draw, gpointer data,
                   GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  TcFormat format;

  if (!tc_format_from_name (path, &format, error))
    return FALSE;

  bytes = tc_export (format, width, height, draw, data, error);
  return bytes != NULL && tc_file_write_atomically (path, bytes, error);
}

void
tc_mark_vector_target (cairo_t *cr)
{
  cairo_set_user_data (cr, &vector_key, cr, NULL);
}

gboolean
tc_is_vector_target (cairo_t *cr)
{
  return cairo_get_user_data (cr, &vector_key) != NULL;
}
