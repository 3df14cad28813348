/* Uses one power-up, and shows how many are held or how to earn one. */

#pragma once

#include <gtk/gtk.h>

#include "model/2048/position.h"

#define TC_TYPE_POWER_UP_BUTTON (tc_power_up_button_get_type ())
G_DECLARE_FINAL_TYPE (TcPowerUpButton, tc_power_up_button, TC, POWER_UP_BUTTON, GtkButton)

TcPowerUpButton *tc_power_up_button_new (TcMoveKind power_up);
void tc_power_up_button_set_count (TcPowerUpButton *self, guint count);
