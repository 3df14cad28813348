#pragma once

#include "model/2048/game.h"

/* Plays random moves from one tile, as andstatus/game2048 deals, until the game is over or has
 * `move_count`. */
TcGame *tc_test_create_android_game (guint side, guint64 seed, guint move_count);

/* The text that the app would share for such a game, with every tile's movement. */
GString *tc_test_format_android_record (const TcGame *game);
