#include "app/export/clip-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/export/destination.h"
#include "app/scene-view/announcer.h"
#include "scenes/clip-job.h"

#define PROGRESS_INTERVAL_MS 100
#define BOARD_CLIP_SIDE 560

/* A clip whose shorter side exceeds this is drawn at a higher scale, so its text grows with it. */
#define MAX_LOGICAL_SIDE 600.0

struct _TcClipDialog
{
  AdwWindow parent_instance;
  TcClipSource *source;
  char *name;
  guint move_count;
  GCancellable *cancellable; /* cancelled when the dialog closes */
  TcClipJob *job;            /* while an export runs */
  guint progress_source_id;

  GtkWidget *cancel_button;
  GtkWidget *export_button;
  GtkWidget *form;
  GtkAdjustment *width;
  GtkAdjustment *height;
  GtkAdjustment *seconds;
  GtkWidget *moves_row;
  GtkAdjustment *start_move;
  GtkAdjustment *end_move;
  GtkProgressBar *progress_bar;
  GtkLabel *error_label;
};

static guint exported_signal;

G_DEFINE_FINAL_TYPE (TcClipDialog, tc_clip_dialog, ADW_TYPE_WINDOW)

/* @error: (nullable) */
static void
update_state (TcClipDialog *self, const GError *error)
{
  const gboolean is_exporting = self->job != NULL;

  gtk_widget_set_sensitive (self->form, !is_exporting);
  gtk_widget_set_sensitive (self->export_button, !is_exporting);
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), is_exporting);
  gtk_progress_bar_set_fraction (self->progress_bar, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), error != NULL);
  gtk_widget_grab_focus (is_exporting ? self->cancel_button : self->export_button);
  if (error == NULL)
    return;

  gtk_label_set_text (self->error_label, error->message);
  tc_announce (GTK_WIDGET (self), error->message);
}

static gboolean
update_progress_cb (gpointer data)
{
  TcClipDialog *self = data;

  gtk_progress_bar_set_fraction (self->progress_bar, tc_clip_job_get_progress (self->job));
  return G_SOURCE_CONTINUE;
}

static void
written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TcClipDialog) self = data;
  g_autoptr (GError) error = NULL;
  const gboolean written = tc_clip_job_run_finish (result, &error);

  g_clear_handle_id (&self->progress_source_id, g_source_remove);
  g_clear_pointer (&self->job, tc_clip_job_free);
  g_application_release (g_application_get_default ());
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (written)
    {
      g_signal_emit (self, exported_signal, 0);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  else
    update_state (self, error);
}

static TcViewport
build_viewport (TcClipDialog *self)
{
  const double width = gtk_adjustment_get_value (self->width);
  const double height = gtk_adjustment_get_value (self->height);
  const double scale = MAX (MIN (width, height) / MAX_LOGICAL_SIDE, 1);
  TcViewport viewport = tc_viewport_new (width / scale, height / scale);

  viewport.scale = scale;
  viewport.theme = tc_scene_get_viewport (TC_SCENE (self->source))->theme;
  return viewport;
}

static void
start_export (TcClipDialog *self, const char *path)
{
  const TcViewport viewport = build_viewport (self);
  const TcClipRange range = {
    .duration_ms = lround (1000 * gtk_adjustment_get_value (self->seconds)),
    .start_move = gtk_adjustment_get_value (self->start_move),
    .end_move = gtk_adjustment_get_value (self->end_move),
    .move_count = self->move_count,
  };
  g_autoptr (TcScene) clip = tc_clip_source_create_clip (self->source, &viewport, &range);

  /* The thread must remove its temporary file, even if the window closes. */
  g_application_hold (g_application_get_default ());
  self->job = tc_clip_job_new (clip, range.duration_ms, path);
  tc_clip_job_run_async (self->job, self->cancellable, written_cb, g_object_ref (self));
  self->progress_source_id = g_timeout_add (PROGRESS_INTERVAL_MS, update_progress_cb, self);
  update_state (self, NULL);
}

static void
chosen_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TcClipDialog) self = data;
  g_autoptr (GError) error = NULL;
  TcFormat format;
  g_autofree char *path = tc_destination_choose_finish (result, &format, &error);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (path != NULL)
    start_export (self, path);
  else
    update_state (self, g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? NULL : error);
}

static void
export_cb (TcClipDialog *self)
{
  /* Moving the focus makes a spin button take the text that was typed into it. */
  gtk_widget_grab_focus (self->cancel_button);
  gtk_widget_set_sensitive (self->export_button, FALSE);
  tc_destination_choose_async (GTK_WINDOW (self), _ ("Export as GIF"), self->name, TC_FORMAT_GIF,
                               TC_FORMAT_GIF, chosen_cb, g_object_ref (self));
}

/* Keeps the moves in order by pushing the other one, and the length in step with them. */
static void
moves_changed_cb (TcClipDialog *self, GtkAdjustment *changed)
{
  const double value = gtk_adjustment_get_value (changed);
  const double span =
      gtk_adjustment_get_value (self->end_move) - gtk_adjustment_get_value (self->start_move);

  if (span < 0)
    gtk_adjustment_set_value (changed == self->start_move ? self->end_move : self->start_move,
                              value);
  else
    gtk_adjustment_set_value (self->seconds, tc_clip_get_duration_for_moves (span) / 1000.0);
}

static void
tc_clip_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (TC_CLIP_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (tc_clip_dialog_parent_class)->unrealize (widget);
}

static void
tc_clip_dialog_finalize (GObject *object)
{
  TcClipDialog *self = TC_CLIP_DIALOG (object);

  g_object_unref (self->source);
  g_object_unref (self->cancellable);
  g_free (self->name);
  G_OBJECT_CLASS (tc_clip_dialog_parent_class)->finalize (object);
}

static void
tc_clip_dialog_class_init (TcClipDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_clip_dialog_finalize;
  widget_class->unrealize = tc_clip_dialog_unrealize;
  exported_signal = g_signal_new ("exported", TC_TYPE_CLIP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/clip-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, form);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, width);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, height);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, seconds);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, moves_row);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, start_move);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, end_move);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, TcClipDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
  gtk_widget_class_bind_template_callback (widget_class, moves_changed_cb);
}

static void
tc_clip_dialog_init (TcClipDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->seconds, "lower", TC_CLIP_MIN_DURATION_MS / 1000.0, "upper",
                TC_CLIP_MAX_DURATION_MS / 1000.0, NULL);
}

GtkWindow *
tc_clip_dialog_new (GtkWindow *parent, TcClipSource *source, const char *name)
{
  TcClipDialog *self;
  TcClipRange range;

  g_return_val_if_fail (TC_IS_CLIP_SOURCE (source), NULL);

  self = g_object_new (TC_TYPE_CLIP_DIALOG, "transient-for", parent, NULL);
  range = tc_clip_source_get_default_range (source);
  self->source = g_object_ref (source);
  self->name = g_strdup (name);
  self->move_count = range.move_count;
  if (range.move_count > 0)
    {
      gtk_widget_set_visible (self->moves_row, TRUE);
      gtk_adjustment_configure (self->end_move, range.end_move, 0, range.move_count, 1, 10, 0);
      gtk_adjustment_configure (self->start_move, range.start_move, 0, range.move_count, 1, 10, 0);
      gtk_adjustment_set_value (self->width, BOARD_CLIP_SIDE);
      gtk_adjustment_set_value (self->height, BOARD_CLIP_SIDE);
    }
  gtk_adjustment_set_value (self->seconds, range.duration_ms / 1000.0);
  update_state (self, NULL);
  return GTK_WINDOW (self);
}
