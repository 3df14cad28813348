#pragma once

#include "model/coach/teaching/advice.h"
#include "paint/display-list.h"
#include "scenes/2048/board-layout.h"

/* A badge at the edge for each move that is advised or warned against, and the tiles that the
 * reason is about, with where they go. */
void tc_display_list_add_advice (TcDisplayList *list, const TcBoardLayout *layout,
                                 const TcAdvice *advice);
