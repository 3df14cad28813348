#include "app/pages/2048/coach/finding-row.h"

#include <glib/gi18n.h>

#include "app/scene-view/scene-view.h"
#include "core/settings.h"
#include "scenes/2048/board-paint.h"
#include "scenes/2048/hint-paint.h"

/* Room for the badges, which overhang the board. */
#define BOARD_MARGIN 11

struct _TcFindingRow
{
  GtkListBoxRow parent_instance;
  TcMoment moment;

  GtkDrawingArea *board;
  GtkLabel *title, *sentence;
  GtkWidget *retry_button;
};

G_DEFINE_FINAL_TYPE (TcFindingRow, tc_finding_row, GTK_TYPE_LIST_BOX_ROW)

static void
draw_board_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const TcMoment *moment = &TC_FINDING_ROW (data)->moment;
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  const TcBoardLayout layout = tc_board_layout_new (
      moment->board.size, tc_rect_inset ((TcRect){ 0, 0, width, height }, BOARD_MARGIN),
      viewport.scale);
  g_autoptr (TcTileRenderer) tiles = tc_tile_renderer_new ();
  TcDisplayList list = tc_display_list_new_for_context (cr);

  tc_tile_renderer_set_style (tiles, g_settings_get_uint (tc_settings_get ("2048"), "palette"),
                              viewport.theme);
  tc_display_list_add_board (&list, &layout, tiles, &moment->board, 1);
  tc_display_list_add_advice (&list, &layout, &moment->advice);
}

static void
tc_finding_row_class_init (TcFindingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/finding-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TcFindingRow, board);
  gtk_widget_class_bind_template_child (widget_class, TcFindingRow, title);
  gtk_widget_class_bind_template_child (widget_class, TcFindingRow, sentence);
  gtk_widget_class_bind_template_child (widget_class, TcFindingRow, retry_button);
}

static void
tc_finding_row_init (TcFindingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->board, draw_board_cb, self, NULL);
}

TcFindingRow *
tc_finding_row_new (const TcMoment *moment, const char *title, const char *sentence)
{
  TcFindingRow *self = g_object_new (TC_TYPE_FINDING_ROW, NULL);
  /* Translators: spoken; a title, then a sentence. */
  g_autofree char *name = g_strdup_printf (C_ ("finding", "%s: %s"), title, sentence);

  self->moment = *moment;
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->sentence, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return self;
}

void
tc_finding_row_offer_retry (TcFindingRow *self, const char *action_name)
{
  g_autofree char *name = NULL;

  g_return_if_fail (TC_IS_FINDING_ROW (self));

  name = g_strdup_printf (_ ("Try Again from Move %u"), self->moment.index + 1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->retry_button), "u", self->moment.index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->retry_button), action_name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->retry_button),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->retry_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_visible (self->retry_button, TRUE);
}

guint
tc_finding_row_get_move_index (TcFindingRow *self)
{
  g_return_val_if_fail (TC_IS_FINDING_ROW (self), 0);

  return self->moment.index;
}
