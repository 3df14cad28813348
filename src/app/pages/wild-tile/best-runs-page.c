#include "app/pages/wild-tile/best-runs-page.h"

#include <glib/gi18n.h>

#include "app/widgets/reset-dialog.h"
#include "paint/locale-format.h"
#include "scenes/wild-tile/run-text.h"

struct _TcBestRunsPage
{
  TcSubpage parent_instance;
  TcRunHistory *history;
  GtkToggleButton *targets_button;
  GtkWidget *empty_label;
  GtkListBox *runs;
  GtkWidget *paused_heading;
  GtkListBox *paused_runs;
};

G_DEFINE_FINAL_TYPE (TcBestRunsPage, tc_best_runs_page, TC_TYPE_SUBPAGE)

static char *
format_subtitle (const TcRunResult *result)
{
  g_autofree char *detail = tc_run_result_format_detail (result);
  g_autofree char *date =
      result->start_time != 0 ? tc_format_date (result->start_time / G_USEC_PER_SEC) : NULL;

  return g_strjoin (" · ", detail, date, result->day != 0 ? C_ ("Wild Tile mode", "Daily") : NULL,
                    NULL);
}

static GtkWidget *
create_row (const TcRunResult *result, guint index)
{
  g_autofree char *rank = tc_format_count (index + 1);
  g_autofree char *title = tc_run_result_format_headline (result);
  g_autofree char *subtitle = format_subtitle (result);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", rank, "width-chars", 2, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  gtk_widget_add_css_class (label, "dim-label");
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), label);
  return row;
}

/* Returns whether there is any such run. */
static gboolean
fill_list (TcBestRunsPage *self, GtkListBox *list, gboolean paused)
{
  const TcRunMode mode = gtk_toggle_button_get_active (self->targets_button) ? TC_RUN_MODE_TARGETS
                                                                             : TC_RUN_MODE_CLASSIC;
  g_autoptr (GPtrArray) results = tc_run_history_list_best (self->history, mode, paused);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  for (guint i = 0; i < results->len; i++)
    gtk_list_box_append (list, create_row (results->pdata[i], i));
  gtk_widget_set_visible (GTK_WIDGET (list), results->len > 0);
  return results->len > 0;
}

static void
update_cb (TcBestRunsPage *self)
{
  gtk_widget_set_visible (self->empty_label, !fill_list (self, self->runs, FALSE));
  gtk_widget_set_visible (self->paused_heading, fill_list (self, self->paused_runs, TRUE));
}

static void
reset_response_cb (TcBestRunsPage *self)
{
  tc_run_history_clear (self->history);
}

static void
reset_cb (TcBestRunsPage *self)
{
  tc_widget_confirm_reset (GTK_WIDGET (self),
                           _ ("The best runs of every mode, and the ghost, are deleted."),
                           G_CALLBACK (reset_response_cb));
}

static void
tc_best_runs_page_finalize (GObject *object)
{
  g_object_unref (TC_BEST_RUNS_PAGE (object)->history);
  G_OBJECT_CLASS (tc_best_runs_page_parent_class)->finalize (object);
}

static void
tc_best_runs_page_class_init (TcBestRunsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_best_runs_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/best-runs-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcBestRunsPage, targets_button);
  gtk_widget_class_bind_template_child (widget_class, TcBestRunsPage, empty_label);
  gtk_widget_class_bind_template_child (widget_class, TcBestRunsPage, runs);
  gtk_widget_class_bind_template_child (widget_class, TcBestRunsPage, paused_heading);
  gtk_widget_class_bind_template_child (widget_class, TcBestRunsPage, paused_runs);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
tc_best_runs_page_init (TcBestRunsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tc_best_runs_page_new (TcRunHistory *history, TcRunMode mode)
{
  TcBestRunsPage *self;

  g_return_val_if_fail (TC_IS_RUN_HISTORY (history), NULL);

  self = g_object_new (TC_TYPE_BEST_RUNS_PAGE, NULL);
  self->history = g_object_ref (history);
  g_signal_connect_object (history, "changed", G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  gtk_toggle_button_set_active (self->targets_button, mode == TC_RUN_MODE_TARGETS);
  update_cb (self);
  return GTK_WIDGET (self);
}
