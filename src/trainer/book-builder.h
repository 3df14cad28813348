/* Chooses the boards of a solved problem for which model/coach/book.h stores the optimal move. */

#pragma once

#include "model/coach/solver.h"
#include "model/coach/weights.h"
#include "trainer/table-builder.h"

/* Follows play from the afterstate @start, and appends a TcTableEntry to @entries for each board
 * where the network's expected regret, times the probability of meeting the board, exceeds
 * @min_loss. Returns the estimated loss over all other boards. Losses are in the solver's unit. */
double tc_book_append_entries (GArray *entries, TcSolver *solver, TcWeights weights, TcBits start,
                               double min_loss);
