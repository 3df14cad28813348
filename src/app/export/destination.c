#include "app/export/destination.h"

typedef struct
{
  GtkFileChooserNative *chooser;
  TcFormat first_format, last_format;
  GtkFileFilter *filters[TC_N_FORMATS]; /* owned by the chooser */
  TcFormat format;                      /* the result */
} Request;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_object_unref (self->chooser);
  g_free (self);
}

static TcFormat
get_selected_format (const Request *self)
{
  GtkFileFilter *selected = gtk_file_chooser_get_filter (GTK_FILE_CHOOSER (self->chooser));

  for (TcFormat format = self->first_format; format <= self->last_format; format++)
    if (self->filters[format] == selected)
      return format;
  return self->first_format;
}

static void
response_cb (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  Request *self = g_task_get_task_data (task);
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autofree char *path = NULL;
  GError *error = NULL;

  if (file == NULL)
    {
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "No file was chosen");
      return;
    }

  /* A location without a path fails to be written, and the error then names its URI. */
  path = g_file_peek_path (file) != NULL ? g_file_get_path (file) : g_file_get_uri (file);
  self->format = get_selected_format (self);
  if (tc_format_resolve (path, self->first_format, self->last_format, &self->format, &error))
    g_task_return_pointer (task, g_steal_pointer (&path), g_free);
  else
    g_task_return_error (task, error);
}

void
tc_destination_choose_async (GtkWindow *parent, const char *title, const char *name,
                             TcFormat first_format, TcFormat last_format,
                             GAsyncReadyCallback callback, gpointer data)
{
  g_autofree char *suggestion = g_strjoin (".", name, tc_format_get_extension (first_format), NULL);
  GTask *task = g_task_new (NULL, NULL, callback, data);
  Request *self = g_new (Request, 1);
  GtkFileChooser *chooser;

  *self = (Request){
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL),
    first_format,
    last_format,
  };
  g_task_set_task_data (task, self, request_free);

  chooser = GTK_FILE_CHOOSER (self->chooser);
  for (TcFormat format = first_format; format <= last_format; format++)
    {
      g_autofree char *label = g_ascii_strup (tc_format_get_extension (format), -1);
      g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

      gtk_file_filter_set_name (filter, label);
      gtk_file_filter_add_suffix (filter, tc_format_get_extension (format));
      gtk_file_chooser_add_filter (chooser, filter);
      self->filters[format] = filter;
    }
  gtk_file_chooser_set_current_name (chooser, suggestion);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

char *
tc_destination_choose_finish (GAsyncResult *result, TcFormat *format, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  *format = ((const Request *) g_task_get_task_data (G_TASK (result)))->format;
  return g_task_propagate_pointer (G_TASK (result), error);
}
