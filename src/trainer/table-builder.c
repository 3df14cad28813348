#include "trainer/table-builder.h"

/* Peeling almost always succeeds above 1.222 cells for each entry. */
#define CELLS_PER_ENTRY 1.23
#define MIN_SEGMENT_LENGTH 16

/* The entries that use a cell. */
typedef struct
{
  guint32 count;
  guint32 index_xor; /* the entry's index, while count is 1 */
} CellUsers;

static TcTableHash
hash_entry (const GArray *entries, const TcTable *table, guint index)
{
  return tc_table_hash_key (table, g_array_index (entries, TcTableEntry, index).key);
}

/* Removes each entry that is the only user of a cell, and lists those cells in @order. Afterwards
 * their index_xor is that entry's index. Returns whether every entry was removed. */
static gboolean
peel_entries (const GArray *entries, const TcTable *table, CellUsers *users, guint32 *order)
{
  g_autofree guint32 *queue = g_new (guint32, tc_table_get_cell_count (table));
  gsize queue_length = 0, peeled_count = 0;

  for (guint index = 0; index < entries->len; index++)
    {
      const TcTableHash hash = hash_entry (entries, table, index);

      for (guint i = 0; i < TC_TABLE_SEGMENT_COUNT; i++)
        {
          users[hash.indices[i]].count++;
          users[hash.indices[i]].index_xor ^= index;
        }
    }
  for (gsize cell = 0; cell < tc_table_get_cell_count (table); cell++)
    if (users[cell].count == 1)
      queue[queue_length++] = cell;

  for (gsize head = 0; head < queue_length; head++)
    {
      const guint32 cell = queue[head], index = users[cell].index_xor;
      TcTableHash hash;

      if (users[cell].count == 0)
        continue;

      order[peeled_count++] = cell;
      hash = hash_entry (entries, table, index);
      for (guint i = 0; i < TC_TABLE_SEGMENT_COUNT; i++)
        {
          users[hash.indices[i]].index_xor ^= hash.indices[i] == cell ? 0 : index;
          if (--users[hash.indices[i]].count == 1)
            queue[queue_length++] = hash.indices[i];
        }
    }
  return peeled_count == entries->len;
}

guint16 *
tc_table_build (const GArray *entries, TcTable *table)
{
  g_autofree guint32 *order = g_new0 (guint32, entries->len + 1);
  g_autofree CellUsers *users = NULL;
  guint16 *cells;

  *table = (TcTable){ .segment_length = entries->len * CELLS_PER_ENTRY / TC_TABLE_SEGMENT_COUNT
                                        + MIN_SEGMENT_LENGTH };
  do
    {
      /* Only duplicate keys fail with so many seeds. */
      g_assert (table->seed < 100);
      table->seed++;
      g_free (users);
      users = g_new0 (CellUsers, tc_table_get_cell_count (table));
    }
  while (!peel_entries (entries, table, users, order));

  /* In reverse order of peeling, an entry's own cell is still 0 and its other two are final. */
  cells = g_new0 (guint16, tc_table_get_cell_count (table));
  table->cells = (const guint8 *) cells;
  for (guint i = entries->len; i-- > 0;)
    {
      const TcTableEntry *entry = &g_array_index (entries, TcTableEntry, users[order[i]].index_xor);

      cells[order[i]] = GUINT16_TO_LE (entry->value ^ tc_table_lookup (table, entry->key));
    }
  return cells;
}
