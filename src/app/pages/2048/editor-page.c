#include "app/pages/2048/editor-page.h"

#include <glib/gi18n.h>

#include "app/scene-view/scene-view.h"
#include "app/widgets/clipboard-import.h"
#include "app/widgets/inner-button.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "core/coach/coach-tasks.h"
#include "model/2048/board-text.h"
#include "model/coach/teaching/sentences.h"
#include "paint/text.h"
#include "scenes/2048/tile-renderer.h"

/* The empty cell, and every tile that a 4x4 game can reach. */
#define KEYPAD_RANK_COUNT 18
#define KEYPAD_COLUMN_COUNT 9

/* A screen reader says the advice once the typing pauses. */
#define ANNOUNCEMENT_DELAY_MS 1200

struct _TcEditorPage
{
  TcSubpage parent_instance;
  TcGameController *controller;
  TcEditorScene *scene;
  TcTileRenderer *tile_renderer;
  GCancellable *advice_cancellable, *paste_cancellable;
  guint announcement_source;

  GtkWidget *scene_view;
  GtkLabel *advice_label;
  GtkGrid *keypad;
  GtkDropDown *columns, *rows;
};

G_DEFINE_FINAL_TYPE (TcEditorPage, tc_editor_page, TC_TYPE_SUBPAGE)

static const TcBoard *
get_board (TcEditorPage *self)
{
  return tc_editor_scene_get_board (self->scene);
}

static GCancellable *
renew_cancellable (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  *cancellable = g_cancellable_new ();
  return *cancellable;
}

static void
announce_advice_cb (gpointer data)
{
  TcEditorPage *self = data;

  self->announcement_source = 0;
  tc_scene_announce (TC_SCENE (self->scene), gtk_label_get_label (self->advice_label));
}

static void
show_advice (TcEditorPage *self, const char *text)
{
  gtk_label_set_label (self->advice_label, text);
  self->announcement_source = g_timeout_add_once (ANNOUNCEMENT_DELAY_MS, announce_advice_cb, self);
}

static void
evaluated_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TcEditorPage *self = data;
  g_autoptr (GError) error = NULL;
  TcMoveEvaluation evaluation;

  if (tc_board_evaluate_finish (result, &evaluation, &error))
    {
      const TcAdvice advice = tc_advice_compute (get_board (self), &evaluation);
      g_autofree char *sentence = tc_advice_describe (&advice);

      show_advice (self, sentence);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_advice (self, error->message);
}

static void
edited_cb (TcEditorPage *self)
{
  GCancellable *cancellable = renew_cancellable (&self->advice_cancellable);
  const TcBoard *board = get_board (self);
  g_autoptr (GError) error = NULL;
  const gboolean is_valid = tc_board_check_tiles (board, &error);

  g_clear_handle_id (&self->announcement_source, g_source_remove);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.play",
                                 is_valid && tc_board_can_move (board));
  if (tc_board_get_top_rank (board) == 0)
    show_advice (self,
                 _ ("Type the tiles row by row, or click them below.\nType 0 for an empty cell."));
  else if (!is_valid)
    show_advice (self, error->message);
  else
    tc_board_evaluate_async (board, cancellable, evaluated_cb, self);
}

static void
play_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TcEditorPage *self = TC_EDITOR_PAGE (widget);

  tc_game_controller_start_copy (
      self->controller,
      tc_game_new_from_position (&(TcPosition){ *get_board (self) }, g_random_int ()));
  tc_widget_close_subpages (widget);
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TcGame) game = tc_clipboard_import_finish (result, NULL, &error);

  if (game != NULL)
    {
      tc_editor_scene_set_board (TC_EDITOR_PAGE (self)->scene, tc_game_get_board (game));
      tc_widget_show_toast (self, _ ("Position pasted"));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tc_widget_show_error (self, _ ("Could not paste"), error);
}

static void
paste_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  tc_clipboard_import_async (gtk_widget_get_clipboard (widget),
                             renew_cancellable (&TC_EDITOR_PAGE (widget)->paste_cancellable),
                             pasted_cb, widget);
}

static void
copy_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *text = tc_board_to_string (get_board (TC_EDITOR_PAGE (widget)));

  tc_widget_copy_text (widget, text, _ ("Position copied"));
}

static void
draw_key_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer rank)
{
  TcEditorPage *self =
      TC_EDITOR_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (area), TC_TYPE_EDITOR_PAGE));
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  const TcRect square = tc_rect_fit ((TcRect){ 0, 0, width, height }, 1, 1);
  guint palette;

  g_object_get (self->scene, "palette", &palette, NULL);
  tc_tile_renderer_set_style (self->tile_renderer, palette, viewport.theme);
  tc_tile_renderer_draw (self->tile_renderer, cr, GPOINTER_TO_UINT (rank), square);
}

static GtkWidget *
create_key (guint rank)
{
  g_autofree char *name =
      rank == 0 ? g_strdup (_ ("Empty Cell")) : tc_format_count (tc_rank_get_value (rank));
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 28, "content-height", 40,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", area, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "tooltip-text", name, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_key_cb, GUINT_TO_POINTER (rank),
                                  NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", rank);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "scene.enter-tile");
  return button;
}

/* A drop-down's index counts from the smallest side. */
static gboolean
convert_side_to_index (GBinding *binding, const GValue *side, GValue *index, gpointer data)
{
  g_value_set_uint (index, g_value_get_uint (side) - TC_BOARD_MIN_SIDE);
  return TRUE;
}

static gboolean
convert_index_to_side (GBinding *binding, const GValue *index, GValue *side, gpointer data)
{
  g_value_set_uint (side, g_value_get_uint (index) + TC_BOARD_MIN_SIDE);
  return g_value_get_uint (index) != GTK_INVALID_LIST_POSITION;
}

static void
bind_side (TcEditorPage *self, const char *property, GtkDropDown *drop_down)
{
  g_object_bind_property_full (self->scene, property, drop_down, "selected",
                               G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL,
                               convert_side_to_index, convert_index_to_side, NULL, NULL);
  g_signal_connect (drop_down, "notify::selected", G_CALLBACK (tc_drop_down_selected_cb), NULL);
}

static void
tc_editor_page_dispose (GObject *object)
{
  TcEditorPage *self = TC_EDITOR_PAGE (object);

  g_clear_handle_id (&self->announcement_source, g_source_remove);
  g_cancellable_cancel (self->advice_cancellable);
  g_cancellable_cancel (self->paste_cancellable);
  G_OBJECT_CLASS (tc_editor_page_parent_class)->dispose (object);
}

static void
tc_editor_page_finalize (GObject *object)
{
  TcEditorPage *self = TC_EDITOR_PAGE (object);

  g_clear_object (&self->advice_cancellable);
  g_clear_object (&self->paste_cancellable);
  g_object_unref (self->controller);
  g_object_unref (self->scene);
  tc_tile_renderer_free (self->tile_renderer);
  G_OBJECT_CLASS (tc_editor_page_parent_class)->finalize (object);
}

static void
tc_editor_page_class_init (TcEditorPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tc_editor_page_dispose;
  object_class->finalize = tc_editor_page_finalize;

  gtk_widget_class_install_action (widget_class, "editor.copy", NULL, copy_cb);
  gtk_widget_class_install_action (widget_class, "editor.paste", NULL, paste_cb);
  gtk_widget_class_install_action (widget_class, "editor.play", NULL, play_cb);

  g_type_ensure (TC_TYPE_SCENE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcEditorPage, scene_view);
  gtk_widget_class_bind_template_child (widget_class, TcEditorPage, advice_label);
  gtk_widget_class_bind_template_child (widget_class, TcEditorPage, keypad);
  gtk_widget_class_bind_template_child (widget_class, TcEditorPage, columns);
  gtk_widget_class_bind_template_child (widget_class, TcEditorPage, rows);
}

static void
tc_editor_page_init (TcEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tile_renderer = tc_tile_renderer_new ();
  for (int rank = 0; rank < KEYPAD_RANK_COUNT; rank++)
    gtk_grid_attach (self->keypad, create_key (rank), rank % KEYPAD_COLUMN_COUNT,
                     rank / KEYPAD_COLUMN_COUNT, 1, 1);
}

GtkWidget *
tc_editor_page_new (TcGameController *controller, TcEditorScene *scene)
{
  TcEditorPage *self;

  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (controller) && TC_IS_EDITOR_SCENE (scene), NULL);

  self = g_object_new (TC_TYPE_EDITOR_PAGE, NULL);
  self->controller = g_object_ref (controller);
  self->scene = g_object_ref (scene);
  g_object_set (self->scene_view, "scene", scene, NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene",
                                  tc_scene_get_actions (TC_SCENE (scene)));

  bind_side (self, "column-count", self->columns);
  bind_side (self, "row-count", self->rows);
  g_signal_connect_object (scene, "edited", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
  edited_cb (self);
  return GTK_WIDGET (self);
}
