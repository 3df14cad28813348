/* The n-tuple networks that judge 3x3 and 4x4 boards. A tuple is a few cells, and its table holds a
 * weight for every way to fill them. Each is read in the board's eight symmetries, and the weights
 * add up to the logit of the board's outlook.
 *
 * The outlook of a board that has just slid is the share of the next `horizon` or so moves that the
 * game will live to see: a move n steps ahead counts (1 - 1/horizon)^n. */

#pragma once

#include <math.h>

#include "model/coach/bitboard.h"

#define TC_N_TUPLES_3X3 5
#define TC_N_TUPLES_4X4 7
#define TC_MAX_FEATURES (TC_N_SYMMETRIES * TC_N_TUPLES_4X4)

#define TC_FIRST_LARGE_RANK 7
#define TC_N_LARGE_SETS (1 << (TC_BITS_MAX_RANK + 1 - TC_FIRST_LARGE_RANK))

/* Which weights a board uses. */
typedef struct
{
  guint32 index[TC_MAX_FEATURES];
} TcFeatures;

typedef struct TcNetwork TcNetwork;

/* A network's shape. Its weights are kept apart, since training needs more precision than play. */
struct TcNetwork
{
  TcBitRules *rules;
  float horizon;
  guint n_features;
  void (*find_features) (const TcNetwork *self, TcBits bits, TcFeatures *features);

  /* Both are indexed by a byte of the board, which is two cells. */
  guint16 large_ranks[256];
  guint8 symbols[TC_N_LARGE_SETS][256];
};

typedef enum
{
  TC_INSTRUCTIONS_PORTABLE,
  TC_INSTRUCTIONS_FASTEST,
} TcInstructions;

/* `side` is 3 or 4. The instructions change the speed and never the result. */
TcNetwork *tc_network_new (guint side, TcInstructions instructions);
void tc_network_free (TcNetwork *self);

/* Returns: (transfer none): the process-wide network for @side, built on first use. Thread-safe. */
const TcNetwork *tc_network_get_shared (guint side);

gsize tc_network_count_weights (guint side);

static inline float
tc_outlook_from_logit (float logit)
{
  return 1 / (1 + expf (-logit));
}

/* The outlook one move earlier, given that the move can be made. */
static inline float
tc_network_step_back (const TcNetwork *self, float outlook)
{
  return outlook + (1 - outlook) / self->horizon;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcNetwork, tc_network_free)
