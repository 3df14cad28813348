#include "app/pages/2048/records-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/pages/2048/coach/progress-group.h"
#include "app/pages/2048/game-row.h"
#include "app/pages/2048/milestone-table.h"
#include "app/scene-view/scene-view.h"
#include "app/widgets/reset-dialog.h"
#include "core/store/best-scores.h"
#include "model/2048/records.h"
#include "model/coach/teaching/sentences.h"
#include "paint/chart.h"
#include "paint/text.h"
#include "scenes/2048/game-text.h"
#include "scenes/2048/power-ups/power-up-text.h"

/* Beyond this many games, each point of the chart is the mean of several. */
#define CHART_POINTS 120

struct _TcRecordsPage
{
  TcSubpage parent_instance;
  TcGameStore *store;
  GArray *slots;  /* of TcSlot, as in the drop-down */
  GArray *scores; /* of double, for the chart */
  double top_score;

  GtkDropDown *size;
  GtkStringList *size_names;
  GtkToggleButton *assisted;
  GtkLabel *best, *won, *lost, *abandoned, *win_rate, *top_tile, *fewest_moves, *streak;
  AdwBin *milestones;
  GtkWidget *milestone_group, *chart_group, *top_group;
  GtkDrawingArea *chart;
  GtkListBox *top_games;
  TcProgressGroup *progress;
};

G_DEFINE_FINAL_TYPE (TcRecordsPage, tc_records_page, TC_TYPE_SUBPAGE)

static void
draw_chart_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TcRecordsPage *self = data;
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  const double caption = 18 * viewport.text_scale;
  const TcRect plot = { 12, 10 + caption, width - 24, height - 22 - caption };
  g_autofree char *top = tc_format_count (self->top_score);

  tc_set_color (cr, viewport.theme->line);
  cairo_rectangle (cr, plot.x, plot.y, plot.width, 1);
  cairo_fill (cr);
  tc_set_color (cr, viewport.theme->muted);
  tc_text_draw (cr, top, (TcRect){ plot.x, 8, plot.width, caption }, 12 * viewport.text_scale,
                TC_TEXT_LEFT);
  tc_chart_draw (cr, plot, (double *) self->scores->data, self->scores->len, self->top_score,
                 viewport.theme->accent);
}

static char *
describe_trend (const GArray *scores)
{
  const TcTrend trend = tc_trend_compute ((const double *) scores->data, scores->len);
  g_autofree char *recent = tc_format_count (llround (trend.recent_mean)),
                  *earlier = tc_format_count (llround (trend.earlier_mean));

  if (trend.game_count == 0)
    return NULL;
  /* Translators: %u is a number of games, and each %s a mean score. */
  return g_strdup_printf (
      trend.recent_mean >= trend.earlier_mean
          ? ngettext ("Your last %u game averages %s, up from %s.",
                      "Your last %u games average %s, up from %s.", trend.game_count)
          : ngettext ("Your last %u game averages %s, down from %s.",
                      "Your last %u games average %s, down from %s.", trend.game_count),
      trend.game_count, recent, earlier);
}

/* `scores` has each game's, oldest first. */
static void
update_chart (TcRecordsPage *self, const GArray *scores)
{
  const guint games_per_point = (scores->len + CHART_POINTS - 1) / CHART_POINTS;
  g_autofree char *trend = describe_trend (scores);

  g_array_set_size (self->scores, 0);
  self->top_score = 0;
  for (guint first = 0; first < scores->len; first += games_per_point)
    {
      const guint count = MIN (games_per_point, scores->len - first);
      double mean = 0;

      for (guint i = first; i < first + count; i++)
        mean += g_array_index (scores, double, i) / count;
      g_array_append_val (self->scores, mean);
      self->top_score = MAX (self->top_score, mean);
    }
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->chart_group), trend);
  gtk_widget_set_visible (self->chart_group, scores->len > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static void
update_top_games (TcRecordsPage *self, const TcRecords *records)
{
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->top_games, 0)) != NULL)
    gtk_list_box_remove (self->top_games, GTK_WIDGET (old));

  for (guint i = 0; i < records->top_game_count; i++)
    {
      GtkWidget *row = tc_game_row_new ();

      gtk_list_box_append (self->top_games, row);
      tc_game_row_set_summary (TC_GAME_ROW (row), &records->top_games[i]);
    }
  gtk_widget_set_visible (self->top_group, records->top_game_count > 0);
}

static void
show_count (GtkLabel *label, guint64 count)
{
  g_autofree char *text = tc_format_count (count);

  gtk_label_set_label (label, count > 0 ? text : "–");
}

static void
show_records (TcRecordsPage *self, const TcRecords *records, guint64 best_score)
{
  const guint *counts = records->result_counts;
  const guint decided_count = counts[TC_RESULT_WON] + counts[TC_RESULT_LOST];
  g_autofree char *win_rate =
      tc_format_percentage ((double) counts[TC_RESULT_WON] / MAX (decided_count, 1));

  show_count (self->best, MAX (best_score, records->top_games[0].score));
  show_count (self->won, counts[TC_RESULT_WON]);
  show_count (self->lost, counts[TC_RESULT_LOST]);
  show_count (self->abandoned, counts[TC_RESULT_ABANDONED]);
  gtk_label_set_label (self->win_rate, decided_count > 0 ? win_rate : "–");
  show_count (self->top_tile, tc_rank_get_value (records->top_rank));
  show_count (self->fewest_moves, records->fewest_moves);
  adw_bin_set_child (self->milestones, tc_milestone_table_new (records));
  gtk_widget_set_visible (self->milestone_group, adw_bin_get_child (self->milestones) != NULL);
  update_top_games (self, records);
}

static void
update_cb (TcRecordsPage *self)
{
  TcGameList *games = tc_game_store_get_games (self->store);
  TcRecordTable *table = tc_game_store_get_records (self->store);
  const TcSlot slot = g_array_index (
      self->slots, TcSlot, MIN (gtk_drop_down_get_selected (self->size), self->slots->len - 1));
  const TcMode mode = tc_slot_get_mode (slot);
  const TcRanking ranking =
      gtk_toggle_button_get_active (self->assisted) ? TC_RANKING_ASSISTED : TC_RANKING_UNASSISTED;
  const guint64 reset_order = tc_best_scores_get_reset_order (table);
  g_autofree char *streak = tc_game_store_describe_streak (self->store);
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) finished_ids = g_array_new (FALSE, FALSE, sizeof (guint64));
  TcRecords records = { 0 };

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (games)); i > 0; i--)
    {
      const TcSummary *game = tc_game_list_get_summary (games, i - 1);

      if (!tc_summary_is_ranked (game, mode, slot.size, ranking) || game->info.order < reset_order)
        continue;
      tc_records_add_game (&records, game);
      if (!game->over)
        continue;
      g_array_append_val (scores, (double){ game->score });
      if (mode == TC_MODE_CLASSIC) /* The coach rates no others. */
        g_array_append_vals (finished_ids, &game->info.id, 1);
    }
  show_records (self, &records, tc_best_scores_get (table, mode, slot.size, ranking));
  update_chart (self, scores);
  tc_progress_group_set_games (self->progress, self->store, finished_ids);
  gtk_label_set_label (self->streak, streak != NULL ? streak : "–");
}

static void
offer_slot (TcRecordsPage *self, TcMode mode, TcSize size)
{
  const TcSlot slot = tc_slot_from_mode (mode, size);
  g_autofree char *name = NULL;

  for (guint i = 0; i < self->slots->len; i++)
    if (tc_slot_equal (slot, g_array_index (self->slots, TcSlot, i)))
      return;

  name = tc_mode_format_label (mode, size);
  g_array_append_val (self->slots, slot);
  gtk_string_list_append (self->size_names, name);
}

static void
games_changed_cb (TcRecordsPage *self)
{
  TcGameList *games = tc_game_store_get_games (self->store);
  const TcSummary *game;

  for (guint i = 0; (game = tc_game_list_get_summary (games, i)) != NULL; i++)
    offer_slot (self, game->mode, game->board.size);
  update_cb (self);
}

static void
reset_response_cb (TcRecordsPage *self)
{
  tc_game_store_reset_records (self->store);
  update_cb (self);
}

static void
reset_cb (TcRecordsPage *self)
{
  tc_widget_confirm_reset (
      GTK_WIDGET (self),
      _ ("The best scores and records of every size start again. Your games stay in History."),
      G_CALLBACK (reset_response_cb));
}

static void
row_activated_cb (TcRecordsPage *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), "scene.replay", "t",
      tc_game_row_get_summary (TC_GAME_ROW (gtk_list_box_row_get_child (row)))->info.id);
}

static void
tc_records_page_finalize (GObject *object)
{
  TcRecordsPage *self = TC_RECORDS_PAGE (object);

  g_object_unref (self->store);
  g_array_unref (self->slots);
  g_array_unref (self->scores);
  G_OBJECT_CLASS (tc_records_page_parent_class)->finalize (object);
}

static void
tc_records_page_class_init (TcRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_records_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/records-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, size);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, size_names);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, assisted);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, best);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, won);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, lost);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, abandoned);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, win_rate);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, top_tile);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, fewest_moves);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, streak);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, chart_group);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, milestone_group);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, milestones);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, top_group);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, chart);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, top_games);
  gtk_widget_class_bind_template_child (widget_class, TcRecordsPage, progress);
  gtk_widget_class_bind_template_callback (widget_class, reset_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
tc_records_page_init (TcRecordsPage *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (TcSlot));
  self->scores = g_array_new (FALSE, FALSE, sizeof (double));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_chart_cb, self, NULL);
}

GtkWidget *
tc_records_page_new (TcGameStore *store, TcSlot slot)
{
  TcRecordsPage *self = g_object_new (TC_TYPE_RECORDS_PAGE, NULL);

  self->store = g_object_ref (store);
  offer_slot (self, tc_slot_get_mode (slot), slot.size);
  g_signal_connect_object (tc_game_store_get_games (store), "items-changed",
                           G_CALLBACK (games_changed_cb), self, G_CONNECT_SWAPPED);
  games_changed_cb (self);
  tc_game_store_scan_games (store);
  return GTK_WIDGET (self);
}
