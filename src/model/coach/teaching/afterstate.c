#include "model/coach/teaching/afterstate.h"

#include <math.h>

/* Smaller top tiles than a 32 pass through corners by chance. */
#define ANCHOR_RANK 5

static const double spawn_probabilities[] = { [1] = 0.9, [2] = 0.1 };

gboolean
tc_afterstate_init (TcAfterstate *self, const TcBoard *board, TcDirection direction)
{
  self->board = *board;
  return tc_board_slide (&self->board, direction, &self->slide);
}

/* The largest pair that the slide merged. Its cells are those before the slide. */
static TcTilePair
find_merged_pair (const TcAfterstate *self)
{
  const TcMovement *movements = self->slide.movements;
  TcTilePair pair = { 0 };

  for (guint i = 1; i < self->slide.n_movements; i++)
    if (movements[i].merges && movements[i].rank > pair.rank)
      pair = (TcTilePair){ movements[i].rank, { movements[i - 1].from, movements[i].from } };
  return pair;
}

static double compute_loss_risk (const TcBoard *slid, guint spawn_count, double bound);

static double
compute_lowest_loss_risk (const TcBoard *board, guint spawn_count)
{
  TcAfterstate replies[TC_N_DIRECTIONS];
  guint reply_count = 0;
  double lowest = 1;

  /* Most boards have a reply that is safe at a glance, which saves searching the others. */
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (tc_afterstate_init (&replies[reply_count], board, direction)
        && tc_board_count_empty (&replies[reply_count++].board) > spawn_count)
      return 0;

  for (guint i = 0; i < reply_count && lowest > 0; i++)
    lowest = fmin (lowest, compute_loss_risk (&replies[i].board, spawn_count, lowest));
  return lowest;
}

/* The probability that one of the next @spawn_count new tiles ends the game. The search stops
 * early, with a result of at least @bound, once the probability is known to reach @bound. */
static double
compute_loss_risk (const TcBoard *slid, guint spawn_count, double bound)
{
  const guint empty_count = tc_board_count_empty (slid);
  TcBoard board = *slid;
  double sum = 0;

  /* A move fills at most one cell, and only a full board is lost. */
  if (empty_count > spawn_count)
    return 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (board.size) && sum < bound * empty_count;
       cell++)
    for (guint rank = 1; rank <= 2 && slid->cells[cell] == 0; rank++)
      {
        board.cells[cell] = rank;
        sum += spawn_probabilities[rank] * compute_lowest_loss_risk (&board, spawn_count - 1);
        board.cells[cell] = 0;
      }
  return sum / empty_count;
}

double
tc_afterstate_compute_loss_risk (const TcAfterstate *self)
{
  return compute_loss_risk (&self->board, TC_RISK_HORIZON, 1);
}

static gboolean
is_eviction_forced (const TcBoard *board, int anchor)
{
  gboolean can_move = FALSE;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcAfterstate reply;

      if (!tc_afterstate_init (&reply, board, direction))
        continue;
      if (tc_afterstate_keeps_anchor (&reply, anchor))
        return FALSE;
      can_move = TRUE;
    }
  return can_move;
}

double
tc_afterstate_compute_eviction_risk (const TcAfterstate *self, int anchor)
{
  TcBoard board = self->board;
  double sum = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (board.size); cell++)
    for (guint rank = 1; rank <= 2 && self->board.cells[cell] == 0; rank++)
      {
        board.cells[cell] = rank;
        sum += spawn_probabilities[rank] * is_eviction_forced (&board, anchor);
        board.cells[cell] = 0;
      }
  return sum / tc_board_count_empty (&board);
}

gboolean
tc_board_needs_anchor (const TcBoard *self)
{
  return tc_board_get_top_rank (self) >= MIN (ANCHOR_RANK, tc_size_get_goal_rank (self->size) - 2);
}

int
tc_board_find_anchor (const TcBoard *self)
{
  const int columns = self->size.columns, cell_count = tc_size_get_cell_count (self->size);
  const int corners[] = { cell_count - columns, cell_count - 1, 0, columns - 1 };
  const guint top_rank = tc_board_get_top_rank (self);

  if (!tc_board_needs_anchor (self))
    return TC_NO_CELL;

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    if (self->cells[corners[i]] == top_rank)
      return corners[i];
  return TC_NO_CELL;
}

gboolean
tc_afterstate_keeps_anchor (const TcAfterstate *self, int anchor)
{
  for (guint i = 0; i < self->slide.n_movements; i++)
    if (self->slide.movements[i].from == anchor)
      return self->slide.movements[i].to == anchor;
  return FALSE;
}

guint
tc_board_compute_corner_distance (const TcBoard *self)
{
  const guint columns = self->size.columns, rows = self->size.rows;
  const guint top_rank = tc_board_get_top_rank (self);
  guint distance = columns + rows;

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      if (self->cells[row * columns + column] == top_rank)
        distance = MIN (distance, MIN (row, rows - 1 - row) + MIN (column, columns - 1 - column));
  return distance;
}

TcTilePair
tc_board_find_aligned_pair (const TcBoard *self)
{
  TcAfterstate horizontal, vertical;
  TcTilePair in_row, in_column;

  tc_afterstate_init (&horizontal, self, TC_DIRECTION_LEFT);
  tc_afterstate_init (&vertical, self, TC_DIRECTION_UP);
  in_row = find_merged_pair (&horizontal);
  in_column = find_merged_pair (&vertical);
  return in_row.rank >= in_column.rank ? in_row : in_column;
}

/* Writes the cells that share an edge with @cell, and returns their count. */
static guint
list_neighbors (TcSize size, guint cell, guint neighbors[TC_N_DIRECTIONS])
{
  const guint columns = size.columns;
  guint count = 0;

  g_assert (columns > 0);

  if (cell % columns > 0)
    neighbors[count++] = cell - 1;
  if (cell % columns < columns - 1)
    neighbors[count++] = cell + 1;
  if (cell >= columns)
    neighbors[count++] = cell - columns;
  if (cell + columns < tc_size_get_cell_count (size))
    neighbors[count++] = cell + columns;
  return count;
}

/* The difference in rank between a trapped tile and its smallest neighbor, or 0. */
static guint
compute_trap_depth (const TcBoard *board, guint cell)
{
  const guint rank = board->cells[cell];
  guint neighbors[TC_N_DIRECTIONS];
  const guint neighbor_count = rank != 0 ? list_neighbors (board->size, cell, neighbors) : 0;
  guint lowest_rank = G_MAXUINT8;

  for (guint i = 0; i < neighbor_count; i++)
    lowest_rank = MIN (lowest_rank, board->cells[neighbors[i]]);
  return rank != 0 && lowest_rank >= rank + TC_MIN_TRAP_DEPTH ? lowest_rank - rank : 0;
}

int
tc_board_find_trapped_tile (const TcBoard *self, guint *depth)
{
  int trapped = TC_NO_CELL;

  *depth = 0;
  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    {
      const guint cell_depth = compute_trap_depth (self, cell);

      if (cell_depth > *depth)
        {
          *depth = cell_depth;
          trapped = cell;
        }
    }
  return trapped;
}

guint
tc_board_count_trapped_tiles (const TcBoard *self)
{
  guint count = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    count += compute_trap_depth (self, cell) > 0;
  return count;
}

/* Raises @bottlenecks[c] to the highest rank r for which a path of tiles of rank >= r leads from
 * the first cell of the recursion to c. */
static void
propagate_bottleneck (const TcBoard *board, guint cell, guint rank, guint8 *bottlenecks)
{
  guint neighbors[TC_N_DIRECTIONS];
  guint neighbor_count;

  rank = MIN (rank, board->cells[cell]);
  if (rank <= bottlenecks[cell])
    return;

  bottlenecks[cell] = rank;
  neighbor_count = list_neighbors (board->size, cell, neighbors);
  for (guint i = 0; i < neighbor_count; i++)
    propagate_bottleneck (board, neighbors[i], rank, bottlenecks);
}

int
tc_board_find_detached_tile (const TcBoard *self)
{
  const guint top_rank = tc_board_get_top_rank (self);
  guint8 bottlenecks[TC_BOARD_MAX_CELLS] = { 0 };
  int root = tc_board_find_anchor (self), detached = TC_NO_CELL;

  if (root == TC_NO_CELL)
    for (root = 0; self->cells[root] != top_rank;)
      root++;

  propagate_bottleneck (self, root, top_rank, bottlenecks);
  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    if (bottlenecks[cell] < self->cells[cell]
        && (detached == TC_NO_CELL || self->cells[cell] > self->cells[detached]))
      detached = cell;
  return detached;
}
