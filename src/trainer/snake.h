/* The snake formation of model/coach/book.h, as a problem for the solver. A value is the
 * probability of doubling the target tile without moving the top row. */

#pragma once

#include "model/coach/solver.h"

typedef struct TcSnake TcSnake;

/* Free with g_free (). */
TcSnake *tc_snake_new (guint target_rank);

/* An afterstate with the six large tiles in formation and few others. */
TcBits tc_snake_get_start (const TcSnake *self);

/* The solver's user_data is a TcSnake. */
gboolean tc_snake_resolve (const TcSolver *solver, TcBits *afterstate, float *value);
