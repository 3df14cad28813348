/* The board after a slide and before its new tile, and the features of it that a player can see.
 * These depend on the rules alone, never on the engine. */

#pragma once

#include "model/2048/board.h"

#define TC_NO_CELL (-1)

/* The number of moves that tc_afterstate_compute_loss_risk () looks ahead, including its own. */
#define TC_RISK_HORIZON 5

/* A tile that is smaller than its neighbors by one rank is no obstacle: it merges up to them. */
#define TC_MIN_TRAP_DEPTH 2

typedef struct
{
  TcBoard board;
  TcSlide slide;
} TcAfterstate;

typedef struct
{
  guint rank; /* of each of the two tiles, or 0 for no pair */
  guint cells[2];
} TcTilePair;

/* Returns FALSE if @direction is not a legal move on @board. */
gboolean tc_afterstate_init (TcAfterstate *self, const TcBoard *board, TcDirection direction);

/* The probability that the game ends within TC_RISK_HORIZON moves, under the safest play. */
double tc_afterstate_compute_loss_risk (const TcAfterstate *self);

/* The probability that, after the new tile, every legal move takes the tile out of @anchor. */
double tc_afterstate_compute_eviction_risk (const TcAfterstate *self, int anchor);

/* Whether the top tile is large enough for its position to be the player's choice. */
gboolean tc_board_needs_anchor (const TcBoard *self);

/* The player's corner: one that holds a top tile of a board that needs an anchor, or TC_NO_CELL. */
int tc_board_find_anchor (const TcBoard *self);

/* Whether the slide leaves the tile in @anchor where it is. Another tile may merge into it. */
gboolean tc_afterstate_keeps_anchor (const TcAfterstate *self, int anchor);

/* The Manhattan distance from a tile of the top rank to the nearest corner. */
guint tc_board_compute_corner_distance (const TcBoard *self);

/* The largest pair that one slide can merge. */
TcTilePair tc_board_find_aligned_pair (const TcBoard *self);

/* The cell of the most deeply trapped tile, or TC_NO_CELL. @depth receives its difference in rank
 * to its smallest neighbor, or 0. */
int tc_board_find_trapped_tile (const TcBoard *self, guint *depth);

/* The number of tiles whose neighbors are all at least TC_MIN_TRAP_DEPTH ranks larger. */
guint tc_board_count_trapped_tiles (const TcBoard *self);

/* The cell of the largest tile that is not connected to the top tile through tiles of at least its
 * own rank, or TC_NO_CELL. */
int tc_board_find_detached_tile (const TcBoard *self);
