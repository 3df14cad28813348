/* Reads a board in the forms that people share. docs/importing.md gives the rules. */

#pragma once

#include "model/2048/board.h"

/* `text` must be valid UTF-8. A text with no cell in it fails with TC_ERROR_UNRECOGNIZED. On any
 * failure `self` is unchanged. */
gboolean tc_board_read (TcBoard *self, const char *text, GError **error);
