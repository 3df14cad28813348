/* The games that this process has open, and where their files belong. A game in progress has one
 * file, which moves between its slot and the history by renaming. A finished game is written to the
 * history once, and a slot holds only a copy of it.
 *
 * Every function blocks, and runs inside a transaction of the data directory. */

#pragma once

#include "core/store/stored-game.h"
#include "model/2048/summary.h"

typedef struct TcOpenGames TcOpenGames;

/* What a transaction has to tell the main thread. */
typedef struct
{
  GArray *summaries;   /* of TcSummary: games that changed or moved */
  GPtrArray *warnings; /* of GError: saves that could not be used */
} TcStoreReport;

TcOpenGames *tc_open_games_new (TcDataDirectory *directory, TcStoreReport *report);
void tc_open_games_free (TcOpenGames *self);

/* Both lock the game, which stays valid until the next call. An empty slot gives NULL, and so does
 * one that cannot be used, with a warning. */
const TcGame *tc_open_games_open_slot (TcOpenGames *self, TcSlot slot);
const TcGame *tc_open_games_open_id (TcOpenGames *self, guint64 id, TcSlot *slot, GError **error);

/* A copy, with no lock. */
TcGame *tc_open_games_read (TcOpenGames *self, guint64 id, GError **error);

/* Makes `game` (transfer full) the current one, in `slot`, and closes the others. */
void tc_open_games_set_current (TcOpenGames *self, TcGame *game, TcSlot slot);

/* The current game, for the caller to change after its first `unchanged_move_count` moves. NULL if
 * it has been deleted. */
TcGame *tc_open_games_edit_current (TcOpenGames *self, guint unchanged_move_count);

/* Tries every game, and reports the first failure. `compact` folds journals into snapshots. */
gboolean tc_open_games_save (TcOpenGames *self, gboolean compact, GError **error);

/* Copies of the games with moves that are on no disk. */
GPtrArray *tc_open_games_copy_unsaved (TcOpenGames *self);

/* Closes a game and takes it out of any slot, so that only its file in the history remains. */
gboolean tc_open_games_release (TcOpenGames *self, guint64 id, GError **error);
