#include "scenes/2048/power-ups/power-up-input.h"

#include <glib/gi18n.h>
#include <math.h>

#include "scenes/2048/board-speech.h"
#include "scenes/2048/power-ups/choice-paint.h"

struct _TcPowerUpInput
{
  GObject parent_instance;
  TcBoardScene *scene;
  TcGameController *controller; /* the scene's */
  TcTileChoice choice;
  const char *prompt;
  double pointer_x, pointer_y; /* NAN before the first motion */
};

typedef enum
{
  PROP_PROMPT = 1,
} Property;

static GParamSpec *properties[PROP_PROMPT + 1];

static const char *const action_names[] = {
  [TC_MOVE_UNDO] = "use-undo",
  [TC_MOVE_SWAP] = "use-swap",
  [TC_MOVE_REMOVE] = "use-removal",
  [TC_MOVE_RESIGN] = "give-up",
};

G_DEFINE_FINAL_TYPE (TcPowerUpInput, tc_power_up_input, G_TYPE_OBJECT)

static const TcPosition *
get_position (TcPowerUpInput *self)
{
  return tc_game_get_position (tc_game_controller_get_game (self->controller));
}

static const TcBoard *
get_board (TcPowerUpInput *self)
{
  return &get_position (self)->board;
}

static gboolean
is_choosing (TcPowerUpInput *self)
{
  return self->choice.move.kind != TC_MOVE_SLIDE;
}

static void
announce (TcPowerUpInput *self, const char *text)
{
  tc_scene_announce (TC_SCENE (self->scene), text);
}

static void
announce_cursor (TcPowerUpInput *self)
{
  g_autofree char *cell = tc_board_describe_cell (get_board (self), self->choice.cursor);

  announce (self, cell);
}

static void
set_prompt (TcPowerUpInput *self, const char *prompt)
{
  self->prompt = prompt;
  tc_scene_enable_action (TC_SCENE (self->scene), "choose-tile", is_choosing (self));
  tc_scene_enable_action (TC_SCENE (self->scene), "cancel-choice", is_choosing (self));
  tc_scene_queue_frame (TC_SCENE (self->scene));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROMPT]);
  if (prompt != NULL)
    announce (self, prompt);
}

static void
prompt_for_next_tile (TcPowerUpInput *self)
{
  if (self->choice.move.kind == TC_MOVE_REMOVE)
    set_prompt (self, _ ("Choose a tile to remove all of its value"));
  else
    set_prompt (self, self->choice.chosen_count == 0 ? _ ("Choose the first tile to swap")
                                                     : _ ("Choose the tile to swap it with"));
}

static void
end_choice (TcPowerUpInput *self)
{
  self->choice = (TcTileChoice){ 0 };
  set_prompt (self, NULL);
}

static void
cancel_choice (TcPowerUpInput *self)
{
  end_choice (self);
  announce (self, _ ("Canceled"));
}

static void
begin_choice (TcPowerUpInput *self, TcMoveKind kind)
{
  /* Stops autoplay, and takes the card of a win off the board. */
  tc_game_controller_keep_going (self->controller);

  self->choice = (TcTileChoice){ .move.kind = kind };
  while (get_board (self)->cells[self->choice.cursor] == 0)
    self->choice.cursor++;
  prompt_for_next_tile (self);
  announce (self, _ ("The arrow keys move, Enter chooses and Escape cancels."));
  announce_cursor (self);
}

/* Choosing the first tile of a swap again deselects it. */
static void
choose_tile (TcPowerUpInput *self)
{
  TcTileChoice *choice = &self->choice;
  const guint8 *ranks = get_board (self)->cells;

  if (ranks[choice->cursor] == 0)
    {
      announce_cursor (self);
      return;
    }

  if (choice->chosen_count > 0 && choice->cursor == choice->move.cells[0])
    choice->chosen_count = 0;
  else if (choice->chosen_count > 0 && ranks[choice->cursor] == ranks[choice->move.cells[0]])
    {
      set_prompt (self, _ ("Choose a tile with another value"));
      return;
    }
  else
    choice->move.cells[choice->chosen_count++] = choice->cursor;

  if (choice->chosen_count < tc_move_kind_get_cell_count (choice->move.kind))
    prompt_for_next_tile (self);
  else
    tc_game_controller_use_power_up (self->controller, choice->move);
}

/* Asking for the power-up that is being aimed cancels it. */
static void
use_power_up (TcPowerUpInput *self, TcMoveKind kind)
{
  if (kind == self->choice.move.kind)
    cancel_choice (self);
  else if (!tc_position_allows (get_position (self), kind))
    announce (self, _ ("That power-up is not available"));
  else if (tc_move_kind_get_cell_count (kind) > 0)
    begin_choice (self, kind);
  else
    tc_game_controller_use_power_up (self->controller, (TcMove){ .kind = kind });
}

static void
use_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind < G_N_ELEMENTS (action_names); kind++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), action_names[kind]))
      use_power_up (self, kind);
}

static void
choose_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_tile (self);
}

static void
cancel_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  cancel_choice (self);
}

gboolean
tc_power_up_input_move_cursor (TcPowerUpInput *self, TcDirection direction)
{
  g_return_val_if_fail (TC_IS_POWER_UP_INPUT (self), FALSE);

  if (!is_choosing (self))
    return FALSE;

  self->choice.cursor =
      tc_size_get_adjacent_cell (get_board (self)->size, self->choice.cursor, direction);
  tc_scene_queue_frame (TC_SCENE (self->scene));
  announce_cursor (self);
  return TRUE;
}

/* Returns whether the pointer is over a cell. */
static gboolean
move_cursor_to_pointer (TcPowerUpInput *self, const TcEvent *event)
{
  const TcBoardLayout *layout = tc_board_scene_get_layout (self->scene);

  for (guint cell = 0; cell < tc_size_get_cell_count (layout->size); cell++)
    {
      const TcRect area = tc_rect_inset (tc_board_layout_get_cell (layout, cell), -layout->gap / 2);

      if (!tc_rect_contains (area, event->x, event->y))
        continue;
      if (cell != self->choice.cursor)
        tc_scene_queue_frame (TC_SCENE (self->scene));
      self->choice.cursor = cell;
      return TRUE;
    }
  return FALSE;
}

/* Returns whether the pointer has moved. GTK repeats its position after each layout, which must not
 * take the cursor from the keyboard. */
static gboolean
track_pointer (TcPowerUpInput *self, const TcEvent *event)
{
  const gboolean moved = hypot (event->x - self->pointer_x, event->y - self->pointer_y) > 0;

  self->pointer_x = event->x;
  self->pointer_y = event->y;
  return moved;
}

static gboolean
handle_key (TcPowerUpInput *self, const TcEvent *event)
{
  const guint kind = TC_FIRST_POWER_UP + event->character - '1';

  if (event->key == TC_KEY_OTHER && kind >= TC_FIRST_POWER_UP && kind <= TC_LAST_POWER_UP)
    {
      if (!event->is_repeat)
        use_power_up (self, kind);
      return TRUE;
    }
  if (event->key == TC_KEY_DIRECTION)
    return tc_power_up_input_move_cursor (self, event->direction);
  if (!is_choosing (self) || (event->key != TC_KEY_ACTIVATE && event->key != TC_KEY_ESCAPE))
    return FALSE;

  if (event->key == TC_KEY_ESCAPE)
    cancel_choice (self);
  else if (!event->is_repeat)
    choose_tile (self);
  return TRUE;
}

gboolean
tc_power_up_input_handle_event (TcPowerUpInput *self, const TcEvent *event)
{
  g_return_val_if_fail (TC_IS_POWER_UP_INPUT (self), FALSE);

  if (event->type == TC_EVENT_KEY_PRESS)
    return get_position (self)->mode == TC_MODE_POWER_UPS && handle_key (self, event);
  if ((event->type == TC_EVENT_POINTER_MOVE && !track_pointer (self, event)) || !is_choosing (self))
    return FALSE;

  if (event->type == TC_EVENT_POINTER_MOVE)
    move_cursor_to_pointer (self, event);
  else if (event->type == TC_EVENT_CLICK && move_cursor_to_pointer (self, event))
    choose_tile (self);
  else if (event->type == TC_EVENT_CLICK)
    cancel_choice (self);
  return event->type != TC_EVENT_SUSPEND;
}

void
tc_power_up_input_add_items (TcPowerUpInput *self, TcDisplayList *list)
{
  g_return_if_fail (TC_IS_POWER_UP_INPUT (self));

  if (is_choosing (self))
    tc_display_list_add_choice (list, tc_board_scene_get_layout (self->scene), get_board (self),
                                &self->choice);
}

void
tc_power_up_input_update (TcPowerUpInput *self, TcGameController *controller, TcGameChange change)
{
  const TcPosition *position;

  g_return_if_fail (TC_IS_POWER_UP_INPUT (self));

  self->controller = controller;
  position = get_position (self);
  if (change != TC_CHANGE_STATE && is_choosing (self))
    end_choice (self);
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind < G_N_ELEMENTS (action_names); kind++)
    tc_scene_enable_action (TC_SCENE (self->scene), action_names[kind],
                            position->mode == TC_MODE_POWER_UPS
                                && tc_position_allows (position, kind));
}

const char *
tc_power_up_input_get_prompt (TcPowerUpInput *self)
{
  g_return_val_if_fail (TC_IS_POWER_UP_INPUT (self), NULL);

  return self->prompt;
}

static void
tc_power_up_input_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROMPT)
    g_value_set_string (value, TC_POWER_UP_INPUT (object)->prompt);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_power_up_input_class_init (TcPowerUpInputClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_power_up_input_get_property;
  properties[PROP_PROMPT] = g_param_spec_string ("prompt", NULL, NULL, NULL, TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
tc_power_up_input_init (TcPowerUpInput *self)
{
  self->pointer_x = self->pointer_y = NAN;
}

TcPowerUpInput *
tc_power_up_input_new (TcBoardScene *scene)
{
  static const GActionEntry choice_actions[] = { { "cancel-choice", cancel_cb },
                                                 { "choose-tile", choose_cb } };
  TcPowerUpInput *self = g_object_new (TC_TYPE_POWER_UP_INPUT, NULL);
  GActionMap *actions = G_ACTION_MAP (tc_scene_get_actions (TC_SCENE (scene)));

  self->scene = scene;
  g_action_map_add_action_entries (actions, choice_actions, G_N_ELEMENTS (choice_actions), self);
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind < G_N_ELEMENTS (action_names); kind++)
    g_action_map_add_action_entries (actions, &(GActionEntry){ action_names[kind], use_cb }, 1,
                                     self);
  end_choice (self);
  return self;
}
