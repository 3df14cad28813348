#include "model/coach/general-search.h"

#include <math.h>

#define MAX_DEPTH 8

/* What any move that can be made is worth, so that a later loss beats an earlier one. */
#define MOVE_WORTH 0.002

/* Deepening stops before more cells than this are judged, divided by the room on the board. */
static const double efforts[TC_COACH_N_LEVELS] = {
  [TC_COACH_FAST] = 4e4,
  [TC_COACH_NORMAL] = 2e5,
  [TC_COACH_DEEP] = 2e6,
};

/* From this size up only room counts. Large tiles meet as they drift, and keeping them in order
 * holds them apart until the board clogs. */
#define ROOMY_CELLS 36

/* A smaller board takes no less time to judge. */
#define LEAST_CELLS_JUDGED 12

typedef struct
{
  double tolerance; /* the clutter that halves a board's outlook */
  guint n_judged;
} Search;

typedef struct
{
  gint64 disorder;
  guint n_pairs;
} Lines;

static gint64
heft (gint64 rank)
{
  return rank * rank * rank * rank;
}

/* A line is in order if its tiles only rise or only fall. */
static inline void
add_line (Lines *lines, const guint8 *first, int step, int length)
{
  gint64 previous = heft (first[0]), last_tile = previous;
  gint64 climb = 0;

  for (int i = 1; i < length; i++)
    {
      const gint64 next = heft (first[i * step]);

      climb += ABS (next - previous);
      lines->n_pairs += (next != 0) & (next == last_tile);
      last_tile = next != 0 ? next : last_tile;
      previous = next;
    }
  lines->disorder += (climb - ABS (previous - heft (first[0]))) / 2;
}

static double
judge (Search *self, const TcBoard *board)
{
  const int columns = board->size.columns, rows = board->size.rows;
  Lines lines = { 0 };
  gint64 mass = 0;
  guint n_empty = 0;
  double room, clutter;

  for (int row = 0; row < rows; row++)
    add_line (&lines, &board->cells[row * columns], 1, columns);
  for (int column = 0; column < columns; column++)
    add_line (&lines, &board->cells[column], columns, rows);
  for (int cell = 0; cell < columns * rows; cell++)
    {
      mass += heft (board->cells[cell]);
      n_empty += board->cells[cell] == 0;
    }

  self->n_judged++;
  room = n_empty + lines.n_pairs;
  clutter = 12 * (columns * rows * 2 - room - lines.n_pairs * 0.5);
  if (columns * rows < ROOMY_CELLS)
    clutter += lines.disorder + mass / 6.0;
  return self->tolerance / (self->tolerance + MAX (clutter, 0))
         * (1 - 0.5 / (1 + room * room * room));
}

static double average_tiles (Search *self, const TcBoard *slid, int depth);

static double
try_move (Search *self, const TcBoard *board, TcDirection direction, int depth)
{
  TcBoard slid = *board;
  TcSlide slide;
  double outlook;

  if (!tc_board_slide (&slid, direction, &slide))
    return 0;

  outlook = depth <= 0 ? judge (self, &slid) : average_tiles (self, &slid, depth);
  return outlook + (1 - outlook) * MOVE_WORTH;
}

static double
best_reply (Search *self, const TcBoard *board, int depth)
{
  double best = 0;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      const double outlook = try_move (self, board, direction, depth);

      best = MAX (best, outlook);
    }
  return best;
}

static double
average_tiles (Search *self, const TcBoard *slid, int depth)
{
  const guint n_empty = tc_board_count_empty (slid);
  /* With room to spare a 4 is no worse than a 2, and leaving it out halves the work. */
  const double chance_of_a_four = n_empty > 3 ? 0 : 0.1;
  TcBoard board = *slid;
  double sum = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (board.size); cell++)
    if (board.cells[cell] == 0)
      {
        board.cells[cell] = 1;
        sum += (1 - chance_of_a_four) * best_reply (self, &board, depth - 1);
        board.cells[cell] = 2;
        if (chance_of_a_four > 0)
          sum += chance_of_a_four * best_reply (self, &board, depth - 1);
        board.cells[cell] = 0;
      }
  return sum / n_empty;
}

void
tc_general_search_run (const TcBoard *board, TcCoachLevel level, double outlooks[TC_N_DIRECTIONS])
{
  const guint n_cells = tc_size_get_cell_count (board->size);
  const guint room = tc_board_count_empty (board) + 1;
  const double growth = TC_N_DIRECTIONS * (room + 3); /* of the work, with each step of depth */
  const double max_judged = efforts[level] / MAX (n_cells, LEAST_CELLS_JUDGED) / room;
  /* A larger board forgives more. */
  Search search = { .tolerance =
                        heft (MAX (tc_board_get_top_rank (board), 8)) * pow (n_cells, 3) / 1000 };

  for (int depth = 0; depth <= MAX_DEPTH && search.n_judged * growth <= max_judged; depth++)
    for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
      outlooks[direction] = try_move (&search, board, direction, depth);
}
