#include "model/coach/bits-map.h"

#define MIN_CAPACITY 1024

static gsize
get_required_capacity (gsize count)
{
  return count + count / 2 + 1;
}

void
tc_bits_map_reserve (TcBitsMap *self, gsize count)
{
  g_auto (TcBitsMap) previous = { 0 };

  if (get_required_capacity (count) <= self->capacity)
    return;

  previous = *self;
  self->capacity = MAX (get_required_capacity (count), MAX (2 * previous.capacity, MIN_CAPACITY));
  self->entries = g_new0 (TcBitsMapEntry, self->capacity);
  for (gsize i = 0; i < previous.capacity; i++)
    if (previous.entries[i].key != 0)
      *tc_bits_map_find (self, previous.entries[i].key) = previous.entries[i];
}

TcBitsMapEntry *
tc_bits_map_insert (TcBitsMap *self, TcBits key)
{
  TcBitsMapEntry *entry;

  tc_bits_map_reserve (self, self->count + 1);
  entry = tc_bits_map_find (self, key);
  self->count += entry->key == 0;
  entry->key = key;
  return entry;
}

void
tc_bits_map_clear (TcBitsMap *self)
{
  g_free (self->entries);
  *self = (TcBitsMap){ 0 };
}
