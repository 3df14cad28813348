/* A hash map from packed boards to floats, with open addressing. GHashTable would box each key and
 * cannot prefetch, and a solver makes hundreds of millions of lookups. */

#pragma once

#include "model/coach/bitboard.h"

/* 12 bytes. `key` is 0 in an unused entry. */
typedef struct __attribute__ ((packed, aligned (4)))
{
  TcBits key;
  float value;
} TcBitsMapEntry;

/* A zeroed map is empty. */
typedef struct
{
  TcBitsMapEntry *entries;
  gsize capacity;
  gsize count;
} TcBitsMap;

/* Grows the map so that it holds @count entries without another allocation. */
void tc_bits_map_reserve (TcBitsMap *self, gsize count);

/* Returns the entry for @key, which is added with the value 0 if absent. @key must not be 0. The
 * pointer is valid until the next insertion. */
TcBitsMapEntry *tc_bits_map_insert (TcBitsMap *self, TcBits key);

void tc_bits_map_clear (TcBitsMap *self);

/* The entry at which the search for @key starts. Requires capacity > 0. */
static inline TcBitsMapEntry *
tc_bits_map_get_first_probe (const TcBitsMap *self, TcBits key)
{
  key *= 0x9e3779b97f4a7c15;
  key = (key ^ key >> 32) * 0xbf58476d1ce4e5b9;
  return &self->entries[(key >> 32) * self->capacity >> 32];
}

/* Returns the entry for @key, or the unused one where it belongs. Requires capacity > 0. */
static inline TcBitsMapEntry *
tc_bits_map_find (const TcBitsMap *self, TcBits key)
{
  TcBitsMapEntry *entry = tc_bits_map_get_first_probe (self, key);

  while (entry->key != key && entry->key != 0)
    if (++entry == self->entries + self->capacity)
      entry = self->entries;
  return entry;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TcBitsMap, tc_bits_map_clear)
