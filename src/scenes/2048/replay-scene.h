/* A recorded game, played back. "cursor" is the move on show, "playing" and "speed" (in moves a
 * second) drive it, and "status" says where it stands. */

#pragma once

#include "scenes/2048/board-scene.h"

#define TC_TYPE_REPLAY_SCENE (tc_replay_scene_get_type ())
G_DECLARE_FINAL_TYPE (TcReplayScene, tc_replay_scene, TC, REPLAY_SCENE, TcBoardScene)

/* Takes the game. The replay ends at its cursor, and starts there too. */
TcReplayScene *tc_replay_scene_new (TcGame *game);

/* Its cursor is the replay's. */
const TcGame *tc_replay_scene_get_game (TcReplayScene *self);
void tc_replay_scene_seek (TcReplayScene *self, gint64 cursor);
