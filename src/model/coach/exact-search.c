#include "model/coach/exact-search.h"

#include <math.h>

#include "model/coach/solver.h"

#define MAX_CELL_COUNT 8

/* Enough for all of 3x2, and for 4x2 between two checkpoints. */
#define MAX_CACHED_VALUE_COUNT 100000

struct TcExactSearch
{
  TcBitRules *rules; /* for the size of the last board */
  TcSolver solver;
};

TcExactSearch *
tc_exact_search_new (const TcTable *table)
{
  TcExactSearch *self = g_new0 (TcExactSearch, 1);

  self->solver = (TcSolver){ .objective = TC_OBJECTIVE_SCORE, .user_data = table };
  return self;
}

void
tc_exact_search_free (TcExactSearch *self)
{
  tc_solver_clear (&self->solver);
  g_free (self->rules);
  g_free (self);
}

static gboolean
resolve_checkpoint (const TcSolver *solver, TcBits *afterstate, float *value)
{
  const guint32 bits = tc_bits_canonicalize (*afterstate, (TcSize){ 4, 2 });
  guint64 key;

  *afterstate = bits;
  if (!tc_tile_sum_is_checkpoint (tc_bits_get_tile_sum (bits)))
    return FALSE;

  key = tc_table_make_key (TC_TABLE_SECTION_4X2, *afterstate);
  *value = (float) tc_table_lookup (solver->user_data, key) / TC_CHECKPOINT_UNITS_PER_POINT;
  return TRUE;
}

static void
prepare_solver (TcExactSearch *self, TcSize size)
{
  const gboolean size_changed = self->rules == NULL || !tc_size_equal (self->rules->size, size);

  if (size_changed)
    {
      g_free (self->rules);
      self->solver.rules = self->rules = tc_bit_rules_new (size);
      self->solver.resolve = size.columns == 4 ? resolve_checkpoint : tc_solver_resolve_symmetry;
    }
  if (size_changed || self->solver.values.count > MAX_CACHED_VALUE_COUNT)
    {
      tc_solver_clear (&self->solver);
      tc_bits_map_reserve (&self->solver.values,
                           size.columns == 4 ? 2 * MAX_CACHED_VALUE_COUNT : 0);
    }
}

gboolean
tc_exact_search_run (TcExactSearch *self, const TcBoard *board, double outlooks[TC_N_DIRECTIONS])
{
  const TcSymmetry symmetry =
      board->size.rows > board->size.columns ? TC_SYMMETRY_TRANSPOSE : TC_SYMMETRY_IDENTITY;
  const TcSize size = { MAX (board->size.columns, board->size.rows),
                        MIN (board->size.columns, board->size.rows) };
  TcBits bits, slid[TC_N_DIRECTIONS];

  if (tc_size_get_cell_count (size) > MAX_CELL_COUNT
      || tc_board_get_top_rank (board) >= TC_BITS_MAX_RANK || !tc_bits_pack (board, &bits)
      || tc_bits_get_tile_sum (bits) >= tc_size_get_tile_sum_limit (size))
    return FALSE;

  prepare_solver (self, size);
  bits = tc_bits_transform (bits, size, symmetry);
  tc_bits_slide (self->rules, bits, slid);
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      const TcBits afterstate = slid[tc_symmetry_transform_direction (symmetry, direction)];
      double remaining_score;

      outlooks[direction] = 0;
      if (afterstate == bits)
        continue;

      /* An optimal game scores one to three times the tile sum limit. */
      remaining_score = tc_solver_evaluate (&self->solver, afterstate) - tc_bits_get_score (bits);
      outlooks[direction] =
          -expm1 (-(MAX (remaining_score, -0.5) + 1) / tc_size_get_tile_sum_limit (size));
    }
  return TRUE;
}
