/* Changes to the current game, and the flags that follow from them. */

#include "core/controller/controller-private.h"

static void
save_changes (TcGameController *self, guint unchanged_move_count)
{
  if (self->store == NULL || self->finished)
    return;

  tc_play_clock_add_action (&self->clock, self->game, tc_game_store_get_time (self->store),
                            unchanged_move_count == 0 && tc_game_get_move_count (self->game) == 1);
  tc_game_store_stamp_game (self->store, tc_game_edit_info (self->game));
  tc_game_store_update_game (self->store, self->game, unchanged_move_count);
}

void
tc_controller_add_flags (TcGameController *self, TcAssistFlags assist_flags, TcGameFlags flags)
{
  if (self->finished)
    return;

  tc_game_edit_info (self->game)->assist_flags |= assist_flags;
  tc_game_edit_info (self->game)->flags |= flags;
  save_changes (self, tc_game_get_move_count (self->game));
}

/* For whatever shows the player more of this deal. */
void
tc_controller_enter_attempt (TcGameController *self)
{
  if (self->store != NULL && !self->attempt_entered && tc_game_is_disposable (self->game))
    tc_game_store_add_attempt (self->store, self->game);
  self->attempt_entered = TRUE;
}

static void
fork_finished_game (TcGameController *self)
{
  TcGame *copy = tc_controller_convert_to_copy (self, tc_game_copy (self->game), TC_ASSIST_UNDO);

  tc_game_truncate (copy);
  tc_controller_set_game (self, copy, self->slot, TC_TRANSITION_BEGIN);
}

/* A game file holds only so many moves, so a longer game goes on as a new one. */
static void
start_continuation (TcGameController *self)
{
  TcGame *game = tc_game_new_from_position (tc_game_get_position (self->game),
                                            tc_controller_generate_random (self));

  tc_game_edit_info (game)->assist_flags = tc_game_get_info (self->game)->assist_flags;
  tc_controller_set_game (self, tc_controller_assign_identity (self, game), self->slot,
                          TC_TRANSITION_BEGIN);
}

void
tc_controller_step_forward (TcGameController *self)
{
  tc_game_seek (self->game, tc_game_get_cursor (self->game) + 1);
  save_changes (self, tc_game_get_move_count (self->game));
  self->finished |= tc_game_is_finished (self->game);
  tc_controller_emit_change (self, TC_CHANGE_MOVED);
}

/* Every new move is made between these two. */
static void
begin_new_move (TcGameController *self)
{
  TcGameInfo *info;

  if (self->finished)
    fork_finished_game (self);
  if (tc_game_get_cursor (self->game) == TC_GAME_MAX_MOVES)
    start_continuation (self);
  tc_controller_enter_attempt (self);

  info = tc_game_edit_info (self->game);
  if (self->repeated && !(info->flags & TC_GAME_UNPLAYED))
    info->assist_flags |= TC_ASSIST_REPEAT;
  info->flags &= ~TC_GAME_UNPLAYED;
  if (tc_game_is_won (self->game))
    info->flags |= TC_GAME_KEPT_GOING;
}

static void
end_new_move (TcGameController *self)
{
  TcGameInfo *info = tc_game_edit_info (self->game);

  if (self->autoplaying && tc_game_is_won (self->game))
    info->flags |= TC_GAME_KEPT_GOING;
  info->next_id = 0;
  tc_game_links_clear (&self->links, TC_LINK_FORWARD);

  save_changes (self, tc_game_get_cursor (self->game) - 1);
  self->finished = tc_game_is_finished (self->game);
  tc_controller_emit_change (self, TC_CHANGE_MOVED);
}

void
tc_controller_play_move (TcGameController *self, TcDirection direction)
{
  TcBoard board = *tc_game_get_board (self->game);
  TcSlide slide;

  if (!tc_board_slide (&board, direction, &slide))
    {
      g_signal_emit_by_name (self, "blocked", direction);
      return;
    }
  if (tc_game_is_redo (self->game, direction))
    {
      tc_controller_step_forward (self);
      return;
    }

  begin_new_move (self);
  tc_game_play (self->game, direction, NULL);
  end_new_move (self);
}

void
tc_controller_use_power_up (TcGameController *self, TcMove move)
{
  if (!tc_game_allows_move (self->game, move))
    return;

  begin_new_move (self);
  tc_game_truncate (self->game);
  tc_game_append (self->game, move);
  end_new_move (self);
}
