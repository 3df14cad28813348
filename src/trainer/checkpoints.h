/* The values that model/coach/exact-search.h needs for 4x2. */

#pragma once

#include "trainer/table-builder.h"

/* Appends a TcTableEntry to @entries for every afterstate whose tile sum is a checkpoint. */
void tc_checkpoints_append_entries (GArray *entries);
