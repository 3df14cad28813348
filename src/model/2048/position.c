#include "model/2048/position.h"

#include <string.h>

/* 128, 256 and 512 earn the power-ups in their order. */
#define FIRST_EARNING_RANK 7

const char *
tc_mode_to_string (TcMode mode)
{
  return mode == TC_MODE_POWER_UPS ? "power-ups" : "classic";
}

guint
tc_power_up_get_earning_rank (TcMoveKind power_up)
{
  return FIRST_EARNING_RANK + power_up - TC_FIRST_POWER_UP;
}

guint
tc_move_kind_get_cell_count (TcMoveKind kind)
{
  return kind == TC_MOVE_SWAP ? 2 : kind == TC_MOVE_REMOVE;
}

static guint
count_distinct_ranks (const TcBoard *board)
{
  guint64 ranks = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    ranks |= tc_rank_get_value (board->cells[cell]);
  return __builtin_popcountll (ranks);
}

/* For a full board. A swap can bring any two equal tiles together. */
static gboolean
can_unblock (const TcPosition *self)
{
  for (guint i = 0; i < MIN (self->held[TC_MOVE_UNDO], self->undo_depth); i++)
    if (tc_board_can_move (&self->undo_stack[i].board))
      return TRUE;
  return self->held[TC_MOVE_REMOVE] > 0
         || (self->held[TC_MOVE_SWAP] > 0
             && count_distinct_ranks (&self->board) < tc_size_get_cell_count (self->board.size));
}

gboolean
tc_position_is_over (const TcPosition *self)
{
  return self->resigned || (!tc_board_can_move (&self->board) && !can_unblock (self));
}

gboolean
tc_position_allows (const TcPosition *self, TcMoveKind kind)
{
  if (tc_position_is_over (self))
    return FALSE;

  switch (kind)
    {
    case TC_MOVE_SLIDE:
      return tc_board_can_move (&self->board);
    case TC_MOVE_UNDO:
      return self->held[kind] > 0 && self->undo_depth > 0;
    case TC_MOVE_SWAP:
    case TC_MOVE_REMOVE:
      /* With one value, a swap would change nothing and a removal would leave no tile. */
      return self->held[kind] > 0 && count_distinct_ranks (&self->board) > 1;
    case TC_MOVE_RESIGN:
      return !tc_board_can_move (&self->board);
    }
  return FALSE;
}

static void
push_undo_entry (TcPosition *self)
{
  memmove (self->undo_stack + 1, self->undo_stack,
           sizeof self->undo_stack - sizeof *self->undo_stack);
  self->undo_stack[0] =
      (TcUndoEntry){ self->board, .slide_count = self->slide_count, .score = self->score };
  self->undo_depth = MIN (self->undo_depth + 1, TC_MAX_HELD_POWER_UPS);
}

/* Power-ups stay as they are, whether the move earned or spent them, so nothing is refunded. */
static void
pop_undo_entry (TcPosition *self)
{
  const TcUndoEntry *entry = &self->undo_stack[0];

  self->board = entry->board;
  self->score = entry->score;
  self->slide_count = entry->slide_count;
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind <= TC_LAST_POWER_UP; kind++)
    self->prepaid[kind] += entry->earning_tiles[kind];

  memmove (self->undo_stack, self->undo_stack + 1,
           sizeof self->undo_stack - sizeof *self->undo_stack);
  self->undo_depth--;
}

static void
earn_power_ups (TcPosition *self, const TcSlide *slide)
{
  for (guint i = 0; i < slide->n_movements; i++)
    {
      const int kind = TC_FIRST_POWER_UP + slide->movements[i].rank + 1 - FIRST_EARNING_RANK;

      if (!slide->movements[i].merges || kind < TC_FIRST_POWER_UP || kind > TC_LAST_POWER_UP)
        continue;

      self->undo_stack[0].earning_tiles[kind]++;
      if (self->prepaid[kind] > 0)
        self->prepaid[kind]--;
      else if (self->held[kind] < TC_MAX_HELD_POWER_UPS)
        self->held[kind]++;
    }
}

static TcMoveResult
apply_slide (TcPosition *self, TcMove move, TcSlide *slide)
{
  TcBoard board = self->board;

  if (!tc_board_slide (&board, move.direction, slide))
    return TC_MOVE_BLOCKED;
  if (move.spawn.cell >= tc_size_get_cell_count (board.size) || board.cells[move.spawn.cell] != 0)
    return TC_MOVE_CELL_TAKEN;

  if (self->mode == TC_MODE_POWER_UPS)
    {
      push_undo_entry (self);
      earn_power_ups (self, slide);
    }
  board.cells[move.spawn.cell] = move.spawn.rank;
  self->board = board;
  self->score += slide->points;
  self->slide_count++;
  return TC_MOVE_OK;
}

static gboolean
has_valid_targets (const TcBoard *board, TcMove move)
{
  for (guint i = 0; i < tc_move_kind_get_cell_count (move.kind); i++)
    if (move.cells[i] >= tc_size_get_cell_count (board->size) || board->cells[move.cells[i]] == 0)
      return FALSE;
  return move.kind != TC_MOVE_SWAP || board->cells[move.cells[0]] != board->cells[move.cells[1]];
}

static void
change_tiles (TcBoard *board, TcMove move)
{
  const guint8 rank = board->cells[move.cells[0]];

  if (move.kind == TC_MOVE_SWAP)
    {
      board->cells[move.cells[0]] = board->cells[move.cells[1]];
      board->cells[move.cells[1]] = rank;
      return;
    }

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    if (board->cells[cell] == rank)
      board->cells[cell] = 0;
}

TcMoveResult
tc_position_apply (TcPosition *self, TcMove move, TcSlide *slide)
{
  if (move.kind == TC_MOVE_SLIDE)
    return apply_slide (self, move, slide);

  slide->points = slide->n_movements = 0;
  if (!tc_position_allows (self, move.kind))
    return TC_MOVE_UNAVAILABLE;
  if (!has_valid_targets (&self->board, move))
    return TC_MOVE_INVALID_TARGET;

  if (move.kind == TC_MOVE_RESIGN)
    {
      self->resigned = TRUE;
      return TC_MOVE_OK;
    }

  self->held[move.kind]--;
  if (move.kind == TC_MOVE_UNDO)
    pop_undo_entry (self);
  else
    {
      push_undo_entry (self);
      change_tiles (&self->board, move);
    }
  return TC_MOVE_OK;
}
