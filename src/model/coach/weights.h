/* The coach's data file: a header, the 3x3 network, the 4x4 network and the table of exact results.
 * docs/coach.md gives the layout. */

#pragma once

#include "model/coach/network.h"
#include "model/coach/table.h"

#define TC_WEIGHT_ONE 2048

/* One network's part of the file: a byte for each weight. */
typedef struct
{
  const guint8 *codes;
} TcWeights;

/* The weight of each code, in units of 1/TC_WEIGHT_ONE. */
extern const gint16 tc_weight_values[256];

gboolean tc_weights_check (GBytes *file, GError **error);

/* For both, @file must have passed the check, and must outlive the result. */
TcWeights tc_weights_find (GBytes *file, guint side);
TcTable tc_weights_find_table (GBytes *file);

/* Returns: (transfer full): the nearest code to each of the @count @weights. */
guint8 *tc_weights_encode (const float *weights, gsize count);

/* @table: (nullable): NULL writes a table with no entry. */
GBytes *tc_weights_format (TcWeights weights_3x3, TcWeights weights_4x4, const TcTable *table);

static inline int
tc_weights_get (TcWeights self, gsize index)
{
  return tc_weight_values[self.codes[index]];
}

static inline float
tc_weights_compute_logit (TcWeights self, const TcFeatures *features, guint feature_count)
{
  int sum = 0;

  for (guint tuple = 0; tuple < feature_count; tuple += TC_N_SYMMETRIES)
#pragma GCC unroll 8
    for (gsize i = 0; i < TC_N_SYMMETRIES; i++)
      sum += tc_weights_get (self, features->index[tuple + i]);
  return (float) sum / TC_WEIGHT_ONE;
}
