#include "trainer/snake.h"

#define TOP_ROW 0xbcde
#define FIFTH_RANK 10

/* Afterstates beyond these limits count as lost. That leaves tens of millions of a billion, and
 * optimal play seldom meets the others. */
#define MAX_THIRD_ROW_RANK 7
#define MAX_FOURTH_ROW_RANK 4
#define MAX_TRAPPED_RANK 2 /* to the right of the target */
#define MAX_SMALL_RANK 5
#define MAX_SMALL_TILE_SUM 140
#define MAX_EXCESS_TILE_SUM 38 /* over the sum that doubles the target */

/* A tile to the right of the doubled target obstructs the merges that follow. */
#define OBSTRUCTED_GOAL_VALUE 0.7f

typedef struct
{
  guint16 tile_sum;
  guint8 small_tile_sum;
  guint8 top_rank;
  /* These apply to the second row. */
  gboolean in_formation;
  float goal_value; /* 0 until the target is doubled */
} RowSummary;

struct TcSnake
{
  guint target_rank;
  RowSummary rows[TC_BITS_N_ROWS];
};

static void
summarize_formation (RowSummary *summary, guint row, guint target_rank)
{
  gboolean passed_fifth = FALSE;
  guint trapped_rank = 0;

  for (int cell = 3; cell >= 0; cell--)
    {
      const guint rank = tc_bits_get_rank (row, cell);

      if (!passed_fifth && rank == FIFTH_RANK)
        passed_fifth = TRUE;
      else if (passed_fifth && rank == target_rank + 1)
        summary->goal_value = trapped_rank > 0 ? OBSTRUCTED_GOAL_VALUE : 1;
      else if (passed_fifth && rank == target_rank)
        summary->in_formation |= trapped_rank <= MAX_TRAPPED_RANK;
      else
        trapped_rank = MAX (trapped_rank, rank);
    }
}

TcSnake *
tc_snake_new (guint target_rank)
{
  TcSnake *self = g_new0 (TcSnake, 1);

  self->target_rank = target_rank;
  for (guint row = 0; row < TC_BITS_N_ROWS; row++)
    {
      RowSummary *summary = &self->rows[row];

      for (guint cell = 0; cell < 4; cell++)
        {
          const guint rank = tc_bits_get_rank (row, cell);

          summary->tile_sum += rank < FIFTH_RANK ? tc_rank_get_value (rank) : 0;
          summary->small_tile_sum += rank <= MAX_SMALL_RANK ? tc_rank_get_value (rank) : 0;
          summary->top_rank = MAX (summary->top_rank, rank);
        }
      summarize_formation (summary, row, target_rank);
    }
  return self;
}

TcBits
tc_snake_get_start (const TcSnake *self)
{
  const TcBits second_row = FIFTH_RANK << 12 | self->target_rank << 8 | 0x21;

  return TOP_ROW | second_row << 16 | (TcBits) 1 << 44;
}

gboolean
tc_snake_resolve (const TcSolver *solver, TcBits *afterstate, float *value)
{
  const TcSnake *self = solver->user_data;
  const RowSummary *second = &self->rows[(*afterstate >> 16) & 0xffff];
  const RowSummary *third = &self->rows[(*afterstate >> 32) & 0xffff];
  const RowSummary *fourth = &self->rows[*afterstate >> 48];

  *value = 0;
  if ((*afterstate & 0xffff) != TOP_ROW)
    return TRUE;

  *value = second->goal_value;
  return second->goal_value > 0 || !second->in_formation || third->top_rank > MAX_THIRD_ROW_RANK
         || fourth->top_rank > MAX_FOURTH_ROW_RANK
         || second->small_tile_sum + third->small_tile_sum + fourth->small_tile_sum
                > MAX_SMALL_TILE_SUM
         || second->tile_sum + third->tile_sum + fourth->tile_sum
                > (2 << self->target_rank) + MAX_EXCESS_TILE_SUM;
}
