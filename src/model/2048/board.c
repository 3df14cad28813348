#include "model/2048/board.h"

#include <string.h>

gboolean
tc_size_is_valid (guint64 columns, guint64 rows)
{
  return MIN (columns, rows) >= TC_BOARD_MIN_SIDE && MAX (columns, rows) <= TC_BOARD_MAX_SIDE;
}

guint
tc_size_get_goal_rank (TcSize size)
{
  /* The fewest cells for each goal from 32 up. Goals grow slowly on large boards, where the limit
   * is the player's evening and not the room. */
  static const guint8 cells_needed[] = { 5, 6, 8, 9, 12, 14, 16, 20, 25, 36, 49, 64 };
  guint goal = 4;

  for (gsize i = 0; i < G_N_ELEMENTS (cells_needed); i++)
    goal += tc_size_get_cell_count (size) >= cells_needed[i];
  return goal;
}

/* How It Works: 2048 */
gboolean
tc_board_slide (TcBoard *self, TcDirection direction, TcSlide *slide)
{
  const int columns = self->size.columns;
  const gboolean sideways = tc_direction_get_dx (direction) != 0;
  const int n_lines = sideways ? self->size.rows : columns;
  const int length = sideways ? columns : self->size.rows;
  const int line_step = sideways ? columns : 1;
  /* Each line is walked from the wall that its tiles slide to. */
  const int step = -tc_direction_get_dx (direction) - tc_direction_get_dy (direction) * columns;
  const int first_wall = step > 0 ? 0 : -step * (length - 1);
  guint n_movements = 0;
  guint64 points = 0;
  gboolean changed = FALSE;

  for (int line = 0; line < n_lines; line++)
    {
      const int wall = first_wall + line * line_step;
      int to = wall - step;
      guint8 open_rank = 0; /* of the tile at `to`, while it may still merge */

      for (int i = 0, from = wall; i < length; i++, from += step)
        {
          const guint8 rank = self->cells[from];
          const gboolean merges = rank == open_rank;

          if (rank == 0)
            continue;

          to += merges ? 0 : step;
          open_rank = merges ? 0 : rank;
          points += (guint64) merges << (rank + 1);
          changed |= to != from;
          self->cells[from] = 0;
          self->cells[to] = rank + merges;
          slide->movements[n_movements++] = (TcMovement){ from, to, rank, merges };
        }
    }

  slide->n_movements = n_movements;
  slide->points = points;
  return changed;
}

TcSpawn
tc_board_choose_spawn (const TcBoard *self, TcRandom *random)
{
  guint to_skip = tc_random_next_below (random, tc_board_count_empty (self));
  TcSpawn spawn = { .rank = tc_random_next_below (random, 10) == 0 ? 2 : 1 };

  while (self->cells[spawn.cell] != 0 || to_skip-- > 0)
    spawn.cell++;
  return spawn;
}

gboolean
tc_board_can_move (const TcBoard *self)
{
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcBoard trial = *self;
      TcSlide slide;

      if (tc_board_slide (&trial, direction, &slide))
        return TRUE;
    }
  return FALSE;
}

gboolean
tc_board_equal (const TcBoard *a, const TcBoard *b)
{
  return tc_size_equal (a->size, b->size) && memcmp (a->cells, b->cells, sizeof a->cells) == 0;
}

guint
tc_board_count_empty (const TcBoard *self)
{
  guint count = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    count += self->cells[cell] == 0;
  return count;
}

guint
tc_board_get_top_rank (const TcBoard *self)
{
  guint top = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    top = MAX (top, self->cells[cell]);
  return top;
}
