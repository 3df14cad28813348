/* Lays out cells and delimiters as a board: which blanks are cells, and which lines are rows. */

#pragma once

#include "model/2048/board.h"
#include "model/import/board-lexer.h"

/* Ignores any word or bracket left among the tokens. */
gboolean tc_board_init_from_tokens (TcBoard *self, const TcTokenList *tokens, GError **error);

/* The side of the square board that has `cell_count` cells, or 0. */
guint tc_get_square_side (guint cell_count);

/* Sets a TC_ERROR_INVALID and returns FALSE. */
gboolean tc_set_second_board_error (GError **error, guint line);
