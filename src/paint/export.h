/* Turns a drawing function into the bytes of a picture file. */

#pragma once

#include <cairo.h>
#include <glib.h>

#define TC_EXPORT_MAX_SIDE 8192

typedef enum
{
  TC_FORMAT_PNG,
  TC_FORMAT_SVG,
  TC_FORMAT_PDF,
  TC_FORMAT_GIF,
} TcFormat;

#define TC_N_FORMATS 4

typedef void (*TcDrawFunc) (gpointer data, cairo_t *cr);

/* In lower case, without the dot. */
const char *tc_format_get_extension (TcFormat format);

/* By the extension, in any letter case. */
gboolean tc_format_from_name (const char *name, TcFormat *format, GError **error);

/* For a name from a file chooser that offered the formats from @first to @last. The extension of
 * one of them overrides @format, that of any other kind of image is an error, and any other name
 * leaves @format as it is. */
gboolean tc_format_resolve (const char *name, TcFormat first, TcFormat last, TcFormat *format,
                            GError **error);

/* Fails if drawing and encoding a picture of this size could exhaust the address space. */
gboolean tc_export_check_memory (TcFormat format, int width, int height, GError **error);
gboolean tc_export_check_status (cairo_status_t status, GError **error);

GBytes *tc_export (TcFormat format, int width, int height, TcDrawFunc draw, gpointer data,
                   GError **error);

/* In the format of the extension. Replaces the file in one step, so that a failure leaves an
 * existing one as it was. */
gboolean tc_export_to_file (const char *path, int width, int height, TcDrawFunc draw, gpointer data,
                            GError **error);

/* Whether the target holds shapes rather than pixels, so that cached bitmaps would spoil it. */
gboolean tc_is_vector_target (cairo_t *cr);

/* For a recording that will be replayed into a vector file; GTK's own recordings end as pixels. */
void tc_mark_vector_target (cairo_t *cr);
