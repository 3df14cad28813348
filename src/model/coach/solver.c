#include "model/coach/solver.h"

#include <math.h>

#define MAX_SPAWN_COUNT (2 * 15)

/* The legal moves after one spawn. */
typedef struct
{
  float best_value; /* of the moves that needed no search */
  guint unresolved_count;
  TcBits unresolved[TC_N_DIRECTIONS];
} Replies;

static void
list_replies (const TcSolver *self, TcBits bits, Replies *replies)
{
  TcBits slid[TC_N_DIRECTIONS];

  replies->best_value = -INFINITY;
  replies->unresolved_count = 0;
  tc_bits_slide (self->rules, bits, slid);
  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    {
      float value;

      if (slid[i] == bits)
        continue;

      if (self->resolve (self, &slid[i], &value))
        replies->best_value = MAX (replies->best_value, value);
      else
        {
          __builtin_prefetch (tc_bits_map_get_first_probe (&self->values, slid[i]));
          replies->unresolved[replies->unresolved_count++] = slid[i];
        }
    }

  if (replies->unresolved_count == 0 && replies->best_value == -INFINITY)
    replies->best_value = self->objective == TC_OBJECTIVE_SCORE ? tc_bits_get_score (bits) : 0;
}

static float search_afterstate (TcSolver *self, TcBits afterstate);

static float
get_value (TcSolver *self, TcBits afterstate)
{
  const TcBitsMapEntry *entry = tc_bits_map_find (&self->values, afterstate);

  return entry->key != 0 ? entry->value : search_afterstate (self, afterstate);
}

static float
search_afterstate (TcSolver *self, TcBits afterstate)
{
  Replies replies[MAX_SPAWN_COUNT];
  guint spawn_count = 0;
  double value = 0;

  /* All replies are listed before any is looked up, so that their cache misses overlap. */
  for (TcBits empty = tc_bits_empty (self->rules, afterstate); empty != 0; empty &= empty - 1)
    {
      list_replies (self, afterstate | (empty & -empty), &replies[spawn_count++]);
      list_replies (self, afterstate | (empty & -empty) << 1, &replies[spawn_count++]);
    }

  for (guint i = 0; i < spawn_count; i++)
    {
      float best_value = replies[i].best_value;

      for (guint j = 0; j < replies[i].unresolved_count; j++)
        {
          const float reply_value = get_value (self, replies[i].unresolved[j]);

          best_value = MAX (best_value, reply_value);
        }
      value += best_value * (i % 2 == 0 ? 1.0 - TC_FOUR_PROBABILITY : TC_FOUR_PROBABILITY);
    }
  value *= 2.0 / spawn_count;

  /* tc_bits_get_score () counts 4 points for a spawned 4, which the game does not. */
  if (self->objective == TC_OBJECTIVE_SCORE)
    value -= 4 * TC_FOUR_PROBABILITY;
  return tc_bits_map_insert (&self->values, afterstate)->value = value;
}

float
tc_solver_evaluate (TcSolver *self, TcBits afterstate)
{
  float value;

  tc_bits_map_reserve (&self->values, 1);
  return self->resolve (self, &afterstate, &value) ? value : get_value (self, afterstate);
}

gboolean
tc_solver_resolve_symmetry (const TcSolver *self, TcBits *afterstate, float *value G_GNUC_UNUSED)
{
  *afterstate = tc_bits_canonicalize (*afterstate, self->rules->size);
  return FALSE;
}

void
tc_solver_clear (TcSolver *self)
{
  tc_bits_map_clear (&self->values);
}
