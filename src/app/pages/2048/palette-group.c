#include "app/pages/2048/palette-group.h"

#include <glib/gi18n.h>

#include "app/scene-view/desktop-style.h"
#include "scenes/2048/board-paint.h"
#include "scenes/scene.h"

/* A preview is a board of the tiles from 2 to 2048, and an empty cell. */
#define PREVIEW_COLUMNS 6
#define PREVIEW_ROWS 2
#define PREVIEW_WIDTH 162
#define PREVIEW_HEIGHT 56

struct _TcPaletteGroup
{
  AdwPreferencesGroup parent_instance;
  GtkCheckButton *buttons[TC_N_PALETTES]; /* by TcPalette */
};

typedef enum
{
  PROP_SELECTED = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcPaletteGroup, tc_palette_group, ADW_TYPE_PREFERENCES_GROUP)

static void
draw_preview_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer palette)
{
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  TcBoard board = { { PREVIEW_COLUMNS, PREVIEW_ROWS } };
  const TcBoardLayout layout =
      tc_board_layout_new (board.size, (TcRect){ 0, 0, width, height }, viewport.scale);
  g_autoptr (TcTileRenderer) tiles = tc_tile_renderer_new ();

  for (guint cell = 0; cell + 1 < tc_size_get_cell_count (board.size); cell++)
    board.cells[cell] = cell + 1;
  tc_tile_renderer_set_style (tiles, GPOINTER_TO_UINT (palette), viewport.theme);
  tc_board_paint (cr, &layout, tiles, &board, 1);
}

static void
toggled_cb (TcPaletteGroup *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    g_object_notify (G_OBJECT (self), "selected");
}

static void
add_palette_row (TcPaletteGroup *self, TcPalette palette, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "active",
                                    palette == TC_PALETTE_DEFAULT, "group",
                                    self->buttons[TC_PALETTE_DEFAULT], NULL);
  GtkWidget *preview =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height",
                    PREVIEW_HEIGHT, "margin-top", 8, "margin-bottom", 8, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", name, "activatable-widget", button, NULL);

  self->buttons[palette] = GTK_CHECK_BUTTON (button);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (preview), draw_preview_cb,
                                  GUINT_TO_POINTER (palette), NULL);

  adw_action_row_add_prefix (row, button);
  adw_action_row_add_suffix (row, preview);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
}

static TcPalette
get_selected (TcPaletteGroup *self)
{
  for (TcPalette palette = 0; palette < TC_N_PALETTES; palette++)
    if (gtk_check_button_get_active (self->buttons[palette]))
      return palette;
  return TC_PALETTE_DEFAULT;
}

static void
tc_palette_group_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SELECTED)
    g_value_set_uint (value, get_selected (TC_PALETTE_GROUP (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_palette_group_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SELECTED)
    gtk_check_button_set_active (TC_PALETTE_GROUP (object)->buttons[g_value_get_uint (value)],
                                 TRUE);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_palette_group_class_init (TcPaletteGroupClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_palette_group_get_property;
  object_class->set_property = tc_palette_group_set_property;
  g_object_class_install_property (object_class, PROP_SELECTED,
                                   g_param_spec_uint ("selected", NULL, NULL, 0, TC_N_PALETTES - 1,
                                                      TC_PALETTE_DEFAULT,
                                                      TC_PARAM_WRITE | G_PARAM_EXPLICIT_NOTIFY));
}

static void
tc_palette_group_init (TcPaletteGroup *self)
{
  /* The default comes first: the other buttons join its group. */
  add_palette_row (self, TC_PALETTE_SUNRISE, C_ ("palette", "Sunrise"));
  add_palette_row (self, TC_PALETTE_ORCHID, C_ ("palette", "Orchid"));
  add_palette_row (self, TC_PALETTE_EMBER, C_ ("palette", "Ember"));
  add_palette_row (self, TC_PALETTE_COLOR_BLIND, C_ ("palette", "Color-Blind Safe"));
}
