/* What the coach has to say about a controller's game: a hint, why the guard holds a move, or how a
 * retry stands against its original. Its properties:
 *
 *   "guard"     whether moves that would throw the game away are held; a guarded game is assisted
 *   "message"   the sentence for the board in play, or NULL
 *   "holding"   a move is held, and the player can insist on it
 *
 * It emits "advised" (const TcAdvice *, or NULL for a message alone) with each new message. */

#pragma once

#include "core/game-controller.h"

#define TC_TYPE_GAME_ADVISOR (tc_game_advisor_get_type ())
G_DECLARE_FINAL_TYPE (TcGameAdvisor, tc_game_advisor, TC, GAME_ADVISOR, GObject)

TcGameAdvisor *tc_game_advisor_new (TcGameController *controller);

const char *tc_game_advisor_get_message (TcGameAdvisor *self);

/* Whether the guard has evaluated the board in play. */
gboolean tc_game_advisor_is_guard_ready (TcGameAdvisor *self);

/* Plays the move that is held. Returns FALSE if there is none. */
gboolean tc_game_advisor_release_move (TcGameAdvisor *self);

/* Plays on in a copy of @original from @cursor. If @original is over, the copy is a retry, which
 * any advisor of @controller compares with it. @original: its cursor is ignored */
void tc_game_controller_start_retry (TcGameController *controller, const TcGame *original,
                                     guint cursor);
