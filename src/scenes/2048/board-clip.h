/* A stretch of a game, with its moves spread evenly over the length of a clip. */

#pragma once

#include "scenes/2048/board-scene.h"
#include "scenes/clip-source.h"

#define TC_TYPE_BOARD_CLIP (tc_board_clip_get_type ())
G_DECLARE_FINAL_TYPE (TcBoardClip, tc_board_clip, TC, BOARD_CLIP, TcBoardScene)

/* Twenty of the first @move_count moves: those that follow @cursor, or else the last ones. */
TcClipRange tc_board_clip_get_default_range (guint cursor, guint move_count);

/* Copies the palette from @source and the moves from @game. If the range has a `move_count` of 0,
 * the clip is a demonstration from the position at the cursor of @game. */
TcScene *tc_board_clip_new (TcBoardScene *source, const TcGame *game, const TcViewport *viewport,
                            const TcClipRange *range);
