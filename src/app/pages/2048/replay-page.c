#include "app/pages/2048/replay-page.h"

#include <glib/gi18n.h>

#include "app/export/export.h"
#include "app/pages/2048/import-export.h"
#include "app/pages/2048/replay-graph.h"
#include "app/scene-view/scene-view.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "core/coach/coach-tasks.h"
#include "core/coach/game-advisor.h"
#include "core/settings.h"
#include "model/coach/teaching/sentences.h"
#include "scenes/2048/replay-scene.h"

/* Below this height the graph gives its room to the board. */
#define GRAPH_NEEDS_HEIGHT 520
#define GRAPH_HEIGHT 96
#define SMALL_GRAPH_HEIGHT 40

struct _TcReplayPage
{
  TcSubpage parent_instance;
  TcGameController *controller;
  TcReplayScene *scene;
  TcReview *review;
  TcReplayGraph graph;
  GCancellable *series_cancellable;

  GtkWidget *scene_view, *review_button, *verdict_box;
  GtkButton *play_button, *branch_button;
  GtkLabel *status, *summary, *verdict;
  GtkDrawingArea *graph_area;
  GtkAdjustment *position;
  GtkDropDown *speed;
};

static guint review_requested_signal;

G_DEFINE_FINAL_TYPE (TcReplayPage, tc_replay_page, TC_TYPE_SUBPAGE)

static const TcGame *
get_game (TcReplayPage *self)
{
  return tc_replay_scene_get_game (self->scene);
}

static TcGame *
copy_whole_game (TcReplayPage *self)
{
  TcGame *game = tc_game_copy (get_game (self));

  tc_game_seek (game, tc_game_get_move_count (game));
  return game;
}

static gboolean
is_playing (TcReplayPage *self)
{
  gboolean playing;

  g_object_get (self->scene, "playing", &playing, NULL);
  return playing;
}

static void
draw_graph_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));

  tc_replay_graph_draw (&TC_REPLAY_PAGE (self)->graph, cr, &viewport);
}

/* At the last move of a stored game, playing on resumes the game itself. */
static gboolean
resumes_game (TcReplayPage *self)
{
  const TcGame *game = get_game (self);

  return tc_game_get_cursor (game) == tc_game_get_move_count (game) && !tc_game_is_over (game)
         && !(tc_game_get_info (game)->flags & TC_GAME_UNPLAYED);
}

static void
cursor_cb (TcReplayPage *self)
{
  const TcGame *game = get_game (self);
  const guint cursor = tc_game_get_cursor (game);
  g_autofree char *verdict = NULL;

  self->graph.cursor = cursor;
  gtk_widget_queue_draw (GTK_WIDGET (self->graph_area));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.branch", !tc_game_is_over (game));
  gtk_button_set_label (self->branch_button, resumes_game (self)    ? _ ("Continue")
                                             : self->review != NULL ? _ ("Try Again from Here")
                                                                    : _ ("Play from Here"));
  if (self->review == NULL)
    return;

  verdict = tc_review_describe_cursor (self->review, game);
  gtk_label_set_label (self->verdict, verdict);
  if (cursor < self->review->n_moves && self->review->moves[cursor].verdict != TC_VERDICT_FINE
      && !is_playing (self))
    {
      const TcMoment moment = tc_review_compute_moment (self->review, game, cursor);

      tc_board_scene_show_advice (TC_BOARD_SCENE (self->scene), &moment.advice);
      tc_scene_announce (TC_SCENE (self->scene), verdict);
    }
}

static void
speed_cb (TcReplayPage *self)
{
  static const double moves_per_second[] = { 4, 16, 64, 256 };

  g_object_set (self->scene, "speed", moves_per_second[gtk_drop_down_get_selected (self->speed)],
                NULL);
}

static void
series_computed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TcReplayPage *self = data;
  TcScoreSeries series;

  if (!tc_score_series_compute_finish (result, &series, NULL))
    return;

  self->graph.series = series;
  gtk_widget_queue_draw (GTK_WIDGET (self->graph_area));
}

static void
review_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (TcGame) game = copy_whole_game (TC_REPLAY_PAGE (widget));

  g_signal_emit (widget, review_requested_signal, 0, game);
}

/* Seeks the nearest faulty or unlucky move in the given direction. */
static void
fault_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TcReplayPage *self = TC_REPLAY_PAGE (widget);
  const int step = g_variant_get_int32 (parameter);
  gint64 cursor = (gint64) tc_game_get_cursor (get_game (self)) + step;

  if (self->review == NULL)
    return;

  while (cursor > 0 && cursor < self->review->n_moves
         && self->review->moves[cursor].verdict == TC_VERDICT_FINE
         && !self->review->moves[cursor].unlucky)
    cursor += step;
  g_object_set (self->scene, "playing", FALSE, NULL);
  tc_replay_scene_seek (self->scene, cursor);
}

static void
save_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (TcGame) game = copy_whole_game (TC_REPLAY_PAGE (widget));

  tc_widget_save_game (widget, game);
}

static void
export_clip_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tc_export_save_clip (widget, TC_CLIP_SOURCE (TC_REPLAY_PAGE (widget)->scene), "2048");
}

static void
branch_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TcReplayPage *self = TC_REPLAY_PAGE (widget);

  if (resumes_game (self))
    tc_game_controller_continue_game (self->controller, tc_game_get_info (get_game (self))->id);
  else
    {
      tc_game_controller_start_retry (self->controller, get_game (self),
                                      tc_game_get_cursor (get_game (self)));
      tc_widget_show_undo_toast (widget, _ ("Playing on from the replay"), "scene.previous-game",
                                 NULL);
    }
  tc_widget_close_subpages (widget);
}

static void
tc_replay_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tc_replay_page_parent_class)->root (widget);
  gtk_drawing_area_set_content_height (
      TC_REPLAY_PAGE (widget)->graph_area,
      gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget))) >= GRAPH_NEEDS_HEIGHT
          ? GRAPH_HEIGHT
          : SMALL_GRAPH_HEIGHT);
}

static void
tc_replay_page_dispose (GObject *object)
{
  TcReplayPage *self = TC_REPLAY_PAGE (object);

  g_cancellable_cancel (self->series_cancellable);
  G_OBJECT_CLASS (tc_replay_page_parent_class)->dispose (object);
  g_clear_object (&self->series_cancellable);
  g_clear_object (&self->controller);
  g_clear_object (&self->scene);
  g_clear_pointer (&self->review, tc_review_free);
}

static void
tc_replay_page_class_init (TcReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_replay_page_dispose;
  widget_class->root = tc_replay_page_root;

  review_requested_signal =
      g_signal_new ("review-requested", TC_TYPE_REPLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "replay.branch", NULL, branch_cb);
  gtk_widget_class_install_action (widget_class, "replay.export-clip", NULL, export_clip_cb);
  gtk_widget_class_install_action (widget_class, "replay.fault", "i", fault_cb);
  gtk_widget_class_install_action (widget_class, "replay.review", NULL, review_cb);
  gtk_widget_class_install_action (widget_class, "replay.save", NULL, save_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "replay.branch", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "replay.fault", "i", -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "replay.fault", "i", 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "replay.review",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "replay.save",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, scene_view);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, review_button);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, verdict_box);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, branch_button);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, status);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, summary);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, graph_area);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, position);
  gtk_widget_class_bind_template_child (widget_class, TcReplayPage, speed);
  gtk_widget_class_bind_template_callback (widget_class, speed_cb);
}

static void
tc_replay_page_init (TcReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->graph_area, draw_graph_cb, self, NULL);
}

GtkWidget *
tc_replay_page_new (TcGameController *controller, TcGame *game)
{
  TcReplayPage *self = g_object_new (TC_TYPE_REPLAY_PAGE, NULL);
  const gboolean reviewable = tc_review_check_game (game, NULL);

  self->controller = g_object_ref (controller);
  self->scene = tc_replay_scene_new (game);
  self->graph.length = tc_game_get_move_count (game);
  tc_settings_bind_properties (tc_settings_get ("2048"), G_OBJECT (self->scene));
  g_object_get (self->scene, "palette", &self->graph.palette, NULL);

  g_object_set (self->scene_view, "scene", self->scene, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene",
                                  tc_scene_get_actions (TC_SCENE (self->scene)));

  gtk_widget_set_visible (self->review_button, reviewable);
  gtk_adjustment_set_upper (self->position, self->graph.length);
  g_object_bind_property (self->scene, "cursor", self->position, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (self->scene, "playing", self->play_button, "playing", G_BINDING_DEFAULT);
  g_object_bind_property (self->scene, "status", self->status, "label", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->scene, "notify::cursor", G_CALLBACK (cursor_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scene, "notify::playing", G_CALLBACK (cursor_cb), self,
                           G_CONNECT_SWAPPED);

  cursor_cb (self);
  self->series_cancellable = g_cancellable_new ();
  tc_score_series_compute_async (game, self->series_cancellable, series_computed_cb, self);
  return GTK_WIDGET (self);
}

void
tc_replay_page_show_marks (TcReplayPage *self, const TcReview *review, guint cursor)
{
  g_autofree char *summary = NULL;

  g_return_if_fail (TC_IS_REPLAY_PAGE (self));
  g_return_if_fail (self->review == NULL);

  self->graph.review = self->review = tc_review_copy (review);
  summary = tc_review_describe_marks (review);
  g_object_set (self, "title", _ ("All Moves"), NULL);
  gtk_label_set_label (self->summary, summary);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.review", FALSE);
  gtk_widget_set_visible (self->review_button, FALSE);
  gtk_widget_set_visible (self->verdict_box, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), TRUE);
  gtk_widget_grab_focus (self->scene_view);
  tc_scene_announce (TC_SCENE (self->scene), summary);
  tc_replay_scene_seek (self->scene, cursor);
  cursor_cb (self);
}
