/* The rules of 2048, for a board of any size. */

#pragma once

#include "model/direction.h"
#include "model/random.h"

#define TC_BOARD_MIN_SIDE 2
#define TC_BOARD_MAX_SIDE 9
#define TC_BOARD_MAX_CELLS (TC_BOARD_MAX_SIDE * TC_BOARD_MAX_SIDE)

typedef struct
{
  guint8 columns;
  guint8 rows;
} TcSize;

/* A tile is stored as its rank: 1 for a 2, 11 for a 2048, 0 for no tile. Cells run row by row from
 * the top left, and those past the last are 0. */
typedef struct
{
  TcSize size;
  guint8 cells[TC_BOARD_MAX_CELLS];
} TcBoard;

typedef struct
{
  guint8 cell;
  guint8 rank;
} TcSpawn;

typedef struct
{
  guint8 from;
  guint8 to;
  guint8 rank;   /* before any merge */
  guint8 merges; /* whether it lands on the tile of the movement before it */
} TcMovement;

/* What a slide did to each tile, including those that stayed. */
typedef struct
{
  guint64 points;
  guint n_movements;
  TcMovement movements[TC_BOARD_MAX_CELLS];
} TcSlide;

static inline guint64
tc_rank_get_value (guint rank)
{
  return rank == 0 ? 0 : (guint64) 1 << rank;
}

static inline guint
tc_size_get_cell_count (TcSize size)
{
  return (guint) size.columns * size.rows;
}

static inline gboolean
tc_size_equal (TcSize a, TcSize b)
{
  return a.columns == b.columns && a.rows == b.rows;
}

/* Stops at the board's edge. */
static inline guint
tc_size_get_adjacent_cell (TcSize size, guint cell, TcDirection direction)
{
  const int column = (int) (cell % size.columns) + tc_direction_get_dx (direction);
  const int row = (int) (cell / size.columns) + tc_direction_get_dy (direction);

  return CLAMP (row, 0, size.rows - 1) * size.columns + CLAMP (column, 0, size.columns - 1);
}

gboolean tc_size_is_valid (guint64 columns, guint64 rows);

/* The rank of the tile that wins on a board of this size. */
guint tc_size_get_goal_rank (TcSize size);

/* Returns whether the board changed. */
gboolean tc_board_slide (TcBoard *self, TcDirection direction, TcSlide *slide);

/* Chooses the next tile without placing it. The board must have an empty cell. */
TcSpawn tc_board_choose_spawn (const TcBoard *self, TcRandom *random);

gboolean tc_board_can_move (const TcBoard *self);
gboolean tc_board_equal (const TcBoard *a, const TcBoard *b);
guint tc_board_count_empty (const TcBoard *self);
guint tc_board_get_top_rank (const TcBoard *self);
