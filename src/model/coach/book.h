/* Optimal moves for the boards where the network errs most: on 3x3, and on 4x4 in the snake
 * formation. In that formation the four largest tiles fill the top row, and the next two are in the
 * second row, the larger to the right. The goal is to double the smaller, the target tile. */

#pragma once

#include "model/coach/table.h"

#define TC_BOOK_MIN_TARGET_RANK 7
#define TC_BOOK_MAX_TARGET_RANK 9

/* The entry for a board holds the best direction for the board as transformed by `symmetry`. */
typedef struct
{
  guint64 key;
  TcSymmetry symmetry;
} TcBookKey;

/* @side is 3 or 4. Returns FALSE if no entry can exist for @bits. */
gboolean tc_book_find_key (TcBits bits, guint side, TcBookKey *key);

/* Returns TRUE, with a random @direction, for one in 16,384 of the keys that have no entry. */
gboolean tc_book_lookup (const TcTable *table, TcBits bits, guint side, TcDirection *direction);
