#include "app/pages/2048/coach/progress-group.h"

#include <glib/gi18n.h>

#include "app/scene-view/scene-view.h"
#include "core/coach/coach-records.h"
#include "core/coach/game-rater.h"
#include "model/coach/teaching/sentences.h"
#include "paint/chart.h"
#include "paint/shapes.h"
#include "paint/text.h"

struct _TcProgressGroup
{
  AdwPreferencesGroup parent_instance;
  TcGameStore *store;
  guint game_count;
  guint64 game_ids[TC_PROGRESS_MAX_GAMES];
  guint unattempted_count;   /* the games before this index may still need a review */
  GCancellable *cancellable; /* while a game is being reviewed */
  char *error_message;       /* of the last review that failed */
  TcProgress progress;

  AdwActionRow *accuracy_row, *habit_row;
  GtkLabel *accuracy;
  GtkWidget *spinner, *chart_row;
  GtkDrawingArea *chart;
};

G_DEFINE_FINAL_TYPE (TcProgressGroup, tc_progress_group, ADW_TYPE_PREFERENCES_GROUP)

static void
draw_chart_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TcProgress *progress = &TC_PROGRESS_GROUP (data)->progress;
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  const double label_width = 40 * viewport.text_scale, label_height = 16 * viewport.text_scale;
  const TcRect plot = { 14 + label_width, 14, width - 28 - label_width, height - 28 };

  for (guint step = 0; step <= 2; step++)
    {
      const double y = plot.y + plot.height * (1 - step / 2.0);
      g_autofree char *label = tc_format_percentage (step / 2.0);

      tc_set_color (cr, viewport.theme->line);
      cairo_rectangle (cr, plot.x, round (y), plot.width, 1);
      cairo_fill (cr);
      tc_set_color (cr, viewport.theme->muted);
      tc_text_draw (cr, label, (TcRect){ 6, y - label_height / 2, label_width, label_height },
                    12 * viewport.text_scale, TC_TEXT_RIGHT);
    }

  tc_chart_draw (cr, plot, progress->accuracies, progress->game_count, 1, viewport.theme->accent);
  for (guint i = 0; i < progress->game_count; i++)
    tc_path_circle (cr, plot.x + plot.width * i / MAX (progress->game_count - 1, 1),
                    plot.y + plot.height * (1 - progress->accuracies[i]), 3);
  tc_set_color (cr, viewport.theme->accent);
  cairo_fill (cr);
}

/* The subtitle of a row is markup. */
static void
set_row_text (AdwActionRow *row, const char *title, const char *sentence)
{
  g_autofree char *markup = g_markup_escape_text (sentence, -1);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, markup);
}

static char *
describe_accuracy (TcProgressGroup *self)
{
  if (self->cancellable != NULL)
    return g_strdup (_ ("Reviewing your recent games…"));
  if (self->progress.game_count > 0)
    return tc_progress_describe_accuracy (&self->progress);
  if (self->error_message != NULL)
    return g_strdup (self->error_message);
  return g_strdup (_ ("The coach cannot tell the moves of these games apart."));
}

static void
show_progress (TcProgressGroup *self)
{
  const TcProgress *progress = &self->progress;
  const guint count = progress->game_count > 0 ? progress->game_count : self->game_count;
  g_autofree char *title = g_strdup_printf (
      ngettext ("Accuracy in the Last %u Game", "Accuracy in the Last %u Games", count), count);
  g_autofree char *percentage = tc_format_percentage (progress->mean_accuracy);
  g_autofree char *sentence = describe_accuracy (self);

  set_row_text (self->accuracy_row, title, sentence);
  gtk_label_set_label (self->accuracy, progress->game_count > 0 ? percentage : "–");
  gtk_widget_set_visible (self->spinner, self->cancellable != NULL);
  gtk_widget_set_visible (self->chart_row, progress->game_count > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
  gtk_widget_set_visible (GTK_WIDGET (self->habit_row), progress->has_habit);
  if (progress->has_habit)
    {
      /* Translators: %s is the name of a habit, such as "Missing Merges". */
      g_autofree char *habit =
          g_strdup_printf (_ ("Costliest Habit: %s"), tc_habit_get_title (progress->habit));
      g_autofree char *trend = tc_progress_describe_habit (progress);

      set_row_text (self->habit_row, habit, trend);
    }
}

static void rated_cb (GObject *store, GAsyncResult *result, gpointer data);

/* Shows the ratings that there are, and starts on the newest game that has none. */
static void
update_ratings (TcProgressGroup *self)
{
  TcRecordTable *table = tc_game_store_get_records (self->store);
  TcGameRating ratings[TC_PROGRESS_MAX_GAMES];
  int unrated_index = -1;

  for (guint i = 0; i < self->game_count; i++)
    if (!tc_coach_records_get_rating (table, self->game_ids[i], &ratings[i]))
      {
        ratings[i].has_accuracy = FALSE;
        if (i < self->unattempted_count)
          unrated_index = i;
      }

  if (unrated_index >= 0)
    {
      self->unattempted_count = unrated_index;
      self->cancellable = g_cancellable_new ();
      tc_game_store_rate_game_async (self->store, self->game_ids[unrated_index], self->cancellable,
                                     rated_cb, self);
    }
  self->progress = tc_progress_compute (ratings, self->game_count);
  show_progress (self);
}

static void
rated_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  TcProgressGroup *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TcReview) review =
      tc_game_store_review_game_finish (TC_GAME_STORE (store), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (review == NULL)
    {
      g_free (self->error_message);
      self->error_message = g_strdup (error->message);
    }
  g_clear_object (&self->cancellable);
  update_ratings (self);
}

static void
cancel_review (TcProgressGroup *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->error_message, g_free);
}

void
tc_progress_group_set_games (TcProgressGroup *self, TcGameStore *store, const GArray *game_ids)
{
  const guint count = MIN (game_ids->len, TC_PROGRESS_MAX_GAMES);
  gboolean has_changed;

  g_return_if_fail (TC_IS_PROGRESS_GROUP (self));

  has_changed = count != self->game_count;
  for (guint i = 0; i < count; i++)
    {
      const guint64 id = g_array_index (game_ids, guint64, game_ids->len - count + i);

      has_changed |= self->game_ids[i] != id;
      self->game_ids[i] = id;
    }
  if (!has_changed)
    return;

  cancel_review (self);
  g_set_object (&self->store, store);
  self->game_count = self->unattempted_count = count;
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
  update_ratings (self);
}

static void
tc_progress_group_dispose (GObject *object)
{
  TcProgressGroup *self = TC_PROGRESS_GROUP (object);

  cancel_review (self);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (tc_progress_group_parent_class)->dispose (object);
}

static void
tc_progress_group_class_init (TcProgressGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_progress_group_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/progress-group.ui");
  gtk_widget_class_bind_template_child (widget_class, TcProgressGroup, accuracy_row);
  gtk_widget_class_bind_template_child (widget_class, TcProgressGroup, habit_row);
  gtk_widget_class_bind_template_child (widget_class, TcProgressGroup, accuracy);
  gtk_widget_class_bind_template_child (widget_class, TcProgressGroup, spinner);
  gtk_widget_class_bind_template_child (widget_class, TcProgressGroup, chart_row);
  gtk_widget_class_bind_template_child (widget_class, TcProgressGroup, chart);
}

static void
tc_progress_group_init (TcProgressGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_chart_cb, self, NULL);
}
