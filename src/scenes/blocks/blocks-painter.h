/* Draws the squares of Blocks, and the workings of the loop that moves them. */

#pragma once

#include <stdbool.h>

#include "model/blocks/block-loop.h"
#include "paint/field.h"

typedef struct
{
  const TcViewport *viewport;
  const TcBlockLoop *loop;
  gboolean smooth;
  const bool *stains; /* for each x, whether a square was drawn there and never cleared */
  const char *help;
  gboolean timer_bug; /* shows only the square that was drawn last */
} TcBlocksPicture;

void tc_blocks_add_items (const TcBlocksPicture *self, TcDisplayList *list);

TcFieldLayout tc_blocks_layout (const TcViewport *viewport);
