/* A board and its moves in words, for a screen reader. */

#pragma once

#include "model/2048/game.h"

/* "4 × 4" */
char *tc_size_format_label (TcSize size);

char *tc_board_describe_cell (const TcBoard *board, guint cell);
char *tc_board_describe (const TcBoard *board);
char *tc_score_describe (guint64 score);
char *tc_move_describe (TcSize size, TcMove move, const TcSlide *slide);
