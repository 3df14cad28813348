/* Owns the current game. Every change is a command, and commands apply in order, also while a game
 * loads. It alone sets a game's assist flags. Its signals:
 *
 *   "changed" (TcGameChange)         the game, or what can be done with it, has changed
 *   "blocked" (TcDirection)          no tile can slide that way
 *   "move-requested" (TcDirection)   before a player's move; a handler returns TRUE to hold it
 *   "hint" (const TcAdvice *)        the coach's answer for the board in play
 *   "failed" (what failed, GError)   for the player to be told
 *
 * Its properties are "autoplaying" and "pace", from 0, slow, to 1, flat out. */

#pragma once

#include "core/game-store.h"
#include "model/coach/teaching/advice.h"

typedef enum
{
  TC_CHANGE_LOADED,  /* the first game, or that of another slot */
  TC_CHANGE_RESUMED, /* a game that was left earlier */
  TC_CHANGE_BEGUN,
  TC_CHANGE_MOVED,
  TC_CHANGE_UNDONE,
  TC_CHANGE_STATE, /* the board is the same */
} TcGameChange;

typedef enum
{
  TC_SCOPE_GAME,  /* stops at the game's ends, as a held key must */
  TC_SCOPE_LINKS, /* goes on to the previous or next game */
} TcUndoScope;

#define TC_TYPE_GAME_CONTROLLER (tc_game_controller_get_type ())
G_DECLARE_FINAL_TYPE (TcGameController, tc_game_controller, TC, GAME_CONTROLLER, GObject)

/* Resumes the game in `slot`. New Game in the daily slot deals a board of `slot.size`. */
TcGameController *tc_game_controller_new (TcGameStore *store, TcSlot slot);

/* Stores nothing, for a thumbnail or a rendering. @game: (transfer full) */
TcGameController *tc_game_controller_new_for_game (TcGame *game);

/* Until the first game has loaded, the game is an empty board. */
gboolean tc_game_controller_is_ready (TcGameController *self);
const TcGame *tc_game_controller_get_game (TcGameController *self);
TcSlot tc_game_controller_get_slot (TcGameController *self);

/* NULL for a controller that stores nothing. */
TcGameStore *tc_game_controller_get_store (TcGameController *self);

/* TRUE while a game loads, since a command would then wait for it. */
gboolean tc_game_controller_can_undo (TcGameController *self);
gboolean tc_game_controller_can_redo (TcGameController *self);
gboolean tc_game_controller_has_previous_game (TcGameController *self);

gboolean tc_game_controller_is_autoplaying (TcGameController *self);
void tc_game_controller_stop_autoplay (TcGameController *self);

/* For the guard, whose silence about a move is a hint too. */
void tc_game_controller_mark_hinted (TcGameController *self);

/* The time until the next command is not play. */
void tc_game_controller_pause_clock (TcGameController *self);

/* The commands. Each stops autoplay. */

/* In a finished game, Undo only moves the cursor, and a new move starts an assisted copy. */
void tc_game_controller_move (TcGameController *self, TcDirection direction);
void tc_game_controller_undo (TcGameController *self, TcUndoScope scope);
void tc_game_controller_redo (TcGameController *self, TcUndoScope scope);

/* Makes a move that is not a slide, if it is legal. In a power-up game, Undo is such a move, which
 * a held key does not repeat, and there is no Redo. */
void tc_game_controller_use_power_up (TcGameController *self, TcMove move);

void tc_game_controller_keep_going (TcGameController *self);
void tc_game_controller_request_hint (TcGameController *self);

/* The coach plays a copy, so that the player's own game can be returned to. */
void tc_game_controller_toggle_autoplay (TcGameController *self);

void tc_game_controller_switch_slot (TcGameController *self, TcSlot slot);
void tc_game_controller_leave_daily (TcGameController *self);
void tc_game_controller_return_to_previous_game (TcGameController *self);

/* After any of the rest, the previous game is the one that was current. */

void tc_game_controller_start_new_game (TcGameController *self);

/* A `slot` of zeros stands for that of New Game. */
void tc_game_controller_deal_game (TcGameController *self, TcSlot slot, guint64 seed);
void tc_game_controller_open_daily (TcGameController *self, guint32 day);
void tc_game_controller_continue_game (TcGameController *self, guint64 id);

/* Both start an assisted game, which counts for nothing until a move is made in it. An imported
 * game is also kept in the history as it came. The first returns the ID of the copy.
 * @game: (transfer full) */
guint64 tc_game_controller_start_copy (TcGameController *self, TcGame *game);
void tc_game_controller_import_game (TcGameController *self, TcGame *game);
