/* The text of a .2048 file. docs/files.md describes the format. */

#pragma once

#include "model/2048/game.h"

#define TC_GAME_FILE_MAX_BYTES ((gsize) 48 * 1024 * 1024)

/* Also reads GNOME 2048's saved game. */
TcGame *tc_game_file_parse (GBytes *bytes, GError **error);

GBytes *tc_game_file_format (const TcGame *game);
