/* Reads the files of the slots and of the history, and repairs what would make one overwrite
 * another. */

#pragma once

#include "core/store/stored-game.h"

/* Returns FALSE with no error for an empty slot. A damaged file is renamed, which leaves the slot
 * empty, and `error` says so; `available` is FALSE if the file has to stay. */
gboolean tc_slot_file_load (TcStoredGame *stored, TcDataDirectory *directory, TcSlot slot,
                            gboolean *available, GError **error);

gboolean tc_history_file_load (TcStoredGame *stored, TcDataDirectory *directory, guint64 id,
                               GError **error);

/* Finds the slot whose file has this ID. */
gboolean tc_slot_file_find (TcDataDirectory *directory, guint64 id, TcSlot *slot);

/* Sets a G_IO_ERROR_BUSY and returns FALSE. */
gboolean tc_set_game_busy_error (GError **error);
