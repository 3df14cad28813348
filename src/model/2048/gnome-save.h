/* GNOME 2048's saved game: a line "rows columns", the rows, and perhaps the score. */

#pragma once

#include "model/2048/game.h"

TcGame *tc_gnome_save_parse (const char *text, GError **error);

/* Whether a line of two numbers comes before a longer one, as in a save and in no board. */
gboolean tc_gnome_save_has_header (const char *text);
