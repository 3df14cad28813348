#include "model/coach/table.h"

TcTableHash
tc_table_hash_key (const TcTable *self, guint64 key)
{
  TcRandom random = tc_random_new (self->seed, key);
  TcTableHash hash = { .mask = tc_random_next (&random) };

  for (gsize i = 0; i < TC_TABLE_SEGMENT_COUNT; i++)
    hash.indices[i] =
        i * self->segment_length + tc_random_next_below (&random, self->segment_length);
  return hash;
}

guint16
tc_table_lookup (const TcTable *self, guint64 key)
{
  const TcTableHash hash = tc_table_hash_key (self, key);
  guint16 value = hash.mask;

  for (gsize i = 0; i < TC_TABLE_SEGMENT_COUNT; i++)
    value ^= self->cells[2 * hash.indices[i]] | self->cells[2 * hash.indices[i] + 1] << 8;
  return value;
}
