/* Where a board and its cells lie. Cells begin and end on device pixels. */

#pragma once

#include "model/2048/board.h"
#include "paint/geometry.h"

typedef struct
{
  TcSize size;
  TcRect board;
  double cell; /* the side of one */
  double gap;
  double scale; /* device pixels to the unit */
} TcBoardLayout;

TcBoardLayout tc_board_layout_new (TcSize size, TcRect area, double scale);
TcRect tc_board_layout_get_cell (const TcBoardLayout *self, guint cell);
double tc_board_layout_get_radius (const TcBoardLayout *self);

/* The nearest device pixel. */
double tc_board_layout_snap (const TcBoardLayout *self, double coordinate);
