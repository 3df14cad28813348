#include "app/export/export.h"

#include <glib/gi18n.h>

#include "app/export/clip-dialog.h"
#include "app/export/destination.h"
#include "app/export/frame.h"
#include "app/widgets/notification-area.h"
#include "core/file-io.h"

typedef struct
{
  GtkWindow *window; /* weak */
  TcFrame *frame;
  TcFormat format;
  char *path; /* NULL for the clipboard */
  GBytes *contents;
} Job;

static Job *
job_new (GtkWidget *widget, TcFrame *frame)
{
  Job *self = g_new0 (Job, 1);

  g_set_weak_pointer (&self->window, GTK_WINDOW (gtk_widget_get_root (widget)));
  self->frame = frame;
  self->format = TC_FORMAT_PNG;
  return self;
}

static void
job_free (Job *self)
{
  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->contents, g_bytes_unref);
  tc_frame_free (self->frame);
  g_free (self->path);
  g_free (self);
}

static void
show_error (const Job *self, const GError *error)
{
  if (self->window != NULL)
    tc_widget_show_error (GTK_WIDGET (self->window), _ ("Could not export the picture"), error);
  else
    g_printerr ("%s\n", error->message);
}

static void
encode_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *self = data;
  GError *error = NULL;

  self->contents = tc_frame_encode (self->frame, self->format, &error);
  if (self->contents != NULL && self->path != NULL)
    tc_file_write_atomically (self->path, self->contents, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
finish_job (const Job *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);

  if (self->path == NULL)
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", self->contents);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (window), content);
    }
  tc_widget_show_toast (window, self->path == NULL ? _ ("Picture copied") : _ ("Picture saved"));
}

static void
encoded_cb (GObject *application, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    show_error (self, error);
  else if (self->window != NULL)
    finish_job (self);
  job_free (self);
  g_application_release (G_APPLICATION (application));
}

/* Closing the window must not cut a file short. */
static void
start_encoding (Job *self)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GTask) task = g_task_new (application, NULL, encoded_cb, self);

  g_application_hold (application);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, encode_in_thread);
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *self = data;
  g_autoptr (GError) error = NULL;

  self->path = tc_destination_choose_finish (result, &self->format, &error);
  if (self->path != NULL)
    {
      start_encoding (self);
      return;
    }
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_error (self, error);
  job_free (self);
}

/* The frame is the one on screen now, before the format is known, so it is recorded as vectors. */
void
tc_export_save (GtkWidget *widget, TcScene *scene, const char *name)
{
  Job *self = job_new (widget, tc_frame_new (scene, TRUE));

  tc_destination_choose_async (self->window, _ ("Export as PNG, SVG or PDF"), name, TC_FORMAT_PNG,
                               TC_FORMAT_PDF, chosen_cb, self);
}

static void
clip_exported_cb (GtkWidget *window)
{
  tc_widget_show_toast (window, _ ("Clip saved"));
}

void
tc_export_save_clip (GtkWidget *widget, TcClipSource *source, const char *name)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWindow *dialog = tc_clip_dialog_new (window, source, name);

  g_signal_connect_object (dialog, "exported", G_CALLBACK (clip_exported_cb), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

void
tc_export_copy (GtkWidget *widget, TcScene *scene)
{
  start_encoding (job_new (widget, tc_frame_new (scene, FALSE)));
}
