#include "app/pages/2048/game-row.h"

#include <glib/gi18n.h>

#include "app/scene-view/scene-view.h"
#include "core/settings.h"
#include "core/store/trash.h"
#include "paint/locale-format.h"
#include "paint/text.h"
#include "scenes/2048/board-paint.h"
#include "scenes/2048/game-text.h"
#include "scenes/2048/power-ups/power-up-text.h"

#define THUMBNAIL_SIDE 72

struct _TcGameRow
{
  GtkBox parent_instance;
  TcSummary summary;
  GtkWidget *thumbnail;
  GtkLabel *score, *facts, *status;
};

G_DEFINE_FINAL_TYPE (TcGameRow, tc_game_row, GTK_TYPE_BOX)

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static TcTileRenderer *tiles; /* shared, since every row shows the same few tiles */
  TcGameRow *self = data;
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  const TcBoardLayout layout = tc_board_layout_new (
      self->summary.board.size, (TcRect){ 0, 0, width, height }, viewport.scale);

  if (tiles == NULL)
    tiles = tc_tile_renderer_new ();
  tc_tile_renderer_set_style (tiles, g_settings_get_uint (tc_settings_get ("2048"), "palette"),
                              viewport.theme);
  tc_board_paint (cr, &layout, tiles, &self->summary.board, 1);
}

static void
append_fact (GString *line, gboolean condition, const char *fact)
{
  if (condition)
    g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", fact);
}

static char *
describe_facts (const TcSummary *game)
{
  GString *line = g_string_new (NULL);
  g_autofree char *date = game->info.played != 0 ? tc_format_date (game->info.played) : NULL;
  g_autofree char *size = tc_mode_format_label (game->mode, game->board.size);
  g_autofree char *moves = tc_format_move_count (game->cursor);

  append_fact (line, date != NULL, date);
  append_fact (line, TRUE, size);
  append_fact (line, TRUE, moves);
  return g_string_free (line, FALSE);
}

static char *
describe_expiry (const TcSummary *game)
{
  const gint64 age =
      (g_get_real_time () - (gint64) game->deleted * G_USEC_PER_SEC) / G_TIME_SPAN_DAY;
  const guint days = CLAMP (TC_TRASH_RETENTION_DAYS - age, 1, TC_TRASH_RETENTION_DAYS);

  return g_strdup_printf (ngettext ("Kept for %u more day", "Kept for %u more days", days), days);
}

static char *
describe_status (const TcSummary *game)
{
  const char *const results[TC_N_RESULTS] = {
    [TC_RESULT_WON] = C_ ("game", "Won"),
    [TC_RESULT_LOST] = C_ ("game", "Lost"),
    [TC_RESULT_ABANDONED] = C_ ("game", "Abandoned"),
    [TC_RESULT_UNDECIDED] = C_ ("game", "In progress"),
  };
  const TcAssistFlags flags = game->info.assist_flags;
  GString *line;

  if (game->location == TC_LOCATION_TRASH)
    return describe_expiry (game);
  if (game->info.flags & TC_GAME_UNPLAYED)
    return g_strdup (C_ ("game", "Opened from a file"));

  line = g_string_new (results[tc_summary_get_result (game)]);
  append_fact (line, game->info.daily != 0, _ ("Daily Board"));
  append_fact (line, game->info.flags & TC_GAME_LATE, C_ ("daily board", "Played late"));
  append_fact (line, flags & TC_ASSIST_UNDO, C_ ("game", "Used undo"));
  append_fact (line, flags & TC_ASSIST_HINT, C_ ("game", "Used hints"));
  append_fact (line, flags & TC_ASSIST_POSITION, C_ ("game", "Set position"));
  append_fact (line, flags & TC_ASSIST_REPEAT, C_ ("game", "Seen before"));
  append_fact (line, flags & TC_ASSIST_AUTOPLAY, _ ("Autoplay"));
  return g_string_free (line, FALSE);
}

void
tc_game_row_set_summary (TcGameRow *self, const TcSummary *summary)
{
  g_autofree char *score = tc_format_count (summary->score);
  g_autofree char *facts = describe_facts (summary);
  g_autofree char *status = describe_status (summary);

  self->summary = *summary;
  gtk_label_set_label (self->score, score);
  gtk_label_set_label (self->facts, facts);
  gtk_label_set_label (self->status, status);
  gtk_widget_queue_draw (self->thumbnail);

  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    {
      g_autofree char *name = g_strjoin (", ", score, facts, status, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    }
}

const TcSummary *
tc_game_row_get_summary (TcGameRow *self)
{
  return &self->summary;
}

/* The row's own name has all three lines. */
static GtkLabel *
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "xalign",
                    0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
tc_game_row_class_init (TcGameRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gamerow");
}

static void
tc_game_row_init (TcGameRow *self)
{
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   2, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->summary.board.size = (TcSize){ 4, 4 };
  self->thumbnail =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", THUMBNAIL_SIDE, "content-height", THUMBNAIL_SIDE, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->thumbnail), draw_cb, self, NULL);
  self->score = add_label (lines, "title-3");
  self->facts = add_label (lines, "dim-label");
  self->status = add_label (lines, "caption");

  gtk_box_append (GTK_BOX (self), self->thumbnail);
  gtk_box_append (GTK_BOX (self), lines);
}

GtkWidget *
tc_game_row_new (void)
{
  return g_object_new (TC_TYPE_GAME_ROW, NULL);
}
