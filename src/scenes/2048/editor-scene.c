#include "scenes/2048/editor-scene.h"

#include <math.h>

#include "model/import/board-editor.h"
#include "paint/shapes.h"
#include "scenes/2048/board-speech.h"

/* Clicks double a tile up to this, and then empty its cell. */
#define MAX_CLICKED_RANK 17

#define BACKSPACE '\b'
#define DELETE '\x7f'

struct _TcEditorScene
{
  TcBoardScene parent_instance;
  TcBoardEditor *editor;
  TcBoard shown_board;
};

typedef enum
{
  PROP_COLUMN_COUNT = 1,
  PROP_ROW_COUNT,
} Property;

static GParamSpec *properties[PROP_ROW_COUNT + 1];
static guint edited_signal;

G_DEFINE_FINAL_TYPE (TcEditorScene, tc_editor_scene, TC_TYPE_BOARD_SCENE)

const TcBoard *
tc_editor_scene_get_board (TcEditorScene *self)
{
  g_return_val_if_fail (TC_IS_EDITOR_SCENE (self), NULL);

  return tc_board_editor_get_board (self->editor);
}

static gboolean
is_board_empty (const TcBoard *board)
{
  return tc_board_count_empty (board) == tc_size_get_cell_count (board->size);
}

static void
update (TcEditorScene *self)
{
  TcScene *scene = TC_SCENE (self);
  const TcBoard old_board = self->shown_board, *board = tc_editor_scene_get_board (self);
  g_autofree char *description = tc_board_describe (board);

  self->shown_board = *board;
  tc_board_scene_show (TC_BOARD_SCENE (self), board, TC_ENTRANCE_CUT);
  tc_scene_set_description (scene, description);
  tc_scene_enable_action (scene, "undo", tc_board_editor_can_undo (self->editor));
  tc_scene_enable_action (scene, "redo", tc_board_editor_can_redo (self->editor));
  tc_scene_enable_action (scene, "clear", !is_board_empty (board));

  if (board->size.columns != old_board.size.columns)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COLUMN_COUNT]);
  if (board->size.rows != old_board.size.rows)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ROW_COUNT]);
  if (!tc_board_equal (board, &old_board))
    g_signal_emit (self, edited_signal, 0);
}

/* Says the last cell that changed or, if none did, the cell at the cursor. */
static void
update_and_announce (TcEditorScene *self)
{
  const TcBoard *board = tc_editor_scene_get_board (self);
  guint announced_cell = tc_board_editor_get_cursor (self->editor);
  g_autofree char *announcement = NULL;

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    if (board->cells[cell] != self->shown_board.cells[cell])
      announced_cell = cell;
  announcement = tc_board_describe_cell (board, announced_cell);

  update (self);
  tc_scene_announce (TC_SCENE (self), announcement);
}

void
tc_editor_scene_set_board (TcEditorScene *self, const TcBoard *board)
{
  g_return_if_fail (TC_IS_EDITOR_SCENE (self));

  tc_board_editor_set_board (self->editor, board);
  update (self);
}

static void
move_cursor (TcEditorScene *self, TcDirection direction)
{
  const TcSize size = tc_editor_scene_get_board (self)->size;
  const int cursor = (int) tc_board_editor_get_cursor (self->editor);
  const int target =
      cursor + tc_direction_get_dx (direction) + tc_direction_get_dy (direction) * size.columns;

  tc_board_editor_set_cursor (
      self->editor, target >= 0 && target < (int) tc_size_get_cell_count (size) ? target : cursor);
}

/* A character comes before a direction, because the keypad's digits are both. */
static gboolean
handle_key (TcEditorScene *self, const TcEvent *event)
{
  const char character = event->character < 0x80 ? (char) event->character : '\0';

  if (g_ascii_isdigit (character))
    tc_board_editor_type_digit (self->editor, character);
  else if (character == '.' || character == '-')
    tc_board_editor_enter_tile (self->editor, 0);
  else if (character == ' ' || character == ',')
    tc_board_editor_commit_digits (self->editor);
  else if (character == '/' || event->key == TC_KEY_ACTIVATE)
    tc_board_editor_end_row (self->editor);
  else if (character == BACKSPACE)
    tc_board_editor_delete_backward (self->editor);
  else if (character == DELETE)
    tc_board_editor_replace_tile (self->editor, 0);
  else if (event->key == TC_KEY_DIRECTION)
    move_cursor (self, event->direction);
  else if (event->key == TC_KEY_HOME)
    tc_board_editor_set_cursor (self->editor, 0);
  else if (event->key == TC_KEY_END)
    tc_board_editor_set_cursor (self->editor, tc_size_get_cell_count (self->shown_board.size) - 1);
  else
    return FALSE;
  return TRUE;
}

static gboolean
handle_click (TcEditorScene *self, double x, double y)
{
  const TcBoardLayout *layout = tc_board_scene_get_layout (TC_BOARD_SCENE (self));
  const double pitch = layout->cell + layout->gap;
  const double column = floor ((x - layout->board.x - layout->gap / 2) / pitch);
  const double row = floor ((y - layout->board.y - layout->gap / 2) / pitch);
  guint cell, rank;

  if (column < 0 || column >= layout->size.columns || row < 0 || row >= layout->size.rows)
    return FALSE;

  cell = (guint) (row * layout->size.columns + column);
  rank = self->shown_board.cells[cell];
  if (cell == tc_board_editor_get_cursor (self->editor))
    tc_board_editor_replace_tile (self->editor, rank < MAX_CLICKED_RANK ? rank + 1 : 0);
  else
    tc_board_editor_set_cursor (self->editor, cell);
  return TRUE;
}

static gboolean
tc_editor_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  TcEditorScene *self = TC_EDITOR_SCENE (scene);

  if ((event->type == TC_EVENT_KEY_PRESS && handle_key (self, event))
      || (event->type == TC_EVENT_CLICK && handle_click (self, event->x, event->y)))
    {
      update_and_announce (self);
      return TRUE;
    }
  return TC_SCENE_CLASS (tc_editor_scene_parent_class)->handle_event (scene, event);
}

static TcRect
get_cursor_rect (TcEditorScene *self)
{
  return tc_board_layout_get_cell (tc_board_scene_get_layout (TC_BOARD_SCENE (self)),
                                   tc_board_editor_get_cursor (self->editor));
}

static double
get_cursor_line_width (TcEditorScene *self)
{
  return MAX (tc_board_scene_get_layout (TC_BOARD_SCENE (self))->gap * 0.7, 3);
}

static gboolean
is_cursor_cell_empty (TcEditorScene *self)
{
  return self->shown_board.cells[tc_board_editor_get_cursor (self->editor)] == 0;
}

/* The light outline shows against any palette, whatever the accent color. */
static void
draw_cursor_cb (gconstpointer data, cairo_t *cr)
{
  TcEditorScene *self = (TcEditorScene *) data;
  const double width = get_cursor_line_width (self);
  const TcColor accent = tc_scene_get_viewport (TC_SCENE (self))->theme->accent;

  tc_path_rounded_rectangle (
      cr, get_cursor_rect (self),
      tc_board_layout_get_radius (tc_board_scene_get_layout (TC_BOARD_SCENE (self))));
  tc_set_color (cr, tc_color_fade (accent, is_cursor_cell_empty (self) ? 0.25 : 0));
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, width + 3);
  cairo_stroke_preserve (cr);
  tc_set_color (cr, accent);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
tc_editor_scene_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcEditorScene *self = TC_EDITOR_SCENE (scene);

  TC_SCENE_CLASS (tc_editor_scene_parent_class)->build_display_list (scene, list);
  tc_display_list_add (list, &(TcDisplayItem){ draw_cursor_cb, self,
                                               tc_rect_inset (get_cursor_rect (self),
                                                              -get_cursor_line_width (self) - 1),
                                               TC_REVISION (is_cursor_cell_empty (self)) });
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_board_editor_undo (TC_EDITOR_SCENE (self)->editor);
  update_and_announce (self);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_board_editor_redo (TC_EDITOR_SCENE (self)->editor);
  update_and_announce (self);
}

static void
clear_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_editor_scene_set_board (self, &(TcBoard){ tc_editor_scene_get_board (self)->size });
}

static void
enter_tile_cb (GSimpleAction *action, GVariant *rank, gpointer self)
{
  tc_board_editor_enter_tile (TC_EDITOR_SCENE (self)->editor, g_variant_get_uint32 (rank));
  update_and_announce (self);
}

static void
tc_editor_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const TcSize size = tc_editor_scene_get_board (TC_EDITOR_SCENE (object))->size;

  switch ((Property) id)
    {
    case PROP_COLUMN_COUNT:
      g_value_set_uint (value, size.columns);
      break;
    case PROP_ROW_COUNT:
      g_value_set_uint (value, size.rows);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_editor_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcEditorScene *self = TC_EDITOR_SCENE (object);
  TcSize size = tc_editor_scene_get_board (self)->size;

  switch ((Property) id)
    {
    case PROP_COLUMN_COUNT:
      size.columns = g_value_get_uint (value);
      break;
    case PROP_ROW_COUNT:
      size.rows = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  if (!tc_size_equal (size, tc_editor_scene_get_board (self)->size))
    {
      tc_board_editor_resize (self->editor, size);
      update (self);
    }
}

static void
tc_editor_scene_finalize (GObject *object)
{
  g_clear_pointer (&TC_EDITOR_SCENE (object)->editor, tc_board_editor_free);
  G_OBJECT_CLASS (tc_editor_scene_parent_class)->finalize (object);
}

static void
tc_editor_scene_class_init (TcEditorSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_editor_scene_get_property;
  object_class->set_property = tc_editor_scene_set_property;
  object_class->finalize = tc_editor_scene_finalize;
  scene_class->build_display_list = tc_editor_scene_build_display_list;
  scene_class->handle_event = tc_editor_scene_handle_event;

  properties[PROP_COLUMN_COUNT] =
      g_param_spec_uint ("column-count", NULL, NULL, TC_BOARD_MIN_SIDE, TC_BOARD_MAX_SIDE, 4,
                         TC_PARAM_WRITE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_ROW_COUNT] =
      g_param_spec_uint ("row-count", NULL, NULL, TC_BOARD_MIN_SIDE, TC_BOARD_MAX_SIDE, 4,
                         TC_PARAM_WRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  edited_signal = g_signal_new ("edited", TC_TYPE_EDITOR_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
tc_editor_scene_init (TcEditorScene *self)
{
  static const GActionEntry actions[] = {
    { "clear", clear_cb },
    { "enter-tile", enter_tile_cb, "u" },
    { "redo", redo_cb },
    { "undo", undo_cb },
  };

  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
}

TcEditorScene *
tc_editor_scene_new (TcSize size)
{
  TcEditorScene *self;

  g_return_val_if_fail (tc_size_is_valid (size.columns, size.rows), NULL);

  self = g_object_new (TC_TYPE_EDITOR_SCENE, NULL);
  self->editor = tc_board_editor_new (size);
  update (self);
  return self;
}
