/* Solves every problem that the coach's table holds results for. */

#pragma once

#include "model/coach/weights.h"

/* Returns: (transfer full): the data file with these networks, and a table that is made for them.
 */
GBytes *tc_tables_build_file (TcWeights weights_3x3, TcWeights weights_4x4);
