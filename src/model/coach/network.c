#include "model/coach/network.h"

#include <string.h>

#define N_SYMBOLS 15

/* Inlining and unrolling turn the tables of tuples into straight code. */
#define INLINE static inline __attribute__ ((always_inline))

/* One number for each symmetry. */
typedef gint32 Lanes __attribute__ ((vector_size (TC_N_SYMMETRIES * sizeof (gint32))));

typedef struct
{
  guint8 n_symbols; /* larger symbols are read as the last of these */
  guint8 length;
  guint8 cells[6]; /* four to a row on both sizes */
} Tuple;

static const Tuple tuples_3x3[TC_N_TUPLES_3X3] = {
  { 9, 6, { 0, 1, 2, 4, 5, 6 } }, { 9, 6, { 0, 1, 2, 4, 5, 8 } }, { 8, 6, { 0, 1, 2, 4, 6, 9 } },
  { 8, 6, { 0, 1, 4, 5, 6, 9 } }, { 10, 5, { 0, 1, 2, 4, 8 } },
};

/* The long tuples see how small tiles can move, and the short ones how large tiles are arranged. */
static const Tuple tuples_4x4[TC_N_TUPLES_4X4] = {
  { 10, 6, { 0, 1, 2, 3, 4, 5 } },     { 10, 6, { 4, 5, 6, 7, 8, 9 } },
  { 10, 6, { 0, 1, 2, 4, 5, 6 } },     { 10, 6, { 4, 5, 6, 8, 9, 10 } },
  { N_SYMBOLS, 5, { 0, 1, 2, 3, 4 } }, { N_SYMBOLS, 5, { 0, 1, 2, 4, 5 } },
  { N_SYMBOLS, 5, { 1, 4, 5, 6, 7 } },
};

INLINE guint
count_tuples (guint side)
{
  return side == 3 ? TC_N_TUPLES_3X3 : TC_N_TUPLES_4X4;
}

INLINE const Tuple *
get_tuples (guint side)
{
  return side == 3 ? tuples_3x3 : tuples_4x4;
}

INLINE gint32
table_size (const Tuple *tuple)
{
  const gint32 n = tuple->n_symbols;

  return n * n * n * n * n * (tuple->length == 6 ? n : 1);
}

gsize
tc_network_count_weights (guint side)
{
  gsize count = 0;

  for (guint i = 0; i < count_tuples (side); i++)
    count += table_size (&get_tuples (side)[i]);
  return count;
}

/* Tiles are read literally up to the first large rank that the board lacks, and above that gap only
 * by their order. A 16384 is then played like the 512 of an earlier game, so that what is learned
 * from common positions carries to rare ones. */
static void
choose_symbols (guint large_set, guint8 symbols[TC_BITS_MAX_RANK + 1])
{
  gboolean gap_wanted = __builtin_popcount (large_set) < N_SYMBOLS - TC_FIRST_LARGE_RANK;
  guint next = 0;

  for (guint rank = 0; rank <= TC_BITS_MAX_RANK; rank++)
    {
      const gboolean present =
          rank < TC_FIRST_LARGE_RANK || (large_set >> (rank - TC_FIRST_LARGE_RANK)) & 1;

      symbols[rank] = MIN (next, N_SYMBOLS - 1);
      next += present || gap_wanted;
      gap_wanted &= present;
    }
}

INLINE TcBits
to_symbols (const TcNetwork *self, TcBits bits)
{
  guint large_set = 0;
  TcBits symbols = 0;

#pragma GCC unroll 8
  for (int shift = 0; shift < 64; shift += 8)
    large_set |= self->large_ranks[(bits >> shift) & 0xff];
#pragma GCC unroll 8
  for (int shift = 0; shift < 64; shift += 8)
    symbols |= (TcBits) self->symbols[large_set][(bits >> shift) & 0xff] << shift;
  return symbols;
}

INLINE void
read_tuples (TcBits bits, guint side, TcFeatures *features)
{
  const TcBits a = bits, b = tc_bits_mirror (a, side), c = tc_bits_transpose (a),
               d = tc_bits_mirror (c, side);
  const TcBits e = tc_bits_flip (a, side), f = tc_bits_flip (b, side), g = tc_bits_flip (c, side),
               h = tc_bits_flip (d, side);
  const Lanes halves[2] = {
    { a, b, c, d, e, f, g, h },
    { a >> 32, b >> 32, c >> 32, d >> 32, e >> 32, f >> 32, g >> 32, h >> 32 },
  };
  gint32 table_start = 0;

#pragma GCC unroll 8
  for (guint i = 0; i < count_tuples (side); i++)
    {
      const Tuple *tuple = &get_tuples (side)[i];
      const gint32 last = tuple->n_symbols - 1;
      Lanes index = { 0 };

#pragma GCC unroll 6
      for (guint j = 0; j < tuple->length; j++)
        {
          Lanes symbol = (halves[tuple->cells[j] / 8] >> (tuple->cells[j] % 8 * 4)) & 15;

          if (tuple->n_symbols < N_SYMBOLS)
            symbol -= (symbol - last) & ((last - symbol) >> 31); /* MIN (symbol, last) */
          index = index * (last + 1) + symbol;
        }
      index += table_start;
      memcpy (&features->index[i * TC_N_SYMMETRIES], &index, sizeof index);
      table_start += table_size (tuple);
    }
}

INLINE void
find_features (const TcNetwork *self, TcBits bits, TcFeatures *features)
{
  /* Tiles stay small on 3x3, so there they are all read literally. */
  if (self->rules->size.columns == 3)
    read_tuples (bits, 3, features);
  else
    read_tuples (to_symbols (self, bits), 4, features);
}

static void
find_features_portably (const TcNetwork *self, TcBits bits, TcFeatures *features)
{
  find_features (self, bits, features);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2"))) static void
find_features_with_avx2 (const TcNetwork *self, TcBits bits, TcFeatures *features)
{
  find_features (self, bits, features);
}
#endif

static guint
large_rank_bit (guint rank)
{
  return (1U << rank) >> TC_FIRST_LARGE_RANK;
}

TcNetwork *
tc_network_new (guint side, TcInstructions instructions)
{
  TcNetwork *self = g_new (TcNetwork, 1);

  self->rules = tc_bit_rules_new ((TcSize){ side, side });
  self->horizon = side == 3 ? 300 : 600;
  self->n_features = count_tuples (side) * TC_N_SYMMETRIES;
  self->find_features = find_features_portably;
#ifdef __x86_64__
  if (instructions == TC_INSTRUCTIONS_FASTEST && __builtin_cpu_supports ("avx2"))
    self->find_features = find_features_with_avx2;
#endif

  for (guint pair = 0; pair < 256; pair++)
    self->large_ranks[pair] = large_rank_bit (pair & 15) | large_rank_bit (pair >> 4);
  for (guint large_set = 0; large_set < TC_N_LARGE_SETS; large_set++)
    {
      guint8 symbols[TC_BITS_MAX_RANK + 1];

      choose_symbols (large_set, symbols);
      for (guint pair = 0; pair < 256; pair++)
        self->symbols[large_set][pair] = symbols[pair & 15] | symbols[pair >> 4] << 4;
    }
  return self;
}

const TcNetwork *
tc_network_get_shared (guint side)
{
  static TcNetwork *networks[2];
  TcNetwork **network = &networks[side - 3];

  if (g_once_init_enter (network))
    g_once_init_leave (network, tc_network_new (side, TC_INSTRUCTIONS_FASTEST));
  return *network;
}

void
tc_network_free (TcNetwork *self)
{
  g_free (self->rules);
  g_free (self);
}
