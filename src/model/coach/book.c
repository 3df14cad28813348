#include "model/coach/book.h"

static gboolean
find_3x3_key (TcBits bits, guint64 *key)
{
  *key = tc_table_make_key (TC_TABLE_SECTION_3X3, bits);
  return bits == tc_bits_canonicalize (bits, (TcSize){ 3, 3 });
}

/* Of equal tiles, returns the last. */
static guint
find_largest_cell (TcBits bits, guint first_cell, guint end_cell)
{
  guint largest = first_cell;

  for (guint cell = first_cell + 1; cell < end_cell; cell++)
    if (tc_bits_get_rank (bits, cell) >= tc_bits_get_rank (bits, largest))
      largest = cell;
  return largest;
}

/* The five tiles above the target never merge, so the key leaves out their ranks. */
static gboolean
find_snake_key (TcBits bits, guint64 *key)
{
  const guint fifth_cell = find_largest_cell (bits, 5, 8);
  const guint fifth_rank = tc_bits_get_rank (bits, fifth_cell);
  const guint target_rank = tc_bits_get_rank (bits, find_largest_cell (bits, 4, fifth_cell));

  if (target_rank < TC_BOOK_MIN_TARGET_RANK || target_rank > TC_BOOK_MAX_TARGET_RANK
      || target_rank >= fifth_rank)
    return FALSE;

  for (guint cell = 0; cell < 4; cell++)
    if (tc_bits_get_rank (bits, cell) <= fifth_rank
        || tc_bits_get_rank (bits, cell) == tc_bits_get_rank (bits, (cell + 1) % 4))
      return FALSE;

  bits |= (TcBits) TC_BITS_MAX_RANK << (4 * fifth_cell);
  *key = tc_table_make_key (TC_TABLE_SECTION_4X4, bits >> 16);
  return TRUE;
}

gboolean
tc_book_find_key (TcBits bits, guint side, TcBookKey *key)
{
  for (key->symmetry = 0; key->symmetry < TC_N_SYMMETRIES; key->symmetry++)
    {
      const TcBits image = tc_bits_transform (bits, (TcSize){ side, side }, key->symmetry);

      if (side == 3 ? find_3x3_key (image, &key->key) : find_snake_key (image, &key->key))
        return TRUE;
    }
  return FALSE;
}

gboolean
tc_book_lookup (const TcTable *table, TcBits bits, guint side, TcDirection *direction)
{
  TcBookKey key;
  guint value;

  if (!tc_book_find_key (bits, side, &key))
    return FALSE;

  value = tc_table_lookup (table, key.key);
  for (*direction = 0; *direction < TC_N_DIRECTIONS; (*direction)++)
    if (tc_symmetry_transform_direction (key.symmetry, *direction) == value)
      return TRUE;
  return FALSE;
}
