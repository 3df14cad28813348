/* Owns all that is stored: games in progress, the history, the trash and the records. Nothing else
 * writes to the data directory. Requests are carried out in order, on a thread, and what cannot be
 * saved stays in memory and is tried again.
 *
 * The property "save-error" is the reason while saving fails, or NULL. The signal "failed" (what
 * failed, a GError) is for what the player must be told once. */

#pragma once

#include "core/store/game-list.h"
#include "core/store/record-table.h"

#define TC_TYPE_GAME_STORE (tc_game_store_get_type ())
G_DECLARE_FINAL_TYPE (TcGameStore, tc_game_store, TC, GAME_STORE, GObject)

/* `settings` has the key "best-scores", or is NULL. `backend` must outlive the store. */
TcGameStore *tc_game_store_new (const char *data_path, const char *cache_path, GSettings *settings,
                                TcStoreBackend *backend);

/* Its records are there soon after start-up, and whatever is changed in it is saved. */
TcRecordTable *tc_game_store_get_records (TcGameStore *self);
void tc_game_store_reset_records (TcGameStore *self);

/* The list is complete once the scan that tc_game_store_scan_games () starts has ended. */
TcGameList *tc_game_store_get_games (TcGameStore *self);
void tc_game_store_scan_games (TcGameStore *self);

/* A copy to look at. */
void tc_game_store_read_game_async (TcGameStore *self, guint64 id, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);
TcGame *tc_game_store_read_game_finish (TcGameStore *self, GAsyncResult *result, GError **error);

/* To the trash, and back. */
void tc_game_store_delete_game (TcGameStore *self, guint64 id);
void tc_game_store_restore_game (TcGameStore *self, guint64 id);

/* The ID of the last game that this store has deleted and not restored, or 0. */
guint64 tc_game_store_get_last_deleted_id (TcGameStore *self);

/* Saves at once and compacts the files, as before quitting. The result has a copy of each game with
 * moves that could not be saved. */
void tc_game_store_flush_async (TcGameStore *self, GAsyncReadyCallback callback, gpointer data);
GPtrArray *tc_game_store_flush_finish (TcGameStore *self, GAsyncResult *result);

const char *tc_game_store_get_save_error (TcGameStore *self);

/* In microseconds since 1970, and as GDate counts the local date. */
gint64 tc_game_store_get_time (TcGameStore *self);
guint32 tc_game_store_get_today (TcGameStore *self);

/* The rest is for the controller. */

typedef enum
{
  TC_OPEN_SLOT,   /* the game in `slot`, if there is one */
  TC_OPEN_ID,     /* the game with `id` */
  TC_OPEN_DEAL,   /* `game`, or for a daily board its first attempt */
  TC_OPEN_IMPORT, /* `game`, or the player's own game with the same moves */
} TcOpenMode;

typedef struct
{
  TcGame *game; /* (transfer full) in both directions */
  guint64 id;
  TcSlot slot;
  gboolean repeated; /* in a result: another game was played from the same deal */
} TcOpenTarget;

void tc_game_store_open_game_async (TcGameStore *self, TcOpenMode mode, TcOpenTarget target,
                                    GAsyncReadyCallback callback, gpointer data);
gboolean tc_game_store_open_game_finish (TcGameStore *self, GAsyncResult *result,
                                         TcOpenTarget *target, GError **error);

/* Makes `game` the current one. Another game in its slot goes to the history. */
void tc_game_store_begin_game (TcGameStore *self, const TcGame *game, TcSlot slot);

/* Saves what changed in the current game after its first `unchanged_move_count` moves. */
void tc_game_store_update_game (TcGameStore *self, const TcGame *game, guint unchanged_move_count);

void tc_game_store_add_attempt (TcGameStore *self, const TcGame *game);

/* Sets `played` and `order` to the present. */
void tc_game_store_stamp_game (TcGameStore *self, TcGameInfo *info);

guint64 tc_game_store_generate_random (TcGameStore *self);
