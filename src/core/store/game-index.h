/* A cache of the summaries of all game files, newest first. It may be deleted at any time. */

#pragma once

#include "core/store/game-item.h"

/* Up to `max_count` TcGameItems. Damaged entries are left out. */
GPtrArray *tc_game_index_read (const char *path, guint max_count);

/* A failure only makes the next listing slower. */
void tc_game_index_write (const char *path, const GPtrArray *items);
