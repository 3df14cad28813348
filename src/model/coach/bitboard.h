/* A board of up to 4x4 in 64 bits, which is what makes a search cheap. Each row takes 16 bits and
 * each cell 4, from the top left in the lowest bits. */

#pragma once

#include "model/2048/board.h"

#define TC_BITS_MAX_RANK 15
#define TC_BITS_N_ROWS (1 << 16)
#define TC_N_SYMMETRIES 8
#define TC_FOUR_PROBABILITY 0.1f

typedef guint64 TcBits;

/* The rules for one size, as tables. Two tiles of TC_BITS_MAX_RANK merge into one of the same. */
typedef struct
{
  TcSize size;
  TcBits cells; /* the lowest bit of each */
  guint16 left[TC_BITS_N_ROWS];
  guint16 right[TC_BITS_N_ROWS];
} TcBitRules;

/* A combination of reflections, applied in this order. */
typedef enum
{
  TC_SYMMETRY_IDENTITY = 0,
  TC_SYMMETRY_TRANSPOSE = 1 << 2,
  TC_SYMMETRY_FLIP = 1 << 1,   /* swaps the top and the bottom */
  TC_SYMMETRY_MIRROR = 1 << 0, /* swaps the left and the right */
} TcSymmetry;

/* Requires rows <= columns <= 4. */
TcBitRules *tc_bit_rules_new (TcSize size);

/* Tiles that are too large are lowered into ranks that the board lacks, which keeps their order.
 * Returns FALSE if that does not make enough room. */
gboolean tc_bits_pack (const TcBoard *board, TcBits *bits);

TcBoard tc_bits_unpack (TcBits bits, TcSize size);

/* The score of a game that built these tiles from 2s alone. */
guint tc_bits_get_score (TcBits bits);

/* The direction that @direction becomes when its board is transformed by @symmetry. */
TcDirection tc_symmetry_transform_direction (TcSymmetry symmetry, TcDirection direction);

static inline guint
tc_bits_get_rank (TcBits bits, guint cell)
{
  return (bits >> (4 * cell)) & 15;
}

static inline guint
tc_bits_get_tile_sum (TcBits bits)
{
  guint sum = 0;

#pragma GCC unroll 16
  for (guint cell = 0; cell < 16; cell++)
    sum += (1U << tc_bits_get_rank (bits, cell)) & ~1U;
  return sum;
}

static inline TcBits
tc_bits_transpose (TcBits bits)
{
  TcBits swapped = (bits ^ (bits >> 12)) & 0x0000f0f00000f0f0;

  bits ^= swapped ^ (swapped << 12);
  swapped = (bits ^ (bits >> 24)) & 0x00000000ff00ff00;
  return bits ^ swapped ^ (swapped << 24);
}

static inline TcBits
tc_bits_mirror (TcBits bits, guint column_count)
{
  bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | ((bits >> 4) & 0x0f0f0f0f0f0f0f0f);
  bits = (bits & 0x00ff00ff00ff00ff) << 8 | ((bits >> 8) & 0x00ff00ff00ff00ff);
  return bits >> (4 * (4 - column_count));
}

static inline TcBits
tc_bits_flip (TcBits bits, guint row_count)
{
  bits = (bits & 0x0000ffff0000ffff) << 16 | ((bits >> 16) & 0x0000ffff0000ffff);
  return (bits << 32 | bits >> 32) >> (16 * (4 - row_count));
}

/* @size is that of the result. */
static inline TcBits
tc_bits_transform (TcBits bits, TcSize size, TcSymmetry symmetry)
{
  bits = symmetry & TC_SYMMETRY_TRANSPOSE ? tc_bits_transpose (bits) : bits;
  bits = symmetry & TC_SYMMETRY_FLIP ? tc_bits_flip (bits, size.rows) : bits;
  return symmetry & TC_SYMMETRY_MIRROR ? tc_bits_mirror (bits, size.columns) : bits;
}

static inline TcBits
tc_bits_get_least_reflection (TcBits bits, TcSize size)
{
  const TcBits mirrored = tc_bits_mirror (bits, size.columns);

  return MIN (MIN (bits, tc_bits_flip (bits, size.rows)),
              MIN (mirrored, tc_bits_flip (mirrored, size.rows)));
}

/* The same result for all symmetric images of a board that have its size. */
static inline TcBits
tc_bits_canonicalize (TcBits bits, TcSize size)
{
  const TcBits least = tc_bits_get_least_reflection (bits, size);

  if (size.columns != size.rows)
    return least;
  return MIN (least, tc_bits_get_least_reflection (tc_bits_transpose (bits), size));
}

static inline TcBits
tc_bits_translate_rows (TcBits bits, const guint16 *table)
{
  return table[bits & 0xffff] | (TcBits) table[(bits >> 16) & 0xffff] << 16
         | (TcBits) table[(bits >> 32) & 0xffff] << 32 | (TcBits) table[bits >> 48] << 48;
}

/* Slides each way, indexed by TcDirection. A blocked slide gives `bits` itself. */
static inline void
tc_bits_slide (const TcBitRules *rules, TcBits bits, TcBits slid[TC_N_DIRECTIONS])
{
  const TcBits columns = tc_bits_transpose (bits);
  /* The table `right` slides to the end of a row, which may be past the end of a column. */
  const guint overshoot = 4 * (rules->size.columns - rules->size.rows);

  slid[TC_DIRECTION_LEFT] = tc_bits_translate_rows (bits, rules->left);
  slid[TC_DIRECTION_RIGHT] = tc_bits_translate_rows (bits, rules->right);
  slid[TC_DIRECTION_UP] = tc_bits_transpose (tc_bits_translate_rows (columns, rules->left));
  slid[TC_DIRECTION_DOWN] =
      tc_bits_transpose (tc_bits_translate_rows (columns, rules->right) >> overshoot);
}

/* A board with a 2 in each cell that is empty in `bits`. */
static inline TcBits
tc_bits_empty (const TcBitRules *rules, TcBits bits)
{
  bits |= bits >> 2;
  return ~(bits | bits >> 1) & rules->cells;
}

/* Counts the cells in a result of tc_bits_empty (), for a board with at least one tile. */
static inline guint
tc_bits_count (TcBits empty)
{
  return (empty * 0x1111111111111111) >> 60;
}
