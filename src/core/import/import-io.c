#include "core/import/import-io.h"

#include <glib/gi18n.h>

#include "core/file-io.h"

/* Enough to tell the formats apart. */
#define PREFIX_SIZE 256

/* `known_size` is 0 for a stream whose size is unknown. */
static TcGame *
import_stream (GInputStream *base_stream, guint64 known_size, TcImportSource source,
               TcImportKind *kind, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new_sized (base_stream, PREFIX_SIZE);
  GBufferedInputStream *buffer = G_BUFFERED_INPUT_STREAM (stream);
  g_autoptr (GBytes) bytes = NULL;
  const char *prefix;
  gsize prefix_size, limit;
  gssize filled;

  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (stream), FALSE);
  do
    filled = g_buffered_input_stream_fill (buffer, -1, cancellable, error);
  while (filled > 0 && g_buffered_input_stream_get_available (buffer) < PREFIX_SIZE);
  if (filled < 0)
    return NULL;

  prefix = g_buffered_input_stream_peek_buffer (buffer, &prefix_size);
  limit = tc_import_get_size_limit (prefix, prefix_size, source);
  if (!tc_import_check_size (known_size, limit, error))
    return NULL;

  bytes = tc_input_stream_read_bounded (stream, limit, cancellable, error);
  if (bytes == NULL || !tc_import_check_size (g_bytes_get_size (bytes), limit, error))
    return NULL;
  return tc_import_bytes (bytes, source, kind, error);
}

TcGame *
tc_import_file (GFile *file, TcImportKind *kind, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  return import_stream (
      G_INPUT_STREAM (stream),
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0,
      TC_IMPORT_SOURCE_FILE, kind, cancellable, error);
}

static void
import_in_thread (GTask *task, gpointer input, gpointer kind, GCancellable *cancellable)
{
  GError *error = NULL;
  TcGame *game = NULL;

  if (!G_IS_FILE (input))
    game = import_stream (input, 0, TC_IMPORT_SOURCE_TEXT, kind, cancellable, &error);
  /* Opening a pipe or a device could block this thread for ever. */
  else if (g_file_query_file_type (input, G_FILE_QUERY_INFO_NONE, cancellable)
           == G_FILE_TYPE_SPECIAL)
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                         _ ("It is not a regular file"));
  else
    game = tc_import_file (input, kind, cancellable, &error);

  if (game != NULL)
    g_task_return_pointer (task, game, (GDestroyNotify) tc_game_free);
  else
    g_task_return_error (task, error);
}

static void
start_task (gpointer input, GCancellable *cancellable, GAsyncReadyCallback callback,
            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (input, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (TcImportKind, 1), g_free);
  g_task_run_in_thread (task, import_in_thread);
}

void
tc_import_file_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (G_IS_FILE (file));

  start_task (file, cancellable, callback, user_data);
}

void
tc_import_stream_async (GInputStream *stream, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (G_IS_INPUT_STREAM (stream));

  start_task (stream, cancellable, callback, user_data);
}

TcGame *
tc_import_finish (GAsyncResult *result, TcImportKind *kind, GError **error)
{
  TcGame *game;

  g_return_val_if_fail (G_IS_TASK (result), NULL);

  game = g_task_propagate_pointer (G_TASK (result), error);
  if (game != NULL && kind != NULL)
    *kind = *(TcImportKind *) g_task_get_task_data (G_TASK (result));
  return game;
}
