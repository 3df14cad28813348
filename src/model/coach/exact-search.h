/* Optimal play on boards of up to eight cells. 2x2 and 3x2 are searched to the end of the game. 4x2
 * has 3.4 million afterstates, so it is searched to the next checkpoint: a tile sum for which the
 * table holds the value of every afterstate. */

#pragma once

#include "model/coach/table.h"

#define TC_CHECKPOINT_INTERVAL 32
#define TC_CHECKPOINT_UNITS_PER_POINT 8

typedef struct TcExactSearch TcExactSearch;

/* Checkpoints come in pairs, because a spawned 4 skips one tile sum. */
static inline gboolean
tc_tile_sum_is_checkpoint (guint tile_sum)
{
  return (tile_sum + 2) % TC_CHECKPOINT_INTERVAL < 4;
}

/* Every game on @size ends below this tile sum. */
static inline guint
tc_size_get_tile_sum_limit (TcSize size)
{
  return 4U << tc_size_get_cell_count (size);
}

/* @table must outlive the search. */
TcExactSearch *tc_exact_search_new (const TcTable *table);
void tc_exact_search_free (TcExactSearch *self);

/* Gives each legal move an outlook above 0 and up to 1, and the others 0. Returns FALSE if @board
 * has over eight cells, or a tile sum that no game reaches. */
gboolean tc_exact_search_run (TcExactSearch *self, const TcBoard *board,
                              double outlooks[TC_N_DIRECTIONS]);
