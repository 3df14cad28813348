/* A game and the one file that holds it. The file changes by an append, an atomic replacement or a
 * rename, so at every moment it holds all that was saved. */

#pragma once

#include "core/store/data-directory.h"
#include "model/2048/journal.h"

typedef struct
{
  TcGame *game;

  /* The rest describes the file. */
  char *path; /* NULL if there is none */
  TcFileIdentity identity;
  TcJournalBase saved;
  gboolean saved_finished, saved_disposable;
  gsize valid_size;   /* where records are appended, or 0 if the file must be replaced */
  gsize journal_size; /* 0 for a plain snapshot */
} TcStoredGame;

/* Refuses what is not a regular file, which could block. An error of TC_ERROR is about the file's
 * contents, and names it only after tc_stored_game_prefix_error (). */
gboolean tc_stored_game_load (TcStoredGame *self, const char *path, GError **error);
void tc_stored_game_prefix_error (GError **error, const char *path);
void tc_stored_game_clear (TcStoredGame *self);

/* Forgets the file if something else has changed or removed it. */
void tc_stored_game_check_file (TcStoredGame *self);

gboolean tc_stored_game_has_unsaved_moves (const TcStoredGame *self);

/* Writes a snapshot for `path`, which tc_stored_game_commit () then puts there. */
gboolean tc_stored_game_prepare (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                                 GError **error);
gboolean tc_stored_game_commit (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                                GError **error);

/* Both of the above. */
gboolean tc_stored_game_write_snapshot (TcStoredGame *self, TcDataDirectory *directory,
                                        const char *path, GError **error);

/* Brings the file up to date: by an append, unless `compact` is set or the game has ended. */
gboolean tc_stored_game_write_changes (TcStoredGame *self, TcDataDirectory *directory,
                                       gboolean compact, GError **error);

gboolean tc_stored_game_move (TcStoredGame *self, TcDataDirectory *directory, const char *path,
                              GError **error);

/* Frees the slot that the file occupies. It goes to the history unless it is disposable, or is a
 * copy of a finished game that is there already. */
gboolean tc_stored_game_vacate_slot (TcStoredGame *self, TcDataDirectory *directory,
                                     GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TcStoredGame, tc_stored_game_clear)
