/* The power-ups held, or the prompt while tiles are being chosen. It is hidden, and has no children
 * until the first power-up game. Its properties are "scene" and "scene-view", which it focuses for
 * a choice. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_POWER_UP_BAR (tc_power_up_bar_get_type ())
G_DECLARE_FINAL_TYPE (TcPowerUpBar, tc_power_up_bar, TC, POWER_UP_BAR, AdwBin)
