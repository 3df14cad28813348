/* Gives the clipboard's text to the reader as a stream, so that reading stops at the size limit. */

#pragma once

#include <gtk/gtk.h>

#include "core/import/import.h"

void tc_clipboard_import_async (GdkClipboard *clipboard, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);

/* @kind: (out) (optional) */
TcGame *tc_clipboard_import_finish (GAsyncResult *result, TcImportKind *kind, GError **error);
