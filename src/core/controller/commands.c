/* Each public command, and what it does when its turn in the queue comes. */

#include "core/controller/controller-private.h"
#include "core/store/daily-results.h"
#include "model/2048/daily.h"

static void
execute_move (TcGameController *self, TcCommand *command)
{
  gboolean is_held = FALSE;

  g_signal_emit_by_name (self, "move-requested", (guint) command->number, &is_held);
  if (!is_held)
    tc_controller_play_move (self, command->number);
}

void
tc_game_controller_move (TcGameController *self, TcDirection direction)
{
  tc_controller_submit_command (self, (TcCommand){ execute_move, direction });
}

static void
execute_power_up (TcGameController *self, TcCommand *command)
{
  tc_controller_use_power_up (self, command->move);
}

void
tc_game_controller_use_power_up (TcGameController *self, TcMove move)
{
  g_return_if_fail (move.kind != TC_MOVE_SLIDE);

  tc_controller_submit_command (self, (TcCommand){ execute_power_up, .move = move });
}

static void
execute_undo (TcGameController *self, TcCommand *command)
{
  if (tc_game_can_step_back (self->game))
    {
      tc_game_seek (self->game, tc_game_get_cursor (self->game) - 1);
      tc_controller_add_flags (self, TC_ASSIST_UNDO, 0);
      tc_controller_emit_change (self, TC_CHANGE_UNDONE);
    }
  else if (command->number == TC_SCOPE_LINKS && tc_game_get_cursor (self->game) > 0)
    tc_controller_use_power_up (self, (TcMove){ .kind = TC_MOVE_UNDO });
  else if (command->number == TC_SCOPE_LINKS)
    tc_controller_follow_link (self, TC_LINK_BACK);
}

void
tc_game_controller_undo (TcGameController *self, TcUndoScope scope)
{
  tc_controller_submit_command (self, (TcCommand){ execute_undo, scope });
}

static void
execute_redo (TcGameController *self, TcCommand *command)
{
  if (tc_game_can_step_forward (self->game))
    tc_controller_step_forward (self);
  else if (command->number == TC_SCOPE_LINKS)
    tc_controller_follow_link (self, TC_LINK_FORWARD);
}

void
tc_game_controller_redo (TcGameController *self, TcUndoScope scope)
{
  tc_controller_submit_command (self, (TcCommand){ execute_redo, scope });
}

static void
execute_keep_going (TcGameController *self, TcCommand *command)
{
  if (tc_game_is_won (self->game))
    tc_controller_add_flags (self, 0, TC_GAME_KEPT_GOING);
  tc_controller_emit_change (self, TC_CHANGE_STATE);
}

void
tc_game_controller_keep_going (TcGameController *self)
{
  tc_controller_submit_command (self, (TcCommand){ execute_keep_going });
}

static void
execute_hint (TcGameController *self, TcCommand *command)
{
  if (tc_controller_check_coach_can_move (self))
    tc_controller_evaluate_board (self);
}

void
tc_game_controller_request_hint (TcGameController *self)
{
  tc_controller_submit_command (self, (TcCommand){ execute_hint });
}

static void
execute_autoplay (TcGameController *self, TcCommand *command)
{
  if (!tc_controller_check_coach_can_move (self))
    return;

  if (!(tc_game_get_info (self->game)->assist_flags & TC_ASSIST_AUTOPLAY))
    {
      tc_controller_set_game (
          self, tc_controller_convert_to_copy (self, tc_game_copy (self->game), TC_ASSIST_AUTOPLAY),
          self->slot, TC_TRANSITION_BEGIN);
      tc_controller_emit_change (self, TC_CHANGE_STATE);
    }
  tc_controller_set_autoplaying (self, TRUE);
  tc_controller_evaluate_board (self);
}

void
tc_game_controller_toggle_autoplay (TcGameController *self)
{
  if (tc_game_controller_is_autoplaying (self))
    tc_game_controller_stop_autoplay (self);
  else
    tc_controller_submit_command (self, (TcCommand){ execute_autoplay });
}

static void
execute_switch_slot (TcGameController *self, TcCommand *command)
{
  if (!self->ready || !tc_slot_equal (self->slot, command->slot))
    tc_controller_open_game (self, TC_OPEN_SLOT, (TcOpenTarget){ .slot = command->slot },
                             TC_TRANSITION_SWITCH);
}

void
tc_game_controller_switch_slot (TcGameController *self, TcSlot slot)
{
  tc_controller_submit_command (self, (TcCommand){ execute_switch_slot, .slot = slot });
}

static void
execute_leave_daily (TcGameController *self, TcCommand *command)
{
  execute_switch_slot (self, &(TcCommand){ .slot = self->regular_slot });
}

void
tc_game_controller_leave_daily (TcGameController *self)
{
  tc_controller_submit_command (self, (TcCommand){ execute_leave_daily });
}

static void
execute_return (TcGameController *self, TcCommand *command)
{
  tc_controller_follow_link (self, TC_LINK_BACK);
}

void
tc_game_controller_return_to_previous_game (TcGameController *self)
{
  tc_controller_submit_command (self, (TcCommand){ execute_return });
}

static void
execute_new_game (TcGameController *self, TcCommand *command)
{
  tc_controller_set_game (self, tc_controller_create_game (self, self->regular_slot),
                          self->regular_slot, TC_TRANSITION_BEGIN);
  tc_controller_emit_change (self, TC_CHANGE_BEGUN);
}

void
tc_game_controller_start_new_game (TcGameController *self)
{
  tc_controller_submit_command (self, (TcCommand){ execute_new_game });
}

static void
open_new_game (TcGameController *self, TcOpenMode mode, TcGame *game, TcTransition transition)
{
  tc_controller_open_game (self, mode, (TcOpenTarget){ game, .slot = tc_slot_from_game (game) },
                           transition);
}

static void
execute_daily (TcGameController *self, TcCommand *command)
{
  TcGame *game;

  if (tc_game_get_info (self->game)->daily == command->number && tc_game_is_disposable (self->game))
    return;

  game = tc_controller_assign_identity (self, tc_daily_new (command->number));
  if (self->store != NULL && command->number < tc_game_store_get_today (self->store))
    tc_game_edit_info (game)->flags |= TC_GAME_LATE;
  open_new_game (self, TC_OPEN_DEAL, game, TC_TRANSITION_DEAL);
}

void
tc_game_controller_open_daily (TcGameController *self, guint32 day)
{
  tc_controller_submit_command (self, (TcCommand){ execute_daily, day });
}

/* A friend's result brings the code of today's board, which must not use up the attempt at it. The
 * friend may be a date ahead or behind. Returns the day, or 0. */
static guint32
find_unplayed_daily (TcGameController *self, TcSize size, guint64 seed)
{
  const guint32 today = tc_game_store_get_today (self->store);
  TcDailyResult result;

  for (guint32 day = today - 1; day <= today + 1; day++)
    {
      g_autoptr (TcGame) daily = tc_daily_new (day);

      if (tc_size_equal (size, TC_DAILY_SIZE) && tc_game_get_info (daily)->seed == seed
          && !tc_daily_results_get (tc_game_store_get_records (self->store), day, &result))
        return day;
    }
  return 0;
}

static void
execute_deal (TcGameController *self, TcCommand *command)
{
  const TcSlot slot = command->slot.size.columns != 0 ? command->slot : self->regular_slot;
  const TcMode mode = tc_slot_get_mode (slot);
  const guint32 day = self->store != NULL && mode == TC_MODE_CLASSIC
                          ? find_unplayed_daily (self, slot.size, command->number)
                          : 0;

  if (day != 0)
    execute_daily (self, &(TcCommand){ .number = day });
  else
    open_new_game (self, TC_OPEN_DEAL,
                   tc_controller_assign_identity (
                       self, tc_game_new_with_mode (mode, slot.size, command->number)),
                   TC_TRANSITION_DEAL);
}

void
tc_game_controller_deal_game (TcGameController *self, TcSlot slot, guint64 seed)
{
  tc_controller_submit_command (self, (TcCommand){ execute_deal, seed, slot });
}

static void
execute_continue (TcGameController *self, TcCommand *command)
{
  g_return_if_fail (self->store != NULL);

  tc_controller_open_game (self, TC_OPEN_ID, (TcOpenTarget){ .id = command->number },
                           TC_TRANSITION_BEGIN);
}

void
tc_game_controller_continue_game (TcGameController *self, guint64 id)
{
  tc_controller_submit_command (self, (TcCommand){ execute_continue, id });
}

static void
execute_copy (TcGameController *self, TcCommand *command)
{
  open_new_game (self, command->number, g_steal_pointer (&command->game), TC_TRANSITION_BEGIN);
}

guint64
tc_game_controller_start_copy (TcGameController *self, TcGame *game)
{
  const guint64 id =
      tc_game_get_info (tc_controller_convert_to_copy (self, game, TC_ASSIST_POSITION))->id;

  tc_controller_submit_command (self, (TcCommand){ execute_copy, TC_OPEN_DEAL, .game = game });
  return id;
}

void
tc_game_controller_import_game (TcGameController *self, TcGame *game)
{
  tc_controller_submit_command (
      self, (TcCommand){ execute_copy, TC_OPEN_IMPORT,
                         .game = tc_controller_convert_to_copy (self, game, TC_ASSIST_POSITION) });
}

TcGameController *
tc_game_controller_new (TcGameStore *store, TcSlot slot)
{
  TcGameController *self = g_object_new (TC_TYPE_GAME_CONTROLLER, NULL);

  self->store = g_object_ref (store);
  self->regular_slot =
      (TcSlot){ slot.kind == TC_SLOT_DAILY ? TC_SLOT_CLASSIC : slot.kind, slot.size };
  self->slot = slot.kind == TC_SLOT_DAILY ? (TcSlot){ TC_SLOT_DAILY, TC_DAILY_SIZE } : slot;
  self->game = tc_game_new_from_position (&(TcPosition){ .board.size = self->slot.size }, 0);
  tc_game_controller_switch_slot (self, self->slot);
  return self;
}

TcGameController *
tc_game_controller_new_for_game (TcGame *game)
{
  TcGameController *self = g_object_new (TC_TYPE_GAME_CONTROLLER, NULL);

  self->links.keeps_all_games = TRUE;
  self->random = tc_random_new (tc_game_get_info (game)->seed, G_MAXUINT64);
  tc_controller_set_game (self, tc_controller_assign_identity (self, game),
                          tc_slot_from_game (game), TC_TRANSITION_SWITCH);
  return self;
}
