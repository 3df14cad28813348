/* Lists of moves as text: "L:4:2;D:0:2;", and with power-ups also "Z;S:3:7;X:5;E;". Lists run to
 * millions, so neither function allocates or calls printf for a move. */

#pragma once

#include "model/2048/game.h"

/* Appends the moves to the game, whose cursor must be at the end. */
gboolean tc_moves_parse (TcGame *game, const char *text, GError **error);

/* tc_game_append (), with an error that gives the move's number and why it is impossible. */
gboolean tc_moves_append_checked (TcGame *game, TcMove move, GError **error);

/* Appends the moves between two cursors to `text`. */
void tc_moves_format (const TcGame *game, guint from, guint to, GString *text);
