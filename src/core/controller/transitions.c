/* From one game to another. */

#include <glib/gi18n.h>

#include "core/controller/controller-private.h"
#include "model/2048/game-code.h"

TcGame *
tc_controller_assign_identity (TcGameController *self, TcGame *game)
{
  tc_game_edit_info (game)->id = tc_game_id_from_hash (tc_controller_generate_random (self));
  if (self->store != NULL)
    tc_game_store_stamp_game (self->store, tc_game_edit_info (game));
  return game;
}

TcGame *
tc_controller_create_game (TcGameController *self, TcSlot slot)
{
  return tc_controller_assign_identity (
      self, tc_game_new_with_mode (tc_slot_get_mode (slot), slot.size,
                                   tc_controller_generate_random (self) % TC_SHORT_SEEDS));
}

/* Turns `game` into a new, assisted one with the same moves. */
TcGame *
tc_controller_convert_to_copy (TcGameController *self, TcGame *game, TcAssistFlags assist_flags)
{
  TcGameInfo *info = tc_game_edit_info (game);

  *info = (TcGameInfo){
    .seed = info->seed,
    .assist_flags = info->assist_flags | assist_flags,
    .flags = TC_GAME_UNPLAYED | (tc_game_is_won (game) ? TC_GAME_KEPT_GOING : 0),
  };
  return tc_controller_assign_identity (self, game);
}

/* @game: (transfer full) */
void
tc_controller_set_game (TcGameController *self, TcGame *game, TcSlot slot, TcTransition transition)
{
  if (transition == TC_TRANSITION_SWITCH)
    {
      tc_game_links_clear (&self->links, TC_LINK_BACK);
      g_clear_pointer (&self->game, tc_game_free);
    }
  else
    tc_game_links_push (&self->links,
                        transition == TC_TRANSITION_BACK ? TC_LINK_FORWARD : TC_LINK_BACK,
                        self->game, self->slot, game);
  if (transition != TC_TRANSITION_BACK && transition != TC_TRANSITION_FORWARD)
    tc_game_links_clear (&self->links, TC_LINK_FORWARD);

  self->game = game;
  self->slot = slot;
  if (slot.kind != TC_SLOT_DAILY)
    self->regular_slot = slot;
  self->ready = TRUE;
  tc_game_controller_pause_clock (self);
  self->finished = tc_game_is_finished (game);
  self->repeated = self->attempt_entered = FALSE;
  if (self->store != NULL)
    tc_game_store_begin_game (self->store, game, slot);
}

static TcGameChange
get_change (const TcGame *game, TcTransition transition)
{
  if (transition == TC_TRANSITION_SWITCH)
    return TC_CHANGE_LOADED;
  return transition < TC_TRANSITION_BACK && tc_game_is_disposable (game) ? TC_CHANGE_BEGUN
                                                                         : TC_CHANGE_RESUMED;
}

static void
accept_target (TcGameController *self, TcOpenTarget target)
{
  if (target.game == NULL && target.slot.kind == TC_SLOT_DAILY)
    {
      tc_controller_open_game (self, TC_OPEN_SLOT, (TcOpenTarget){ .slot = self->regular_slot },
                               TC_TRANSITION_SWITCH);
      return;
    }
  if (target.game == NULL)
    target.game = tc_controller_create_game (self, target.slot);

  if (tc_game_get_info (target.game)->id == tc_game_get_info (self->game)->id)
    tc_game_free (target.game);
  else
    {
      /* Any other game is flagged by its next move, so that looking at it changes nothing. */
      if (target.repeated && self->transition == TC_TRANSITION_DEAL
          && tc_game_is_disposable (target.game))
        tc_game_edit_info (target.game)->assist_flags |= TC_ASSIST_REPEAT;
      tc_controller_set_game (self, target.game, target.slot, self->transition);
      self->repeated = target.repeated;
      tc_controller_emit_change (self, get_change (self->game, self->transition));
    }
}

static void
opened_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (TcGameController) self = data;
  g_autoptr (GError) error = NULL;
  TcOpenTarget target;

  self->loading = FALSE;
  if (tc_game_store_open_game_finish (self->store, result, &target, &error))
    accept_target (self, target);
  else
    {
      if (self->transition == TC_TRANSITION_BACK)
        tc_game_edit_info (self->game)->previous_id = 0;
      if (self->transition == TC_TRANSITION_FORWARD)
        tc_game_edit_info (self->game)->next_id = 0;
      g_signal_emit_by_name (self, "failed", _ ("Could not open the saved game"), error);
    }
  tc_controller_emit_change (self, TC_CHANGE_STATE);
  tc_controller_execute_commands (self);
}

void
tc_controller_open_game (TcGameController *self, TcOpenMode mode, TcOpenTarget target,
                         TcTransition transition)
{
  self->transition = transition;
  if (self->store == NULL)
    {
      accept_target (self, target);
      return;
    }

  self->loading = TRUE;
  tc_game_store_open_game_async (self->store, mode, target, opened_cb, g_object_ref (self));
  tc_controller_emit_change (self, TC_CHANGE_STATE);
}

void
tc_controller_follow_link (TcGameController *self, TcLinkDirection direction)
{
  const TcTransition transition =
      direction == TC_LINK_BACK ? TC_TRANSITION_BACK : TC_TRANSITION_FORWARD;
  TcGameLink link;

  if (!tc_game_links_has_target (&self->links, direction, self->game))
    return;

  link = tc_game_links_pop (&self->links, direction, self->game);
  /* The file that it left in another slot may have been played by another process since. */
  if (link.game != NULL)
    tc_controller_assign_identity (self, link.game);
  tc_controller_open_game (self, link.game != NULL ? TC_OPEN_DEAL : TC_OPEN_ID,
                           (TcOpenTarget){ link.game, link.id, link.slot }, transition);
}
