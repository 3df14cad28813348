/* The results of exact solves, as a static function from keys to 16-bit values (an xor filter).
 * A key's value is the xor of three cells and of its hash, so keys are not stored, and a key that
 * was not added gives a uniformly random value. */

#pragma once

#include "model/coach/bitboard.h"

#define TC_TABLE_SEGMENT_COUNT 3

/* The kinds of key, which keep equal boards of different solves apart. */
typedef enum
{
  TC_TABLE_SECTION_4X2,
  TC_TABLE_SECTION_3X3,
  TC_TABLE_SECTION_4X4,
} TcTableSection;

typedef struct
{
  const guint8 *cells; /* little-endian, and not necessarily aligned */
  guint32 segment_length;
  guint32 seed;
} TcTable;

typedef struct
{
  gsize indices[TC_TABLE_SEGMENT_COUNT];
  guint16 mask;
} TcTableHash;

/* @bits must have an empty fourth row. */
static inline guint64
tc_table_make_key (TcTableSection section, TcBits bits)
{
  return bits | (guint64) section << 48;
}

TcTableHash tc_table_hash_key (const TcTable *self, guint64 key);
guint16 tc_table_lookup (const TcTable *self, guint64 key);

static inline gsize
tc_table_get_cell_count (const TcTable *self)
{
  return (gsize) self->segment_length * TC_TABLE_SEGMENT_COUNT;
}
