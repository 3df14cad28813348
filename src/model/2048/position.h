/* A position, and the moves that lead from one to the next in either mode. docs/power-ups.md has
 * the rules of the second mode. */

#pragma once

#include "model/2048/board.h"

#define TC_MAX_HELD_POWER_UPS 2

typedef enum
{
  TC_MODE_CLASSIC,
  TC_MODE_POWER_UPS,
} TcMode;

/* A classic game has only slides. */
typedef enum
{
  TC_MOVE_SLIDE,
  TC_MOVE_UNDO,   /* takes back the last move that is not yet taken back */
  TC_MOVE_SWAP,   /* exchanges the tiles in both `cells` */
  TC_MOVE_REMOVE, /* removes every tile with the value of that in `cells[0]` */
  TC_MOVE_RESIGN, /* ends a game that only a power-up could continue */
} TcMoveKind;

#define TC_FIRST_POWER_UP TC_MOVE_UNDO
#define TC_LAST_POWER_UP TC_MOVE_REMOVE

/* Unused fields are 0, so that moves can be compared as bytes. */
typedef struct
{
  guint8 direction; /* of a slide: a TcDirection */
  union
  {
    TcSpawn spawn; /* of a slide */
    guint8 cells[2];
  };
  guint8 kind; /* a TcMoveKind */
} TcMove;

typedef enum
{
  TC_MOVE_OK,
  TC_MOVE_BLOCKED,
  TC_MOVE_CELL_TAKEN,
  TC_MOVE_UNAVAILABLE, /* by tc_position_allows () */
  TC_MOVE_INVALID_TARGET,
} TcMoveResult;

/* Indexed by the TcMoveKind of a power-up. */
typedef guint8 TcPowerUpCounts[TC_LAST_POWER_UP + 1];

/* What an undo restores. */
typedef struct
{
  TcBoard board;
  TcPowerUpCounts earning_tiles; /* those that the move from this board made */
  guint slide_count;
  guint64 score;
} TcUndoEntry;

typedef struct
{
  TcBoard board;
  guint64 score;
  guint slide_count; /* since the start, without those taken back */
  TcMode mode;

  /* The rest is 0 in a classic game. */
  TcPowerUpCounts held;
  TcPowerUpCounts prepaid; /* earning tiles that were taken back, and earn nothing when remade */
  guint8 resigned;
  guint8 undo_depth;
  TcUndoEntry undo_stack[TC_MAX_HELD_POWER_UPS]; /* newest first */
} TcPosition;

/* The untranslated name, for files and scripts. */
const char *tc_mode_to_string (TcMode mode);

/* The rank of the tile that earns `power_up`. */
guint tc_power_up_get_earning_rank (TcMoveKind power_up);

/* How many of TcMove's `cells` a move of this kind uses. */
guint tc_move_kind_get_cell_count (TcMoveKind kind);

/* Changes nothing unless the result is TC_MOVE_OK. Only a slide has movements or points. */
TcMoveResult tc_position_apply (TcPosition *self, TcMove move, TcSlide *slide);

/* Whether any move of this kind is legal. */
gboolean tc_position_allows (const TcPosition *self, TcMoveKind kind);

/* Whether no tile can slide, now or after any use of the power-ups held, or the player resigned. */
gboolean tc_position_is_over (const TcPosition *self);
