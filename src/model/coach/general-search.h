/* Expectimax over rules of thumb, for any size and any tile. */

#pragma once

#include "model/coach/coach.h"

/* Gives each legal move an outlook above 0 and up to 1, and the others 0. */
void tc_general_search_run (const TcBoard *board, TcCoachLevel level,
                            double outlooks[TC_N_DIRECTIONS]);
