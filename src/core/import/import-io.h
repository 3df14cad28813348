/* Gives a file or a stream to import.h's reader. Reading stops at the size limit. */

#pragma once

#include "core/import/import.h"

/* Blocks. `kind` may be NULL. */
TcGame *tc_import_file (GFile *file, TcImportKind *kind, GCancellable *cancellable, GError **error);

/* The first refuses a pipe or a device; the second reads TC_IMPORT_SOURCE_TEXT. tc_import_finish ()
 * completes either. */
void tc_import_file_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
void tc_import_stream_async (GInputStream *stream, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
TcGame *tc_import_finish (GAsyncResult *result, TcImportKind *kind, GError **error);
