/* Teaches a network by temporal-difference learning, from games that it plays itself. */

#pragma once

#include "model/coach/network.h"

typedef void (*TcLearnProgress) (double fraction);

/* Returns tc_network_count_weights () weights, which depend only on the arguments. */
float *tc_learn (guint side, guint64 n_moves, guint64 seed, TcLearnProgress progress);
