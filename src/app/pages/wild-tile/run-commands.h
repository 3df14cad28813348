/* Holds the controls of Wild Tile. It connects "scene" to "store" and to the settings, and gives it
 * the actions that need a window: "best-runs" and "copy-result". Its children can use "run.mode".
 */

#pragma once

#include <adwaita.h>

#define TC_TYPE_RUN_COMMANDS (tc_run_commands_get_type ())
G_DECLARE_FINAL_TYPE (TcRunCommands, tc_run_commands, TC, RUN_COMMANDS, AdwBin)
