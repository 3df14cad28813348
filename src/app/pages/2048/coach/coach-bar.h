/* The coach's sentence below the board. Set "scene", a TcGameScene, once. It follows the setting
 * "guard", and takes no room until the coach has spoken in the current game. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_COACH_BAR (tc_coach_bar_get_type ())
G_DECLARE_FINAL_TYPE (TcCoachBar, tc_coach_bar, TC, COACH_BAR, AdwBin)
