/* The root of 2048.ui. It creates the controller, gives it to the scene, and opens the other pages
 * of 2048. Its actions join the scene's own, so those pages reach each other through them:
 * "scene.replay" (t) and "scene.restore-game" (t) take the ID of a stored game. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_GAME_PAGE (tc_game_page_get_type ())
G_DECLARE_FINAL_TYPE (TcGamePage, tc_game_page, TC, GAME_PAGE, AdwBin)
