/* Shows a result of the Wild Tile scene given as "scene". "slot" is a TcRunSlot. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_RUN_COUNTER (tc_run_counter_get_type ())
G_DECLARE_FINAL_TYPE (TcRunCounter, tc_run_counter, TC, RUN_COUNTER, GtkBox)
