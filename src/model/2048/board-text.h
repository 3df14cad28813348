/* Boards as text, "2,0/0,4", and sizes as text, "4x4". */

#pragma once

#include "model/2048/board.h"

#define TC_BOARD_TEXT_MAX_BYTES 65536

/* Far past what play can reach, and low enough that no merge or score overflows 64 bits. */
#define TC_BOARD_MAX_TILE_SUM ((guint64) 1 << 56)

/* The strict form, for Tilecade's own files: rows end at a slash or a line break, and cells are
 * separated by a comma or by spaces. core/import/import.h reads what users bring. */
gboolean tc_board_parse (TcBoard *self, const char *text, GError **error);
char *tc_board_to_string (const TcBoard *self);

/* Columns, then rows. */
gboolean tc_size_parse (TcSize *size, const char *text, GError **error);
char *tc_size_to_string (TcSize size);

/* Fails unless there is a tile, and the tiles add up to at most TC_BOARD_MAX_TILE_SUM. */
gboolean tc_board_check_tiles (const TcBoard *self, GError **error);

/* Sets a TC_ERROR_INVALID that states the valid sizes, and returns FALSE. */
gboolean tc_set_board_size_error (GError **error);
