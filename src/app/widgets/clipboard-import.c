#include "app/widgets/clipboard-import.h"

#include <glib/gi18n.h>

#include "core/import/import-io.h"

static void
discard_in_thread (GTask *task, gpointer stream, gpointer data, GCancellable *cancellable)
{
  g_task_return_int (task, g_input_stream_skip (stream, G_MAXSSIZE, NULL, NULL));
}

static void
imported_cb (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  /* Closing Wayland's pipe stops the sender. On X11 GDK goes on receiving, and keeps in memory
   * whatever is not read. */
  if (g_task_had_error (G_TASK (result)) && !G_IS_POLLABLE_INPUT_STREAM (stream))
    {
      g_autoptr (GTask) discard_task = g_task_new (stream, NULL, NULL, NULL);

      g_task_run_in_thread (discard_task, discard_in_thread);
    }
  g_task_return_pointer (task, g_object_ref (result), g_object_unref);
}

static void
opened_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (stream != NULL)
    tc_import_stream_async (stream, g_task_get_cancellable (task), imported_cb,
                            g_object_ref (task));
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                             _ ("The clipboard holds no text"));
}

void
tc_clipboard_import_async (GdkClipboard *clipboard, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (GDK_IS_CLIPBOARD (clipboard));

  gdk_clipboard_read_async (clipboard,
                            (const char *[]){ "text/plain;charset=utf-8", "text/plain", NULL },
                            G_PRIORITY_DEFAULT, cancellable, opened_cb,
                            g_task_new (clipboard, cancellable, callback, user_data));
}

TcGame *
tc_clipboard_import_finish (GAsyncResult *result, TcImportKind *kind, GError **error)
{
  g_autoptr (GAsyncResult) import_result = NULL;

  g_return_val_if_fail (G_IS_TASK (result), NULL);

  import_result = g_task_propagate_pointer (G_TASK (result), error);
  return import_result != NULL ? tc_import_finish (import_result, kind, error) : NULL;
}
