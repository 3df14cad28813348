/* Chooses a playback speed. The property "selected" is its index. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_SPEED_BUTTON (tc_speed_button_get_type ())
G_DECLARE_FINAL_TYPE (TcSpeedButton, tc_speed_button, TC, SPEED_BUTTON, AdwBin)
