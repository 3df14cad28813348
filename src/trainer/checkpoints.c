#include "trainer/checkpoints.h"

#include <math.h>

#include "model/coach/exact-search.h"
#include "model/coach/solver.h"

static const TcSize size = { 4, 2 };

/* Adds the afterstates of every board that extends @bits with tiles from @cell on that sum to
 * @remaining_sum. That includes boards that no game reaches, since players can type them. */
static void
collect_afterstates (const TcBitRules *rules, TcBits bits, guint cell, guint remaining_sum,
                     TcBitsMap *afterstates)
{
  const guint remaining_cell_count = tc_size_get_cell_count (size) - cell;
  TcBits slid[TC_N_DIRECTIONS];

  if ((guint) __builtin_popcount (remaining_sum) > remaining_cell_count)
    return;

  if (remaining_sum > 0)
    {
      for (guint rank = 0; tc_rank_get_value (rank) <= remaining_sum; rank++)
        collect_afterstates (rules, bits | (TcBits) rank << (4 * cell), cell + 1,
                             remaining_sum - tc_rank_get_value (rank), afterstates);
      return;
    }

  tc_bits_slide (rules, bits, slid);
  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    if (slid[i] != bits)
      tc_bits_map_insert (afterstates, tc_bits_canonicalize (slid[i], size));
}

void
tc_checkpoints_append_entries (GArray *entries)
{
  g_autofree TcBitRules *rules = tc_bit_rules_new (size);
  g_auto (TcSolver) solver = { .rules = rules,
                               .objective = TC_OBJECTIVE_SCORE,
                               .resolve = tc_solver_resolve_symmetry };
  g_auto (TcBitsMap) afterstates = { 0 };

  for (guint sum = 2; sum <= tc_size_get_tile_sum_limit (size); sum += 2)
    if (tc_tile_sum_is_checkpoint (sum))
      collect_afterstates (rules, 0, 0, sum, &afterstates);

  for (gsize i = 0; i < afterstates.capacity; i++)
    if (afterstates.entries[i].key != 0)
      {
        const TcBits afterstate = afterstates.entries[i].key;
        const long value =
            lroundf (tc_solver_evaluate (&solver, afterstate) * TC_CHECKPOINT_UNITS_PER_POINT);
        const TcTableEntry entry = { tc_table_make_key (TC_TABLE_SECTION_4X2, afterstate),
                                     CLAMP (value, 0, G_MAXUINT16) };

        g_array_append_val (entries, entry);
      }
}
