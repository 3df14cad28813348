/* The type, its state and the queue of commands. controller/ has the rest. */

#include "core/controller/controller-private.h"

#define DEFAULT_PACE 0.3

typedef enum
{
  PROP_AUTOPLAYING = 1,
  PROP_PACE,
} Property;

static GParamSpec *properties[PROP_PACE + 1];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (TcGameController, tc_game_controller, G_TYPE_OBJECT)

void
tc_controller_emit_change (TcGameController *self, TcGameChange change)
{
  g_signal_emit (self, changed_signal, 0, change);
}

guint64
tc_controller_generate_random (TcGameController *self)
{
  return self->store != NULL ? tc_game_store_generate_random (self->store)
                             : tc_random_next (&self->random);
}

void
tc_controller_set_autoplaying (TcGameController *self, gboolean autoplaying)
{
  if (self->autoplaying == autoplaying)
    return;

  self->autoplaying = autoplaying;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPLAYING]);
}

static void
cancel_coach (TcGameController *self)
{
  g_cancellable_cancel (self->coach_cancellable);
  g_clear_object (&self->coach_cancellable);
  g_clear_handle_id (&self->autoplay_source, g_source_remove);
}

static void
command_free (TcCommand *command)
{
  g_clear_pointer (&command->game, tc_game_free);
  g_free (command);
}

void
tc_controller_execute_commands (TcGameController *self)
{
  while (!self->loading && self->commands.length > 0)
    {
      TcCommand *command = g_queue_pop_head (&self->commands);

      tc_game_controller_stop_autoplay (self);
      command->execute (self, command);
      command_free (command);
    }
}

void
tc_controller_submit_command (TcGameController *self, TcCommand command)
{
  g_return_if_fail (TC_IS_GAME_CONTROLLER (self));

  g_queue_push_tail (&self->commands, g_memdup2 (&command, sizeof command));
  tc_controller_execute_commands (self);
}

/* State */

gboolean
tc_game_controller_is_ready (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), FALSE);

  return self->ready;
}

const TcGame *
tc_game_controller_get_game (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), NULL);

  return self->game;
}

TcSlot
tc_game_controller_get_slot (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), (TcSlot){ 0 });

  return self->slot;
}

TcGameStore *
tc_game_controller_get_store (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), NULL);

  return self->store;
}

gboolean
tc_game_controller_has_previous_game (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), FALSE);

  return self->loading || tc_game_links_has_target (&self->links, TC_LINK_BACK, self->game);
}

gboolean
tc_game_controller_can_undo (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), FALSE);

  if (self->loading || tc_game_get_cursor (self->game) == 0)
    return tc_game_controller_has_previous_game (self);
  return tc_game_can_step_back (self->game)
         || tc_game_allows_move (self->game, (TcMove){ .kind = TC_MOVE_UNDO });
}

gboolean
tc_game_controller_can_redo (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), FALSE);

  return self->loading || tc_game_can_step_forward (self->game)
         || tc_game_links_has_target (&self->links, TC_LINK_FORWARD, self->game);
}

gboolean
tc_game_controller_is_autoplaying (TcGameController *self)
{
  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (self), FALSE);

  return self->autoplaying;
}

void
tc_game_controller_pause_clock (TcGameController *self)
{
  g_return_if_fail (TC_IS_GAME_CONTROLLER (self));

  self->clock = (TcPlayClock){ 0 };
}

/* A hint that is on its way is dropped too, since the board is about to change. */
void
tc_game_controller_stop_autoplay (TcGameController *self)
{
  g_return_if_fail (TC_IS_GAME_CONTROLLER (self));

  cancel_coach (self);
  tc_controller_set_autoplaying (self, FALSE);
}

static void
tc_game_controller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcGameController *self = TC_GAME_CONTROLLER (object);

  if (id == PROP_AUTOPLAYING)
    g_value_set_boolean (value, self->autoplaying);
  else if (id == PROP_PACE)
    g_value_set_double (value, self->pace);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_game_controller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PACE)
    TC_GAME_CONTROLLER (object)->pace = g_value_get_double (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_game_controller_finalize (GObject *object)
{
  TcGameController *self = TC_GAME_CONTROLLER (object);

  cancel_coach (self);
  g_queue_clear_full (&self->commands, (GDestroyNotify) command_free);
  tc_game_links_clear (&self->links, TC_LINK_BACK);
  tc_game_links_clear (&self->links, TC_LINK_FORWARD);
  tc_game_free (self->game);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (tc_game_controller_parent_class)->finalize (object);
}

static void
tc_game_controller_class_init (TcGameControllerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GType type = TC_TYPE_GAME_CONTROLLER;

  object_class->get_property = tc_game_controller_get_property;
  object_class->set_property = tc_game_controller_set_property;
  object_class->finalize = tc_game_controller_finalize;

  properties[PROP_AUTOPLAYING] = g_param_spec_boolean ("autoplaying", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PACE] =
      g_param_spec_double ("pace", NULL, NULL, 0, 1, DEFAULT_PACE,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  changed_signal = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("blocked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_UINT);
  g_signal_new ("hint", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("move-requested", type, G_SIGNAL_RUN_LAST, 0, g_signal_accumulator_true_handled,
                NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);
  g_signal_new ("failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_STRING, G_TYPE_ERROR);
}

static void
tc_game_controller_init (TcGameController *self)
{
}
