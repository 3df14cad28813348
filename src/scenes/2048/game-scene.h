/* The view of a game of 2048: it draws a controller's game, animates its changes, and turns input
 * into commands. Until it is given a controller, it has one that stores nothing.
 *
 * It emits "celebrate", with a sentence, for a first-ever tile or a new best score. */

#pragma once

#include "core/game-controller.h"
#include "scenes/2048/board-scene.h"
#include "scenes/2048/power-ups/power-up-input.h"

#define TC_TYPE_GAME_SCENE (tc_game_scene_get_type ())
G_DECLARE_FINAL_TYPE (TcGameScene, tc_game_scene, TC, GAME_SCENE, TcBoardScene)

TcPowerUpInput *tc_game_scene_get_power_up_input (TcGameScene *self);
TcGameController *tc_game_scene_get_controller (TcGameScene *self);
void tc_game_scene_set_controller (TcGameScene *self, TcGameController *controller);
