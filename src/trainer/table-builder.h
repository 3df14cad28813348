/* Builds the xor filter of model/coach/table.h. */

#pragma once

#include "model/coach/table.h"

typedef struct
{
  guint64 key;
  guint16 value;
} TcTableEntry;

/* Sets @table to one that holds the @entries, an array of TcTableEntry with distinct keys.
 * Returns: (transfer full): the memory that @table points to. */
guint16 *tc_table_build (const GArray *entries, TcTable *table);
