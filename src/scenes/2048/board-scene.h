/* What playing and replaying share: a board that animates, can carry advice, and can be read cell
 * by cell. Its properties "palette" and "animation-speed" are the player's preferences. */

#pragma once

#include "model/2048/game.h"
#include "model/coach/teaching/advice.h"
#include "scenes/2048/board-layout.h"
#include "scenes/scene.h"

#define TC_TYPE_BOARD_SCENE (tc_board_scene_get_type ())
G_DECLARE_DERIVABLE_TYPE (TcBoardScene, tc_board_scene, TC, BOARD_SCENE, TcScene)

struct _TcBoardSceneClass
{
  TcSceneClass parent_class;
};

typedef enum
{
  TC_ENTRANCE_CUT,
  TC_ENTRANCE_GROW,
} TcEntrance;

/* Each of these ends the animation and the advice that were on show. */
void tc_board_scene_show (TcBoardScene *self, const TcBoard *board, TcEntrance entrance);

/* Animates the move that led to the game's cursor, and returns it in words. */
char *tc_board_scene_show_move (TcBoardScene *self, const TcGame *game);

/* Animates, backwards, the move that follows the game's cursor. */
void tc_board_scene_show_undo (TcBoardScene *self, const TcGame *game);

void tc_board_scene_show_advice (TcBoardScene *self, const TcAdvice *advice);

const TcBoardLayout *tc_board_scene_get_layout (TcBoardScene *self);

/* Whether things should move at all, by the desktop's and the player's settings. */
gboolean tc_board_scene_is_animated (TcBoardScene *self);
