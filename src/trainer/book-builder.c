#include "trainer/book-builder.h"

#include "model/coach/book.h"

/* A search costs too much for millions of boards, so its choice is modelled as a softmax of the
 * network's logits at this temperature. */
#define TEMPERATURE 0.1f

/* Less probable afterstates are not followed. */
#define MIN_PROBABILITY 2e-8f

/* Boards are visited by tile sum, and a spawn reaches the next sum or the one after it. */
#define LAYER_COUNT 3

typedef struct
{
  GArray *entries;
  TcSolver *solver;
  const TcNetwork *network;
  TcWeights weights;
  double min_loss;
  double remaining_loss;
  TcBitsMap afterstates;         /* to probabilities, for the current tile sum */
  TcBitsMap layers[LAYER_COUNT]; /* boards to probabilities, from the current tile sum up */
} Builder;

static void
compute_network_policy (const Builder *self, TcBits bits, const TcBits *slid, float *policy)
{
  float best_logit = -INFINITY, total = 0;

  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    {
      TcFeatures features;

      policy[i] = -INFINITY;
      if (slid[i] == bits)
        continue;

      self->network->find_features (self->network, slid[i], &features);
      policy[i] = tc_weights_compute_logit (self->weights, &features, self->network->n_features);
      best_logit = MAX (best_logit, policy[i]);
    }
  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    total += policy[i] = expf ((policy[i] - best_logit) / TEMPERATURE);
  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    policy[i] /= total;
}

static void
append_entry (Builder *self, TcBits bits, TcDirection direction)
{
  TcBookKey key;
  TcTableEntry entry;

  if (!tc_book_find_key (bits, self->network->rules->size.columns, &key))
    g_return_if_reached ();

  entry = (TcTableEntry){ key.key, tc_symmetry_transform_direction (key.symmetry, direction) };
  g_array_append_val (self->entries, entry);
}

static void
visit_board (Builder *self, TcBits bits, float probability)
{
  TcBits slid[TC_N_DIRECTIONS];
  float values[TC_N_DIRECTIONS], policy[TC_N_DIRECTIONS];
  TcDirection best = 0;
  double loss = 0;

  tc_bits_slide (self->solver->rules, bits, slid);
  for (TcDirection i = 0; i < TC_N_DIRECTIONS; i++)
    {
      values[i] = slid[i] == bits ? -1 : tc_solver_evaluate (self->solver, slid[i]);
      best = values[i] > values[best] ? i : best;
    }
  if (values[best] <= 0)
    return;

  compute_network_policy (self, bits, slid, policy);
  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    loss += probability * policy[i] * (values[best] - values[i]);

  if (loss > self->min_loss)
    {
      append_entry (self, bits, best);
      for (TcDirection i = 0; i < TC_N_DIRECTIONS; i++)
        policy[i] = i == best;
    }
  else
    self->remaining_loss += loss;

  for (guint i = 0; i < TC_N_DIRECTIONS; i++)
    if (probability * policy[i] > MIN_PROBABILITY / 8
        && !self->solver->resolve (self->solver, &slid[i], &values[i]))
      tc_bits_map_insert (&self->afterstates, slid[i])->value += probability * policy[i];
}

static void
add_board (Builder *self, guint layer, TcBits bits, float probability)
{
  const TcSize size = self->solver->rules->size;

  if (self->solver->objective == TC_OBJECTIVE_SCORE)
    bits = tc_bits_canonicalize (bits, size);
  tc_bits_map_insert (&self->layers[layer], bits)->value += probability;
}

static void
add_spawns (Builder *self, TcBits afterstate, float probability)
{
  TcBits empty = tc_bits_empty (self->solver->rules, afterstate);

  probability /= tc_bits_count (empty);
  for (; empty != 0; empty &= empty - 1)
    {
      add_board (self, 1, afterstate | (empty & -empty), probability * (1 - TC_FOUR_PROBABILITY));
      add_board (self, 2, afterstate | (empty & -empty) << 1, probability * TC_FOUR_PROBABILITY);
    }
}

static void
visit_layer (Builder *self)
{
  const TcBitsMap *boards = &self->layers[0], *afterstates = &self->afterstates;

  tc_bits_map_reserve (&self->afterstates, boards->count);
  for (gsize i = 0; i < boards->capacity; i++)
    if (boards->entries[i].key != 0)
      visit_board (self, boards->entries[i].key, boards->entries[i].value);
  for (gsize i = 0; i < afterstates->capacity; i++)
    if (afterstates->entries[i].value > MIN_PROBABILITY)
      add_spawns (self, afterstates->entries[i].key, afterstates->entries[i].value);

  tc_bits_map_clear (&self->afterstates);
  tc_bits_map_clear (&self->layers[0]);
  self->layers[0] = self->layers[1];
  self->layers[1] = self->layers[2];
  self->layers[2] = (TcBitsMap){ 0 };
}

double
tc_book_append_entries (GArray *entries, TcSolver *solver, TcWeights weights, TcBits start,
                        double min_loss)
{
  Builder self = {
    .entries = entries,
    .solver = solver,
    .network = tc_network_get_shared (solver->rules->size.columns),
    .weights = weights,
    .min_loss = min_loss,
  };

  add_spawns (&self, start, 1);
  while (self.layers[0].count + self.layers[1].count > 0)
    visit_layer (&self);
  return self.remaining_loss;
}
