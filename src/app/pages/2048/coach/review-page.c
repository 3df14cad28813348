#include "app/pages/2048/coach/review-page.h"

#include <glib/gi18n.h>

#include "app/pages/2048/coach/finding-row.h"
#include "app/scene-view/announcer.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "core/coach/game-advisor.h"
#include "core/coach/game-rater.h"
#include "model/coach/teaching/sentences.h"

struct _TcReviewPage
{
  TcSubpage parent_instance;
  TcGameController *controller;
  TcGame *game;
  TcReview *review; /* NULL until it is computed */
  GCancellable *cancellable;

  GtkStack *stack;
  GtkProgressBar *progress;
  AdwStatusPage *error_page;
  GtkLabel *accuracy, *accuracy_note;
  GtkListBox *habits, *turning_point, *key_moments;
  GtkWidget *habits_group, *turning_point_group, *key_moments_column;
};

static guint move_activated_signal;

G_DEFINE_FINAL_TYPE (TcReviewPage, tc_review_page, TC_TYPE_SUBPAGE)

static void
add_moment (GtkListBox *list, const TcMoment *moment, const char *sentence)
{
  g_autofree char *title = g_strdup_printf (_ ("Move %u"), moment->index + 1);
  TcFindingRow *row = tc_finding_row_new (moment, title, sentence);

  tc_finding_row_offer_retry (row, "review.retry");
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
add_findings (TcReviewPage *self)
{
  const TcReview *review = self->review;

  for (guint i = 0; i < review->habit_count; i++)
    {
      const TcHabitReport *report = &review->habits[i];

      gtk_list_box_append (self->habits, GTK_WIDGET (tc_finding_row_new (
                                             &report->example, tc_habit_get_title (report->habit),
                                             tc_habit_get_description (report->habit))));
    }
  if (review->turning_point >= 0)
    {
      const TcMoment moment = {
        review->turning_point,
        tc_game_compute_position (self->game, review->turning_point).board,
      };
      g_autofree char *sentence = tc_review_describe_turning_point (review);

      add_moment (self->turning_point, &moment, sentence);
    }
  for (guint i = 0; i < review->key_moment_count; i++)
    {
      g_autofree char *sentence = tc_moment_describe (&review->key_moments[i]);

      add_moment (self->key_moments, &review->key_moments[i], sentence);
    }

  gtk_widget_set_visible (self->habits_group, review->habit_count > 0);
  gtk_widget_set_visible (self->turning_point_group, review->turning_point >= 0);
  gtk_widget_set_visible (self->key_moments_column, review->key_moment_count > 0);
}

static void
show_review (TcReviewPage *self)
{
  const char *note = tc_review_describe_accuracy (self->review);
  g_autofree char *percentage = tc_format_percentage (self->review->accuracy);
  g_autofree char *heading = self->review->has_accuracy
                                 /* Translators: %s is a percentage. */
                                 ? g_strdup_printf (_ ("Accuracy %s"), percentage)
                                 : g_strdup (_ ("Nothing to Judge"));
  g_autofree char *announcement = g_strdup_printf (C_ ("finding", "%s: %s"), heading, note);

  gtk_label_set_label (self->accuracy, heading);
  gtk_label_set_label (self->accuracy_note, note);
  add_findings (self);
  gtk_stack_set_visible_child_name (self->stack, "summary");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.marks", TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.retry-turning-point",
                                 self->review->turning_point >= 0);
  tc_subpage_focus (TC_SUBPAGE (self));
  tc_announce (GTK_WIDGET (self), announcement);
}

static void
reviewed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  TcReviewPage *self = data;
  g_autoptr (GError) error = NULL;
  TcReview *review = tc_game_store_review_game_finish (TC_GAME_STORE (store), result, &error);
  g_autofree char *markup = NULL;

  if (review != NULL)
    {
      self->review = review;
      show_review (self);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      markup = g_markup_escape_text (error->message, -1);
      adw_status_page_set_description (self->error_page, markup);
      gtk_stack_set_visible_child_name (self->stack, "error");
      tc_announce (GTK_WIDGET (self), error->message);
    }
}

/* Most reviews end before the first report, and never show the progress bar. */
static void
progress_cb (double fraction, gpointer data)
{
  TcReviewPage *self = data;

  gtk_progress_bar_set_fraction (self->progress, fraction);
  gtk_stack_set_visible_child_name (self->stack, "progress");
}

static void
activate_move (TcReviewPage *self, guint cursor)
{
  g_signal_emit (self, move_activated_signal, 0, self->game, self->review, cursor);
}

static void
row_activated_cb (TcReviewPage *self, TcFindingRow *row)
{
  activate_move (self, tc_finding_row_get_move_index (row));
}

static void
marks_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TcReviewPage *self = TC_REVIEW_PAGE (widget);

  activate_move (self, MAX (self->review->turning_point, 0));
}

static void
retry_cb (GtkWidget *widget, const char *action, GVariant *cursor)
{
  TcReviewPage *self = TC_REVIEW_PAGE (widget);

  tc_game_controller_start_retry (self->controller, self->game,
                                  cursor != NULL ? g_variant_get_uint32 (cursor)
                                                 : (guint) self->review->turning_point);
  if (!tc_game_is_over (self->game))
    tc_widget_show_undo_toast (widget, _ ("Playing on in a copy"), "scene.previous-game", NULL);
  tc_widget_close_subpages (widget);
}

static void
tc_review_page_dispose (GObject *object)
{
  TcReviewPage *self = TC_REVIEW_PAGE (object);

  g_cancellable_cancel (self->cancellable);
  G_OBJECT_CLASS (tc_review_page_parent_class)->dispose (object);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->controller);
  g_clear_pointer (&self->review, tc_review_free);
  g_clear_pointer (&self->game, tc_game_free);
}

static void
tc_review_page_class_init (TcReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_review_page_dispose;

  move_activated_signal =
      g_signal_new ("move-activated", TC_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "review.marks", NULL, marks_cb);
  gtk_widget_class_install_action (widget_class, "review.retry", "u", retry_cb);
  gtk_widget_class_install_action (widget_class, "review.retry-turning-point", NULL, retry_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "review.retry-turning-point", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, error_page);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, accuracy);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, accuracy_note);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, habits);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, turning_point);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, key_moments);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, habits_group);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, turning_point_group);
  gtk_widget_class_bind_template_child (widget_class, TcReviewPage, key_moments_column);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
tc_review_page_init (TcReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.marks", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.retry-turning-point", FALSE);
  self->cancellable = g_cancellable_new ();
}

GtkWidget *
tc_review_page_new (TcGameController *controller, TcGame *game)
{
  TcReviewPage *self = g_object_new (TC_TYPE_REVIEW_PAGE, NULL);

  self->controller = g_object_ref (controller);
  self->game = game;
  tc_game_truncate (game);
  tc_game_store_review_game_async (tc_game_controller_get_store (controller), game,
                                   self->cancellable, progress_cb, reviewed_cb, self);
  return GTK_WIDGET (self);
}
