/* Exact expectimax with memoization. An afterstate is a board after a slide and before its spawn.
 */

#pragma once

#include "model/coach/bits-map.h"

typedef struct TcSolver TcSolver;

/* Returns TRUE and sets @value if @afterstate needs no search. Otherwise it may replace @afterstate
 * with an equivalent one. */
typedef gboolean (*TcSolverResolveFunc) (const TcSolver *solver, TcBits *afterstate, float *value);

typedef enum
{
  /* A value is the expected final score, given that of tc_bits_get_score () so far. */
  TC_OBJECTIVE_SCORE,
  /* A value comes from `resolve` alone, and a lost game is worth 0. */
  TC_OBJECTIVE_GOAL,
} TcObjective;

struct TcSolver
{
  const TcBitRules *rules;
  TcObjective objective;
  TcSolverResolveFunc resolve;
  gconstpointer user_data;
  TcBitsMap values; /* a cache, which the owner may clear between calls */
};

/* Returns the value of @afterstate under optimal play. */
float tc_solver_evaluate (TcSolver *self, TcBits afterstate);

/* Canonicalizes @afterstate and returns FALSE, so that whole games are searched. */
gboolean tc_solver_resolve_symmetry (const TcSolver *self, TcBits *afterstate, float *value);

void tc_solver_clear (TcSolver *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TcSolver, tc_solver_clear)
