#include "scenes/2048/board-layout.h"

#include <math.h>

/* A 4x4 board 800 square has cells of 185, gaps of 12 and corners of radius 16. */
#define GAP_PER_CELL (12.0 / 185)
#define RADIUS_PER_GAP (16.0 / 12)

double
tc_board_layout_snap (const TcBoardLayout *self, double coordinate)
{
  return round (coordinate * self->scale) / self->scale;
}

TcBoardLayout
tc_board_layout_new (TcSize size, TcRect area, double scale)
{
  const double ideal = MIN (area.width / (size.columns + (size.columns + 1) * GAP_PER_CELL),
                            area.height / (size.rows + (size.rows + 1) * GAP_PER_CELL));
  TcBoardLayout self = { size, .scale = scale };
  double room;

  self.gap = MAX (tc_board_layout_snap (&self, ideal * GAP_PER_CELL), 1 / scale);
  room =
      MIN ((area.width - self.gap) / size.columns, (area.height - self.gap) / size.rows) - self.gap;
  self.cell = MAX (floor (room * scale), 1) / scale;

  self.board.width = size.columns * (self.cell + self.gap) + self.gap;
  self.board.height = size.rows * (self.cell + self.gap) + self.gap;
  self.board.x = tc_board_layout_snap (&self, area.x + (area.width - self.board.width) / 2);
  self.board.y = tc_board_layout_snap (&self, area.y + (area.height - self.board.height) / 2);
  return self;
}

TcRect
tc_board_layout_get_cell (const TcBoardLayout *self, guint cell)
{
  const guint column = cell % self->size.columns, row = cell / self->size.columns;
  const double pitch = self->cell + self->gap;

  return (TcRect){ self->board.x + self->gap + column * pitch,
                   self->board.y + self->gap + row * pitch, self->cell, self->cell };
}

double
tc_board_layout_get_radius (const TcBoardLayout *self)
{
  return self->gap * RADIUS_PER_GAP;
}
