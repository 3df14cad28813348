/* Deleted games. Each is renamed to trash/ID-TIME.2048, with the time of deletion in seconds. */

#pragma once

#include "core/store/data-directory.h"
#include "model/2048/summary.h"

#define TC_TRASH_RETENTION_DAYS 30

/* Reads "ID.2048" and "ID-TIME.2048". `deleted` is 0 for the first. */
gboolean tc_game_file_name_parse (const char *name, guint64 *id, guint64 *deleted);

/* Both move a game between the history and the trash, and summarize it. */
gboolean tc_trash_add_game (TcDataDirectory *directory, guint64 id, TcSummary *summary,
                            GError **error);
gboolean tc_trash_restore_game (TcDataDirectory *directory, guint64 id, TcSummary *summary,
                                GError **error);

void tc_trash_remove_expired (TcDataDirectory *directory);
