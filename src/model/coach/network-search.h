/* Expectimax over a learned network, for 3x3 and 4x4. */

#pragma once

#include "model/coach/coach.h"
#include "model/coach/weights.h"

typedef struct TcNetworkSearch TcNetworkSearch;

TcNetworkSearch *tc_network_search_new (guint side, TcWeights weights);
void tc_network_search_free (TcNetworkSearch *self);

/* Gives each legal move an outlook above 0 and up to 1, and the others 0. */
void tc_network_search_run (TcNetworkSearch *self, TcBits bits, TcCoachLevel level,
                            double outlooks[TC_N_DIRECTIONS]);
