/* Why one move is better than another, in terms that a player can check on the board.
 *
 * The engine decides which move is better; a reason only has to be true. Each kind favors the
 * engine's move at least two to one, which bench-teaching measures. Obvious kinds such as "leaves
 * more empty cells" do not, and are left out. */

#pragma once

#include "model/2048/board.h"

typedef enum
{
  TC_REASON_NONE,
  TC_REASON_WIN,           /* the better move makes the goal tile */
  TC_REASON_LOSS_RISK,     /* the worse move risks the end within TC_RISK_HORIZON moves */
  TC_REASON_FORCED_EXIT,   /* the worse move risks that only moves out of the corner are left */
  TC_REASON_ALIGNED_PAIR,  /* the better move lines up a larger pair */
  TC_REASON_TRAPPED_TILE,  /* the worse move leaves a tile enclosed by larger ones */
  TC_REASON_DETACHED_TILE, /* the worse move leaves a large tile apart from the larger ones */

  /* The worse move takes the top tile out of its corner. This states the rule that advice follows.
   * The engine does not share it, so tc_reason_find () never gives it as the cause of a loss. */
  TC_REASON_CORNER_RULE,
} TcReasonKind;

#define TC_N_REASON_KINDS 8

/* Two tiles, each of which may come from a merge. */
#define TC_REASON_MAX_MOVEMENTS 4

typedef struct
{
  TcReasonKind kind;
  TcDirection direction; /* the move that the reason describes: the better or the worse one */
  guint rank;            /* of the tile that the reason names */
  double probability;    /* for TC_REASON_LOSS_RISK and TC_REASON_FORCED_EXIT */

  /* How @direction moves the tiles concerned. */
  guint movement_count;
  TcMovement movements[TC_REASON_MAX_MOVEMENTS];
} TcReason;

/* The most important reason that is true of @board, or one of kind TC_REASON_NONE. Both moves must
 * be legal. */
TcReason tc_reason_find (const TcBoard *board, TcDirection better, TcDirection worse);

/* Like tc_reason_find (), for @kind alone. */
TcReason tc_reason_check (TcReasonKind kind, const TcBoard *board, TcDirection better,
                          TcDirection worse);

/* The TC_REASON_WIN of @direction, or a reason of kind TC_REASON_NONE. */
TcReason tc_reason_check_win (const TcBoard *board, TcDirection direction);

/* Whether the reason describes a harm of the worse move, and not a gain of the better one. */
gboolean tc_reason_is_warning (const TcReason *self);

/* The untranslated ID, for scripts. */
const char *tc_reason_kind_to_string (TcReasonKind kind);
