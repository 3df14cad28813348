#include "scenes/2048/game-scene.h"

#include <glib/gi18n.h>

#include "core/store/best-scores.h"
#include "model/2048/board-text.h"
#include "paint/text.h"
#include "scenes/2048/board-clip.h"
#include "scenes/2048/board-speech.h"
#include "scenes/2048/game-text.h"
#include "scenes/2048/outcome.h"
#include "scenes/2048/scoreboard.h"

struct _TcGameScene
{
  TcBoardScene parent_instance;
  TcGameController *controller;
  GSignalGroup *controller_signals;
  TcScoreboard *scoreboard;
  TcPowerUpInput *power_up_input;
  TcOutcome outcome;
  guint64 score;       /* at the last change */
  gboolean card_shown; /* as last notified */
  gboolean show_arrows;
};

typedef enum
{
  PROP_CONTROLLER = 1,
  PROP_SCOREBOARD,
  PROP_CAN_KEEP_GOING,
  PROP_OVER,
  PROP_AUTOPLAYED,
  PROP_CARD_SHOWN,
  PROP_CARD_HAS_BUTTONS,
  PROP_SHOW_ARROWS,
} Property;

static GParamSpec *properties[PROP_SHOW_ARROWS + 1];
static guint celebrate_signal;

static TcClipRange
tc_game_scene_get_default_range (TcClipSource *source)
{
  const TcGame *game = tc_game_controller_get_game (TC_GAME_SCENE (source)->controller);

  return tc_board_clip_get_default_range (tc_game_get_cursor (game), tc_game_get_cursor (game));
}

static TcScene *
tc_game_scene_create_clip (TcClipSource *source, const TcViewport *viewport,
                           const TcClipRange *range)
{
  return tc_board_clip_new (TC_BOARD_SCENE (source),
                            tc_game_controller_get_game (TC_GAME_SCENE (source)->controller),
                            viewport, range);
}

static void
tc_game_scene_clip_source_init (TcClipSourceInterface *iface)
{
  iface->get_default_range = tc_game_scene_get_default_range;
  iface->create_clip = tc_game_scene_create_clip;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TcGameScene, tc_game_scene, TC_TYPE_BOARD_SCENE,
                               G_IMPLEMENT_INTERFACE (TC_TYPE_CLIP_SOURCE,
                                                      tc_game_scene_clip_source_init))

static const TcGame *
get_game (TcGameScene *self)
{
  return tc_game_controller_get_game (self->controller);
}

static gboolean
can_keep_going (TcGameScene *self)
{
  return self->outcome.won && !self->outcome.over;
}

static void
update_description (TcGameScene *self)
{
  const TcSize size = tc_game_get_size (get_game (self));
  const char *outcome = tc_outcome_get_title (&self->outcome);
  g_autofree char *name = tc_size_format_label (size);
  g_autofree char *goal = tc_format_count (tc_rank_get_value (tc_size_get_goal_rank (size)));
  /* Translators: spoken; the first %s is a size such as "4 × 4", the second a tile. */
  g_autofree char *text = g_strdup_printf (
      _ ("A %s board. The goal is %s. The arrow keys slide, B reads the board and the score, and "
         "Control+question mark lists all keys."),
      name, goal);

  tc_scene_set_description (TC_SCENE (self), outcome != NULL ? outcome : text);
}

static void
update_scoreboard (TcGameScene *self)
{
  tc_scoreboard_update (self->scoreboard, self->controller);
}

/* Another game's card needs other buttons, so `force` notifies even if the value is the same. */
static void
update_card (TcGameScene *self, gboolean force)
{
  const gboolean was_shown = self->card_shown;

  self->card_shown = tc_outcome_is_card_shown (&self->outcome);
  if (self->card_shown != was_shown || (force && was_shown))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CARD_SHOWN]);
}

static void
update_state (TcGameScene *self)
{
  TcScene *scene = TC_SCENE (self);

  for (Property property = PROP_CAN_KEEP_GOING; property <= PROP_AUTOPLAYED; property++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);

  tc_scene_enable_action (scene, "undo", tc_game_controller_can_undo (self->controller));
  tc_scene_enable_action (scene, "redo", tc_game_controller_can_redo (self->controller));
  tc_scene_enable_action (scene, "previous-game",
                          tc_game_controller_has_previous_game (self->controller));
  tc_scene_enable_action (scene, "keep-going", can_keep_going (self));
  update_scoreboard (self);
  update_description (self);
}

/* Returns what a screen reader should say, or NULL. */
static char *
show_change (TcGameScene *self, TcGameChange change)
{
  TcBoardScene *board = TC_BOARD_SCENE (self);
  const TcGame *game = get_game (self);

  switch (change)
    {
    case TC_CHANGE_LOADED:
    case TC_CHANGE_RESUMED:
      tc_board_scene_show (board, tc_game_get_board (game), TC_ENTRANCE_CUT);
      return change == TC_CHANGE_RESUMED ? tc_board_describe (tc_game_get_board (game)) : NULL;
    case TC_CHANGE_BEGUN:
      tc_board_scene_show (board, tc_game_get_board (game), TC_ENTRANCE_GROW);
      return tc_board_describe (tc_game_get_board (game));
    case TC_CHANGE_MOVED:
      return tc_board_scene_show_move (board, game);
    case TC_CHANGE_UNDONE:
      tc_board_scene_show_undo (board, game);
      return g_strdup (_ ("Move undone"));
    case TC_CHANGE_STATE:
      tc_scene_queue_frame (TC_SCENE (self));
      break;
    }
  return NULL;
}

static void
announce_score (TcGameScene *self)
{
  g_autofree char *announcement = tc_score_describe (tc_game_get_score (get_game (self)));

  tc_scene_announce (TC_SCENE (self), announcement);
}

static void
announce_standing (TcGameScene *self)
{
  g_autofree char *standing = tc_standing_describe (&self->outcome.standing);

  if (standing != NULL && tc_game_controller_get_store (self->controller) != NULL)
    tc_scene_announce (TC_SCENE (self), standing);
}

static void
games_listed_cb (TcGameScene *self)
{
  if (tc_outcome_update_standing (&self->outcome))
    announce_standing (self);
  if (tc_outcome_get_title (&self->outcome) != NULL)
    tc_scene_queue_frame (TC_SCENE (self));
}

static void
changed_cb (TcGameScene *self, TcGameChange change)
{
  g_autofree char *action = show_change (self, change);
  g_autofree char *celebration = tc_outcome_update (&self->outcome, change);
  g_autofree char *facts = tc_outcome_describe (&self->outcome);
  g_autofree char *announcement = NULL;
  const guint64 previous_score = self->score, score = tc_game_get_score (get_game (self));

  self->score = score;
  tc_power_up_input_update (self->power_up_input, self->controller, change);
  update_state (self);
  update_card (self, change != TC_CHANGE_STATE);
  if (action == NULL || tc_game_controller_is_autoplaying (self->controller))
    return;

  announcement = g_strjoin (" ", action, tc_outcome_get_title (&self->outcome), NULL);
  tc_scene_announce (TC_SCENE (self), announcement);
  if (score != previous_score || facts != NULL)
    announce_score (self);
  if (facts != NULL)
    {
      tc_scene_announce (TC_SCENE (self), facts);
      announce_standing (self);
    }
  if (celebration != NULL)
    g_signal_emit (self, celebrate_signal, 0, celebration);
}

static void
blocked_cb (TcGameScene *self, TcDirection direction)
{
  /* Translators: spoken when no tile can slide; %s is a direction. */
  g_autofree char *announcement =
      g_strdup_printf (_ ("%s: blocked"), tc_direction_get_label (direction));

  tc_scene_announce (TC_SCENE (self),
                     self->outcome.over ? tc_outcome_get_title (&self->outcome) : announcement);
}

TcPowerUpInput *
tc_game_scene_get_power_up_input (TcGameScene *self)
{
  g_return_val_if_fail (TC_IS_GAME_SCENE (self), NULL);

  return self->power_up_input;
}

TcGameController *
tc_game_scene_get_controller (TcGameScene *self)
{
  g_return_val_if_fail (TC_IS_GAME_SCENE (self), NULL);

  return self->controller;
}

void
tc_game_scene_set_controller (TcGameScene *self, TcGameController *controller)
{
  TcGameStore *store = tc_game_controller_get_store (controller);

  g_return_if_fail (TC_IS_GAME_SCENE (self));

  g_set_object (&self->controller, controller);
  g_signal_group_set_target (self->controller_signals, controller);
  self->outcome.controller = controller;
  if (store != NULL)
    {
      g_signal_connect_object (tc_game_store_get_records (store), "changed::" TC_BEST_SCORES_GROUP,
                               G_CALLBACK (update_scoreboard), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (tc_game_store_get_games (store), "scan-changed",
                               G_CALLBACK (games_listed_cb), self, G_CONNECT_SWAPPED);
    }
  changed_cb (self, TC_CHANGE_LOADED);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONTROLLER]);
}

/* @game: (transfer full) */
static void
show_unstored_game (TcGameScene *self, TcGame *game)
{
  g_autoptr (TcGameController) controller = tc_game_controller_new_for_game (game);

  tc_game_scene_set_controller (self, controller);
}

/* Keys that were already on their way must not sweep a win off the board. */
static void
move (TcGameScene *self, TcDirection direction)
{
  if (tc_power_up_input_move_cursor (self->power_up_input, direction))
    return;
  if (!self->outcome.won || !tc_outcome_is_fresh (&self->outcome))
    tc_game_controller_move (self->controller, direction);
}

static void
move_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (g_str_equal (g_variant_get_string (name, NULL), tc_direction_to_string (direction)))
      move (self, direction);
}

static void
set_position_cb (GSimpleAction *action, GVariant *text, gpointer self)
{
  TcPosition position = { 0 };

  if (tc_board_parse (&position.board, g_variant_get_string (text, NULL), NULL))
    show_unstored_game (self, tc_game_new_from_position (&position, tc_scene_get_seed (self)));
}

static void
undo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_game_controller_undo (
      TC_GAME_SCENE (self)->controller,
      g_str_equal (g_action_get_name (G_ACTION (action)), "undo") ? TC_SCOPE_LINKS : TC_SCOPE_GAME);
}

static void
redo_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_game_controller_redo (
      TC_GAME_SCENE (self)->controller,
      g_str_equal (g_action_get_name (G_ACTION (action)), "redo") ? TC_SCOPE_LINKS : TC_SCOPE_GAME);
}

static const struct
{
  const char *action;
  void (*command) (TcGameController *controller);
} plain_commands[] = {
  { "autoplay", tc_game_controller_toggle_autoplay },
  { "hint", tc_game_controller_request_hint },
  { "keep-going", tc_game_controller_keep_going },
  { "leave-daily", tc_game_controller_leave_daily },
  { "new-game", tc_game_controller_start_new_game },
  { "previous-game", tc_game_controller_return_to_previous_game },
};

static void
plain_command_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_commands); i++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), plain_commands[i].action))
      plain_commands[i].command (TC_GAME_SCENE (self)->controller);
}

/* The page adds this action, and enables it while the guard holds a move. */
static gboolean
can_release_move (TcScene *scene)
{
  GAction *action =
      g_action_map_lookup_action (G_ACTION_MAP (tc_scene_get_actions (scene)), "release-move");

  return action != NULL && g_action_get_enabled (action);
}

static gboolean
tc_game_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  TcGameScene *self = TC_GAME_SCENE (scene);
  const TcKey key = event->type == TC_EVENT_KEY_PRESS ? event->key : TC_KEY_OTHER;
  const gboolean typed =
      event->type == TC_EVENT_KEY_PRESS && (key != TC_KEY_OTHER || event->character != 0);

  if (event->type == TC_EVENT_SUSPEND)
    tc_game_controller_pause_clock (self->controller);

  if (tc_game_controller_is_autoplaying (self->controller)
      && (typed || event->type == TC_EVENT_CLICK || event->type == TC_EVENT_SWIPE))
    tc_game_controller_stop_autoplay (self->controller);
  else if (TC_SCENE_CLASS (tc_game_scene_parent_class)->handle_event (scene, event))
    {
      if (event->character == 'b')
        announce_score (self);
    }
  else if (tc_power_up_input_handle_event (self->power_up_input, event))
    return TRUE;
  else if (tc_outcome_handle_event (&self->outcome, event))
    update_card (self, FALSE);
  else if (key == TC_KEY_DIRECTION || event->type == TC_EVENT_SWIPE)
    move (self, event->direction);
  else if (key == TC_KEY_ACTIVATE && !event->is_repeat && can_release_move (scene))
    g_action_group_activate_action (tc_scene_get_actions (scene), "release-move", NULL);
  else if (key == TC_KEY_ACTIVATE && !tc_outcome_is_fresh (&self->outcome))
    g_action_group_activate_action (tc_scene_get_actions (scene), "keep-going", NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
tc_game_scene_advance (TcScene *scene, gint64 microseconds)
{
  TcGameScene *self = TC_GAME_SCENE (scene);
  const gboolean moving =
      TC_SCENE_CLASS (tc_game_scene_parent_class)->advance (scene, microseconds);
  const gboolean outcome_moving = tc_outcome_advance (&self->outcome, microseconds);

  update_card (self, FALSE);
  return moving || outcome_moving;
}

static void
tc_game_scene_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcGameScene *self = TC_GAME_SCENE (scene);

  TC_SCENE_CLASS (tc_game_scene_parent_class)->build_display_list (scene, list);
  tc_power_up_input_add_items (self->power_up_input, list);
  tc_display_list_add_outcome (list, &self->outcome);
}

static void
tc_game_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcGameScene *self = TC_GAME_SCENE (object);

  switch ((Property) id)
    {
    case PROP_CONTROLLER:
      g_value_set_object (value, self->controller);
      break;
    case PROP_SCOREBOARD:
      g_value_set_object (value, self->scoreboard);
      break;
    case PROP_CAN_KEEP_GOING:
      g_value_set_boolean (value, can_keep_going (self));
      break;
    case PROP_OVER:
      g_value_set_boolean (value, self->outcome.over);
      break;
    case PROP_AUTOPLAYED:
      g_value_set_boolean (
          value, (tc_game_get_info (get_game (self))->assist_flags & TC_ASSIST_AUTOPLAY) != 0);
      break;
    case PROP_CARD_SHOWN:
      g_value_set_boolean (value, self->card_shown);
      break;
    case PROP_CARD_HAS_BUTTONS:
      g_value_set_boolean (value, self->outcome.has_buttons);
      break;
    case PROP_SHOW_ARROWS:
      g_value_set_boolean (value, self->show_arrows);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_game_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SHOW_ARROWS)
    TC_GAME_SCENE (object)->show_arrows = g_value_get_boolean (value);
  else if (id == PROP_CARD_HAS_BUTTONS)
    TC_GAME_SCENE (object)->outcome.has_buttons = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_game_scene_constructed (GObject *object)
{
  G_OBJECT_CLASS (tc_game_scene_parent_class)->constructed (object);
  show_unstored_game (TC_GAME_SCENE (object),
                      tc_game_new ((TcSize){ 4, 4 }, tc_scene_get_seed (TC_SCENE (object))));
}

static void
tc_game_scene_finalize (GObject *object)
{
  TcGameScene *self = TC_GAME_SCENE (object);

  g_object_unref (self->controller_signals);
  g_object_unref (self->controller);
  g_object_unref (self->scoreboard);
  g_object_unref (self->power_up_input);
  G_OBJECT_CLASS (tc_game_scene_parent_class)->finalize (object);
}

static void
tc_game_scene_class_init (TcGameSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_game_scene_get_property;
  object_class->set_property = tc_game_scene_set_property;
  object_class->constructed = tc_game_scene_constructed;
  object_class->finalize = tc_game_scene_finalize;
  scene_class->build_display_list = tc_game_scene_build_display_list;
  scene_class->advance = tc_game_scene_advance;
  scene_class->handle_event = tc_game_scene_handle_event;

  properties[PROP_CONTROLLER] =
      g_param_spec_object ("controller", NULL, NULL, TC_TYPE_GAME_CONTROLLER, TC_PARAM_READ);
  properties[PROP_SCOREBOARD] =
      g_param_spec_object ("scoreboard", NULL, NULL, TC_TYPE_SCOREBOARD, TC_PARAM_READ);
  properties[PROP_CAN_KEEP_GOING] =
      g_param_spec_boolean ("can-keep-going", NULL, NULL, FALSE, TC_PARAM_READ);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, TC_PARAM_READ);
  properties[PROP_AUTOPLAYED] =
      g_param_spec_boolean ("autoplayed", NULL, NULL, FALSE, TC_PARAM_READ);
  properties[PROP_CARD_SHOWN] =
      g_param_spec_boolean ("card-shown", NULL, NULL, FALSE, TC_PARAM_READ);
  properties[PROP_CARD_HAS_BUTTONS] =
      g_param_spec_boolean ("card-has-buttons", NULL, NULL, FALSE, TC_PARAM_WRITE);
  properties[PROP_SHOW_ARROWS] =
      g_param_spec_boolean ("show-arrows", NULL, NULL, FALSE, TC_PARAM_WRITE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  celebrate_signal = g_signal_new ("celebrate", TC_TYPE_GAME_SCENE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tc_game_scene_init (TcGameScene *self)
{
  static const GActionEntry actions[] = {
    { "move", move_cb, "s" }, { "redo", redo_cb },
    { "redo-move", redo_cb }, { "set-position", set_position_cb, "s" },
    { "undo", undo_cb },      { "undo-move", undo_cb },
  };

  self->outcome.scene = TC_BOARD_SCENE (self);
  self->scoreboard = g_object_new (TC_TYPE_SCOREBOARD, NULL);
  self->power_up_input = tc_power_up_input_new (TC_BOARD_SCENE (self));
  self->controller_signals = g_signal_group_new (TC_TYPE_GAME_CONTROLLER);
  g_signal_group_connect_swapped (self->controller_signals, "changed", G_CALLBACK (changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->controller_signals, "blocked", G_CALLBACK (blocked_cb),
                                  self);

  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
  for (gsize i = 0; i < G_N_ELEMENTS (plain_commands); i++)
    tc_scene_add_actions (TC_SCENE (self),
                          &(GActionEntry){ plain_commands[i].action, plain_command_cb }, 1);
}
