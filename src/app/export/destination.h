/* Asks the user for the file and the format of an export. */

#pragma once

#include <gtk/gtk.h>

#include "paint/export.h"

/* Offers the formats from @first_format to @last_format. @name is the file name to suggest, less
 * its extension. */
void tc_destination_choose_async (GtkWindow *parent, const char *title, const char *name,
                                  TcFormat first_format, TcFormat last_format,
                                  GAsyncReadyCallback callback, gpointer data);

/* Returns the path exactly as it was chosen, because a sandbox grants access to that name alone.
 * Fails with G_IO_ERROR_CANCELLED if the chooser was dismissed. */
char *tc_destination_choose_finish (GAsyncResult *result, TcFormat *format, GError **error);
