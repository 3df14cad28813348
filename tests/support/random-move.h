/* Random play that uses power-ups too. */

#pragma once

#include "model/2048/game.h"

/* A 4x4 power-up game with tiles of 32 to 256 at its start, so that it soon earns power-ups. */
TcGame *tc_test_create_power_up_game (TcRandom *random);

/* A move that is not a slide, and may be illegal. */
TcMove tc_test_choose_power_up (const TcGame *game, TcRandom *random);

/* Appends one legal move. The game must not be over. */
void tc_test_play_random_move (TcGame *game, TcRandom *random);
