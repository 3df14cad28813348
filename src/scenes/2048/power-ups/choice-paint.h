/* The marks on the board while the player chooses tiles for a swap or a removal. */

#pragma once

#include "model/2048/position.h"
#include "paint/display-list.h"
#include "scenes/2048/board-layout.h"

typedef struct
{
  TcMove move;        /* its kind is TC_MOVE_SLIDE while nothing is being chosen */
  guint chosen_count; /* of `move.cells` */
  guint cursor;       /* a cell */
} TcTileChoice;

void tc_display_list_add_choice (TcDisplayList *list, const TcBoardLayout *layout,
                                 const TcBoard *board, const TcTileChoice *choice);
