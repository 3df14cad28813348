/* Reading and writing games, for the window and the command line. These block. */

#pragma once

#include <gio/gio.h>

#include "model/2048/game.h"

/* Stops reading at the size limit, so an endless file is refused too. */
TcGame *tc_game_read (GFile *file, GCancellable *cancellable, GError **error);

/* Replaces the file whole or not at all, and returns once it is on the disk. */
gboolean tc_game_write (const TcGame *game, const char *path, GError **error);
