/* The display items of a board at rest, or at any time of a move. */

#pragma once

#include "model/2048/position.h"
#include "scenes/2048/board-layout.h"
#include "scenes/2048/tile-renderer.h"

#define TC_MOVE_MS 200.0

/* A move that the model has applied and the view is animating. */
typedef struct
{
  TcSlide slide;
  TcSpawn spawn;       /* its rank is 0 if there is none */
  guint8 removed_rank; /* the tiles that shrink to nothing, or 0 */
} TcMoveAnimation;

/* `move` is a slide, a swap or a removal that is legal on the board `before`. */
void tc_move_animation_init (TcMoveAnimation *self, const TcBoard *before, TcMove move);

/* `growth` runs from 0 to 1 as the tiles of a new game appear. */
void tc_display_list_add_board (TcDisplayList *list, const TcBoardLayout *layout,
                                TcTileRenderer *tiles, const TcBoard *board, double growth);

/* `time` runs from 0, the board before the move, to TC_MOVE_MS, the board after it. */
void tc_display_list_add_move (TcDisplayList *list, const TcBoardLayout *layout,
                               TcTileRenderer *tiles, const TcMoveAnimation *motion, double time);

/* The points of the move, rising from its largest merge. */
void tc_display_list_add_points (TcDisplayList *list, const TcBoardLayout *layout,
                                 const TcSlide *slide, double time);

/* Draws the items of tc_display_list_add_board () directly, for a thumbnail. */
void tc_board_paint (cairo_t *cr, const TcBoardLayout *layout, TcTileRenderer *tiles,
                     const TcBoard *board, double growth);
