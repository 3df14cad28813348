/* The score and the best score, as the text properties "score", "best" and "best-title". */

#pragma once

#include "core/game-controller.h"

#define TC_TYPE_SCOREBOARD (tc_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (TcScoreboard, tc_scoreboard, TC, SCOREBOARD, GObject)

void tc_scoreboard_update (TcScoreboard *self, TcGameController *controller);
