/* The strip below the board: the goal and the controls for a new player, and then the moves and the
 * time. Toasts cover it rather than the board. Its property "scene" is a TcGameScene. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_GAME_FOOTER (tc_game_footer_get_type ())
G_DECLARE_FINAL_TYPE (TcGameFooter, tc_game_footer, TC, GAME_FOOTER, AdwBin)
