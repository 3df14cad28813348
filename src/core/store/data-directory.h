/* The data directory's paths, its locks, and the only operations that change it. All block. */

#pragma once

#include "core/store/backend.h"
#include "model/2048/slot.h"

#define TC_GAME_FILE_SUFFIX ".2048"
#define TC_SLOTS_SUBDIRECTORY "games"
#define TC_HISTORY_SUBDIRECTORY "history"
#define TC_TRASH_SUBDIRECTORY "trash"

typedef struct
{
  TcStoreBackend *backend;
  char *path;
  int lock_fd;
  GError *lock_error; /* why this transaction can only read */
} TcDataDirectory;

/* Changes whenever a file does, and survives a rename. All zeros for a missing file. */
typedef struct
{
  guint64 inode, size, modified;
} TcFileIdentity;

TcFileIdentity tc_file_get_identity (const char *path);
gboolean tc_file_identity_equal (TcFileIdentity a, TcFileIdentity b);
gboolean tc_file_exists (const char *path);

void tc_data_directory_init (TcDataDirectory *self, const char *path, TcStoreBackend *backend);
void tc_data_directory_clear (TcDataDirectory *self);

char *tc_data_directory_build_path (const TcDataDirectory *self, const char *relative_path);
char *tc_data_directory_build_slot_path (const TcDataDirectory *self, TcSlot slot);
char *tc_data_directory_build_history_path (const TcDataDirectory *self, guint64 id);

guint64 tc_data_directory_generate_id (const TcDataDirectory *self);

/* Excludes every other process. The functions below are for use between these two. */
void tc_data_directory_begin_transaction (TcDataDirectory *self);
void tc_data_directory_end_transaction (TcDataDirectory *self);

/* Returns FALSE if another process has the game open. The lock outlasts the transaction. */
gboolean tc_data_directory_lock_game (TcDataDirectory *self, guint64 id);
void tc_data_directory_unlock_game (TcDataDirectory *self, guint64 id);

/* The two halves of an atomic replacement. Errors name `path`, not the temporary file. */
gboolean tc_data_directory_prepare_file (TcDataDirectory *self, const char *path, GBytes *contents,
                                         GError **error);
gboolean tc_data_directory_commit_file (TcDataDirectory *self, const char *path, GError **error);

gboolean tc_data_directory_replace_file (TcDataDirectory *self, const char *path, GBytes *contents,
                                         GError **error);

/* Discards whatever the file holds from `offset` on. */
gboolean tc_data_directory_append (TcDataDirectory *self, const char *path, goffset offset,
                                   const GString *text, GError **error);
gboolean tc_data_directory_move_file (TcDataDirectory *self, const char *source,
                                      const char *destination, GError **error);
gboolean tc_data_directory_remove_file (TcDataDirectory *self, const char *path, GError **error);
