#include "model/coach/bitboard.h"

/* Every rank up to this one keeps its value, because a new tile is only a few merges below it. */
#define LAST_FIXED_RANK 6

static guint
get_cell_shift (TcSize size, guint cell)
{
  return cell / size.columns * 16 + cell % size.columns * 4;
}

static guint16
slide_row (guint side, guint row, TcDirection direction)
{
  TcBoard board = { .size = { side, 1 } };
  TcSlide slide;
  guint16 slid = 0;

  for (guint cell = 0; cell < side; cell++)
    board.cells[cell] = (row >> (4 * cell)) & 15;
  tc_board_slide (&board, direction, &slide);
  for (guint cell = 0; cell < side; cell++)
    slid |= MIN (board.cells[cell], TC_BITS_MAX_RANK) << (4 * cell);
  return slid;
}

TcBitRules *
tc_bit_rules_new (TcSize size)
{
  TcBitRules *self = g_new0 (TcBitRules, 1);

  self->size = size;
  for (guint cell = 0; cell < tc_size_get_cell_count (size); cell++)
    self->cells |= (TcBits) 1 << get_cell_shift (self->size, cell);
  for (guint row = 0; row < 1U << (4 * size.columns); row++)
    {
      self->left[row] = slide_row (size.columns, row, TC_DIRECTION_LEFT);
      self->right[row] = slide_row (size.columns, row, TC_DIRECTION_RIGHT);
    }
  return self;
}

static guint
count_rank (const TcBoard *board, guint rank)
{
  guint count = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    count += board->cells[cell] == rank;
  return count;
}

/* Closes the highest gap in the ranks, where it is furthest from mattering. */
static gboolean
lower_top_tiles (TcBoard *board)
{
  guint gap = tc_board_get_top_rank (board);

  while (gap > LAST_FIXED_RANK && count_rank (board, gap) > 0)
    gap--;
  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    board->cells[cell] -= board->cells[cell] > gap;
  return gap > LAST_FIXED_RANK;
}

gboolean
tc_bits_pack (const TcBoard *board, TcBits *bits)
{
  TcBoard lowered = *board;

  while (tc_board_get_top_rank (&lowered) > TC_BITS_MAX_RANK
         || count_rank (&lowered, TC_BITS_MAX_RANK) > 1)
    if (!lower_top_tiles (&lowered))
      return FALSE;

  *bits = 0;
  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    *bits |= (TcBits) lowered.cells[cell] << get_cell_shift (board->size, cell);
  return TRUE;
}

TcBoard
tc_bits_unpack (TcBits bits, TcSize size)
{
  TcBoard board = { .size = size };

  for (guint cell = 0; cell < tc_size_get_cell_count (size); cell++)
    board.cells[cell] = (bits >> get_cell_shift (size, cell)) & 15;
  return board;
}

guint
tc_bits_get_score (TcBits bits)
{
  guint score = 0;

  for (; bits != 0; bits >>= 4)
    score += (MAX (bits & 15, 1) - 1) << (bits & 15);
  return score;
}

TcDirection
tc_symmetry_transform_direction (TcSymmetry symmetry, TcDirection direction)
{
  /* Bit 1 of a direction is its axis, and bit 0 its sign. */
  G_STATIC_ASSERT (TC_DIRECTION_RIGHT == 1 && TC_DIRECTION_UP == 2 && TC_DIRECTION_DOWN == 3);

  if (symmetry & TC_SYMMETRY_TRANSPOSE)
    direction ^= 2;
  if (symmetry & (tc_direction_get_dx (direction) != 0 ? TC_SYMMETRY_MIRROR : TC_SYMMETRY_FLIP))
    direction ^= 1;
  return direction;
}
