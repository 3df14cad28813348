#include "scenes/2048/board-scene.h"

#include "paint/shapes.h"
#include "scenes/2048/board-paint.h"
#include "scenes/2048/board-speech.h"
#include "scenes/2048/hint-paint.h"
#include "scenes/2048/power-ups/power-up-text.h"

#define MARGIN 12
#define NO_CELL (-1)

/* Stored in the settings as numbers. */
typedef enum
{
  SPEED_OFF,
  SPEED_SLOW,
  SPEED_NORMAL,
  SPEED_FAST,
} Speed;

typedef enum
{
  ANIMATION_NONE,
  ANIMATION_GROW,
  ANIMATION_MOVE,
  ANIMATION_UNDO,
} Animation;

typedef struct
{
  TcPalette palette;
  Speed speed;
  TcBoard board;
  TcBoardLayout layout;
  TcTileRenderer *tiles;
  Animation animation;
  TcMoveAnimation motion;
  double time; /* in the animation, from 0 to TC_MOVE_MS */
  TcAdvice advice;
  int read_cell; /* the cell last read aloud */
} TcBoardScenePrivate;

typedef enum
{
  PROP_PALETTE = 1,
  PROP_ANIMATION_SPEED,
} Property;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TcBoardScene, tc_board_scene, TC_TYPE_SCENE)

static TcBoardScenePrivate *
get_private (gpointer self)
{
  return tc_board_scene_get_instance_private (self);
}

static void
update_layout (TcScene *scene)
{
  TcBoardScenePrivate *priv = get_private (scene);
  const TcViewport *viewport = tc_scene_get_viewport (scene);
  const TcRect area = tc_rect_inset ((TcRect){ 0, 0, viewport->width, viewport->height }, MARGIN);

  priv->layout = tc_board_layout_new (priv->board.size, area, viewport->scale);
  tc_tile_renderer_set_style (priv->tiles, priv->palette, viewport->theme);
}

const TcBoardLayout *
tc_board_scene_get_layout (TcBoardScene *self)
{
  return &get_private (self)->layout;
}

gboolean
tc_board_scene_is_animated (TcBoardScene *self)
{
  return tc_scene_get_viewport (TC_SCENE (self))->animations
         && get_private (self)->speed != SPEED_OFF;
}

static void
show (TcBoardScene *self, const TcBoard *board, Animation animation)
{
  TcBoardScenePrivate *priv = get_private (self);

  if (!tc_size_equal (board->size, priv->board.size))
    priv->read_cell = NO_CELL;
  priv->board = *board;
  priv->animation = tc_board_scene_is_animated (self) ? animation : ANIMATION_NONE;
  priv->time = 0;
  priv->advice.can_move = FALSE;
  update_layout (TC_SCENE (self));
  tc_scene_queue_frame (TC_SCENE (self));
}

void
tc_board_scene_show (TcBoardScene *self, const TcBoard *board, TcEntrance entrance)
{
  show (self, board, entrance == TC_ENTRANCE_GROW ? ANIMATION_GROW : ANIMATION_NONE);
}

/* Animates the move at `index`. An undo power-up is the move that it takes back, reversed. */
static void
animate_move (TcBoardScene *self, const TcGame *game, guint index, gboolean reversed)
{
  TcBoardScenePrivate *priv = get_private (self);
  const TcMoveKind kind = tc_game_get_move (game, index).kind;
  Animation animation = reversed != (kind == TC_MOVE_UNDO) ? ANIMATION_UNDO : ANIMATION_MOVE;

  if (kind == TC_MOVE_UNDO)
    index = tc_game_find_undone_move (game, index);
  if (kind == TC_MOVE_RESIGN)
    animation = ANIMATION_NONE;

  tc_move_animation_init (&priv->motion,
                          animation == ANIMATION_MOVE ? &priv->board : tc_game_get_board (game),
                          tc_game_get_move (game, index));
  show (self, tc_game_get_board (game), animation);
}

char *
tc_board_scene_show_move (TcBoardScene *self, const TcGame *game)
{
  const guint index = tc_game_get_cursor (game) - 1;

  animate_move (self, game, index, FALSE);
  if (tc_game_get_mode (game) == TC_MODE_POWER_UPS)
    return tc_power_ups_describe_move (game, index);
  return tc_move_describe (tc_game_get_size (game), tc_game_get_move (game, index),
                           &get_private (self)->motion.slide);
}

void
tc_board_scene_show_undo (TcBoardScene *self, const TcGame *game)
{
  animate_move (self, game, tc_game_get_cursor (game), TRUE);
}

void
tc_board_scene_show_advice (TcBoardScene *self, const TcAdvice *advice)
{
  get_private (self)->advice = *advice;
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
draw_read_cell_cb (gconstpointer data, cairo_t *cr)
{
  const TcBoardScenePrivate *priv = data;
  const TcRect cell = tc_board_layout_get_cell (&priv->layout, priv->read_cell);

  tc_path_rounded_rectangle (cr, cell, priv->layout.gap);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, priv->layout.gap * 1.6);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, priv->layout.gap * 0.8);
  cairo_stroke (cr);
}

static void
tc_board_scene_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcBoardScenePrivate *priv = get_private (scene);
  const TcBoardLayout *layout = &priv->layout;

  switch (priv->animation)
    {
    case ANIMATION_NONE:
      tc_display_list_add_board (list, layout, priv->tiles, &priv->board, 1);
      break;
    case ANIMATION_GROW:
      tc_display_list_add_board (list, layout, priv->tiles, &priv->board, priv->time / TC_MOVE_MS);
      break;
    case ANIMATION_MOVE:
      tc_display_list_add_move (list, layout, priv->tiles, &priv->motion, priv->time);
      tc_display_list_add_points (list, layout, &priv->motion.slide, priv->time);
      break;
    case ANIMATION_UNDO:
      tc_display_list_add_move (list, layout, priv->tiles, &priv->motion,
                                TC_MOVE_MS * (1 - tc_ease_out (priv->time / TC_MOVE_MS)));
      break;
    }

  if (priv->advice.can_move)
    tc_display_list_add_advice (list, layout, &priv->advice);
  if (priv->read_cell != NO_CELL)
    {
      const TcRect cell = tc_board_layout_get_cell (layout, priv->read_cell);

      tc_display_list_add (
          list, &(TcDisplayItem){ draw_read_cell_cb, priv, tc_rect_inset (cell, -layout->gap) });
    }
}

static gboolean
tc_board_scene_advance (TcScene *scene, gint64 microseconds)
{
  static const double rates[] = { [SPEED_SLOW] = 0.5, [SPEED_NORMAL] = 1, [SPEED_FAST] = 2 };
  TcBoardScenePrivate *priv = get_private (scene);

  priv->time += microseconds / 1000.0 * rates[priv->speed];
  if (priv->time >= TC_MOVE_MS || !tc_board_scene_is_animated (TC_BOARD_SCENE (scene)))
    priv->animation = ANIMATION_NONE;
  return priv->animation != ANIMATION_NONE;
}

/* Takes the keys that read the board. */
static gboolean
tc_board_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  TcBoardScenePrivate *priv = get_private (scene);
  g_autofree char *announcement = NULL;

  if (event->type != TC_EVENT_KEY_PRESS)
    return FALSE;

  if (event->key == TC_KEY_DIRECTION && event->shift && event->character == 0)
    {
      priv->read_cell =
          priv->read_cell == NO_CELL
              ? 0
              : tc_size_get_adjacent_cell (priv->board.size, priv->read_cell, event->direction);
      announcement = tc_board_describe_cell (&priv->board, priv->read_cell);
      tc_scene_queue_frame (scene);
    }
  else if (event->key == TC_KEY_OTHER && event->character == 'b')
    announcement = tc_board_describe (&priv->board);
  else if (event->key != TC_KEY_OTHER && priv->read_cell != NO_CELL)
    {
      priv->read_cell = NO_CELL;
      tc_scene_queue_frame (scene);
    }

  if (announcement != NULL)
    tc_scene_announce (scene, announcement);
  return announcement != NULL;
}

static void
tc_board_scene_get_grid (TcScene *scene, guint *columns, guint *rows)
{
  *columns = get_private (scene)->board.size.columns;
  *rows = get_private (scene)->board.size.rows;
}

static char *
tc_board_scene_describe_cell (TcScene *scene, guint column, guint row, TcRect *area)
{
  TcBoardScenePrivate *priv = get_private (scene);
  const guint cell = row * priv->board.size.columns + column;

  *area = tc_board_layout_get_cell (&priv->layout, cell);
  return tc_board_describe_cell (&priv->board, cell);
}

static void
tc_board_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcBoardScenePrivate *priv = get_private (object);

  g_value_set_uint (value, id == PROP_PALETTE ? priv->palette : priv->speed);
}

static void
tc_board_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PALETTE)
    get_private (object)->palette = g_value_get_uint (value);
  else
    get_private (object)->speed = g_value_get_uint (value);
  update_layout (TC_SCENE (object));
  tc_scene_queue_frame (TC_SCENE (object));
}

static void
tc_board_scene_finalize (GObject *object)
{
  tc_tile_renderer_free (get_private (object)->tiles);
  G_OBJECT_CLASS (tc_board_scene_parent_class)->finalize (object);
}

static void
tc_board_scene_class_init (TcBoardSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_board_scene_get_property;
  object_class->set_property = tc_board_scene_set_property;
  object_class->finalize = tc_board_scene_finalize;
  scene_class->build_display_list = tc_board_scene_build_display_list;
  scene_class->advance = tc_board_scene_advance;
  scene_class->handle_event = tc_board_scene_handle_event;
  scene_class->viewport_changed = update_layout;
  scene_class->get_grid = tc_board_scene_get_grid;
  scene_class->describe_cell = tc_board_scene_describe_cell;

  g_object_class_install_property (object_class, PROP_PALETTE,
                                   g_param_spec_uint ("palette", NULL, NULL, 0, TC_N_PALETTES - 1,
                                                      TC_PALETTE_DEFAULT, TC_PARAM_WRITE));
  g_object_class_install_property (object_class, PROP_ANIMATION_SPEED,
                                   g_param_spec_uint ("animation-speed", NULL, NULL, SPEED_OFF,
                                                      SPEED_FAST, SPEED_NORMAL, TC_PARAM_WRITE));
}

static void
tc_board_scene_init (TcBoardScene *self)
{
  TcBoardScenePrivate *priv = get_private (self);

  priv->palette = TC_PALETTE_DEFAULT;
  priv->speed = SPEED_NORMAL;
  priv->board.size = (TcSize){ 4, 4 };
  priv->tiles = tc_tile_renderer_new ();
  priv->read_cell = NO_CELL;
  update_layout (TC_SCENE (self));
}
