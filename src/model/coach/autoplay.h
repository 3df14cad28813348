/* Whole games played by the coach. */

#pragma once

#include "model/2048/game.h"
#include "model/coach/coach.h"

/* Plays on from the cursor until the game is over or the cursor reaches `max_moves`. */
void tc_coach_play_game (TcCoach *coach, TcGame *game, TcCoachLevel level, guint max_moves);
