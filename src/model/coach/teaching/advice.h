/* What to tell a player about a board: the engine's evaluation, adapted to how people play. */

#pragma once

#include "model/coach/coach.h"
#include "model/coach/teaching/reason.h"
#include "model/coach/teaching/verdict.h"

/* The arrays are indexed by TcDirection. */
typedef struct
{
  gboolean can_move;
  TcDirection direction;
  gboolean legal[TC_N_DIRECTIONS];
  gboolean acceptable[TC_N_DIRECTIONS];  /* about as good as @direction, which is one of them */
  gboolean discouraged[TC_N_DIRECTIONS]; /* the move that is warned against, if any */
  gboolean is_rescue;                    /* @direction leaves a corner that another move keeps */
  TcReason reason;
} TcAdvice;

/* The move to advise. It is a move that wins; or else the best move that keeps the top tile in its
 * corner, unless that is a mistake; or else the engine's best. */
TcDirection tc_advice_choose_direction (const TcBoard *board, const TcMoveEvaluation *evaluation);

/* The health that @direction gives up against @advised, from 0 to evaluation->health. */
double tc_advice_compute_loss (const TcMoveEvaluation *evaluation, TcDirection advised,
                               TcDirection direction);

TcVerdict tc_advice_classify_move (const TcMoveEvaluation *evaluation, TcDirection advised,
                                   TcDirection direction);

TcAdvice tc_advice_compute (const TcBoard *board, const TcMoveEvaluation *evaluation);

/* Advice against playing @played: only that move and the advised one count as legal. */
TcAdvice tc_advice_compare (const TcBoard *board, TcDirection advised, TcDirection played);

/* Whether the guard holds @direction, a move that would throw the game away. */
gboolean tc_guard_holds_move (const TcBoard *board, const TcMoveEvaluation *evaluation,
                              TcDirection direction);
