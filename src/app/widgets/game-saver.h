/* Saves copies of games where the user chooses. */

#pragma once

#include <gtk/gtk.h>

#include "model/2048/game.h"

/* Asks for a file, or for a directory if `games` has several, and writes them without their links
 * to stored games. The result is the display name of what was chosen; a G_IO_ERROR_CANCELLED means
 * that nothing was. */
void tc_games_save_as_async (GtkWindow *parent, GPtrArray *games, GAsyncReadyCallback callback,
                             gpointer data);
char *tc_games_save_as_finish (GAsyncResult *result, GError **error);
