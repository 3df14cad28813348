/* Chooses moves for a board of any size. It sees the board alone, never the game's next tile. */

#pragma once

#include "model/2048/board.h"

typedef struct TcCoach TcCoach;

typedef enum
{
  TC_COACH_FAST,
  TC_COACH_NORMAL,
  TC_COACH_DEEP,
} TcCoachLevel;

#define TC_COACH_N_LEVELS 3

/* The arrays are indexed by TcDirection. */
typedef struct
{
  gboolean can_move;
  TcDirection best;
  gboolean legal[TC_N_DIRECTIONS];
  double share[TC_N_DIRECTIONS]; /* of the best move's outlook: 0 to 1, and 0 if illegal */
  double health;                 /* the best move's outlook: 1 is safe, 0 is lost */
} TcMoveEvaluation;

/* Keeps a reference to the weights. A coach serves one thread at a time. */
TcCoach *tc_coach_new (GBytes *weights, GError **error);

/* Shares the weights of @self without checking them again. Safe while another thread uses @self. */
TcCoach *tc_coach_copy (const TcCoach *self);

void tc_coach_free (TcCoach *self);

/* The answer depends only on the board and the level. */
TcMoveEvaluation tc_coach_evaluate_board (TcCoach *self, const TcBoard *board, TcCoachLevel level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcCoach, tc_coach_free)
