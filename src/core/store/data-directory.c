#include "core/store/data-directory.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/file-io.h"

/* Each lock is one byte of this file, so taking a lock needs no disk space and leaves no file. */
#define LOCK_NAME "lock"
#define TRANSACTION_LOCK_OFFSET 0

/* Only the holder of the transaction lock writes, so one name serves every process. */
#define TEMPORARY_NAME "temporary"

/* A process that is suspended in a transaction must not hang this one. */
#define LOCK_RETRY_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)
#define LOCK_RETRY_COUNT 2500

TcFileIdentity
tc_file_get_identity (const char *path)
{
  struct stat status;

  if (stat (path, &status) != 0)
    return (TcFileIdentity){ 0 };
  return (TcFileIdentity){ status.st_ino, status.st_size,
                           (guint64) status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec };
}

gboolean
tc_file_identity_equal (TcFileIdentity a, TcFileIdentity b)
{
  return a.inode == b.inode && a.size == b.size && a.modified == b.modified;
}

gboolean
tc_file_exists (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

void
tc_data_directory_init (TcDataDirectory *self, const char *path, TcStoreBackend *backend)
{
  *self = (TcDataDirectory){ backend, g_strdup (path), .lock_fd = -1 };
}

void
tc_data_directory_clear (TcDataDirectory *self)
{
  if (self->lock_fd >= 0)
    close (self->lock_fd);
  g_free (self->path);
}

char *
tc_data_directory_build_path (const TcDataDirectory *self, const char *relative_path)
{
  return g_build_filename (self->path, relative_path, NULL);
}

char *
tc_data_directory_build_slot_path (const TcDataDirectory *self, TcSlot slot)
{
  g_autofree char *name = tc_slot_to_string (slot);

  return g_strdup_printf ("%s/" TC_SLOTS_SUBDIRECTORY "/%s" TC_GAME_FILE_SUFFIX, self->path, name);
}

char *
tc_data_directory_build_history_path (const TcDataDirectory *self, guint64 id)
{
  return g_strdup_printf ("%s/" TC_HISTORY_SUBDIRECTORY "/%" G_GUINT64_FORMAT TC_GAME_FILE_SUFFIX,
                          self->path, id);
}

/* IDs are random, so that a clock that jumps back cannot make one game overwrite another. */
guint64
tc_data_directory_generate_id (const TcDataDirectory *self)
{
  return tc_game_id_from_hash (self->backend->generate_random (self->backend));
}

/* Returns FALSE only for a conflict: on a file system without locks, games are still saved. */
static gboolean
set_lock (TcDataDirectory *self, short type, off_t offset)
{
  struct flock lock = { .l_type = type, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1 };

  return fcntl (self->lock_fd, F_OFD_SETLK, &lock) == 0 || errno != EAGAIN;
}

static gboolean
create_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  return g_mkdir_with_parents (parent, 0700) == 0;
}

static void
remove_temporary_file (TcDataDirectory *self)
{
  g_autofree char *path = tc_data_directory_build_path (self, TEMPORARY_NAME);

  if (self->lock_error == NULL && tc_file_exists (path))
    self->backend->remove_file (self->backend, path);
}

void
tc_data_directory_begin_transaction (TcDataDirectory *self)
{
  g_autofree char *path = tc_data_directory_build_path (self, LOCK_NAME);
  gboolean locked = FALSE;

  if (self->lock_fd < 0 && create_parent (path))
    self->lock_fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  for (guint i = 0; self->lock_fd >= 0 && i < LOCK_RETRY_COUNT && !locked; i++)
    {
      if (i > 0)
        g_usleep (LOCK_RETRY_INTERVAL);
      locked = set_lock (self, F_WRLCK, TRANSACTION_LOCK_OFFSET);
    }
  if (!locked)
    tc_set_errno_error (&self->lock_error, self->path);
}

/* The temporary file remains after a failed write, or after a process was killed. */
void
tc_data_directory_end_transaction (TcDataDirectory *self)
{
  remove_temporary_file (self);
  set_lock (self, F_UNLCK, TRANSACTION_LOCK_OFFSET);
  g_clear_error (&self->lock_error);
}

static off_t
get_game_lock_offset (guint64 id)
{
  return TRANSACTION_LOCK_OFFSET + 1 + (off_t) (id % (G_MAXINT64 - 1));
}

gboolean
tc_data_directory_lock_game (TcDataDirectory *self, guint64 id)
{
  return set_lock (self, F_WRLCK, get_game_lock_offset (id));
}

void
tc_data_directory_unlock_game (TcDataDirectory *self, guint64 id)
{
  set_lock (self, F_UNLCK, get_game_lock_offset (id));
}

static gboolean
check_writable (const TcDataDirectory *self, GError **error)
{
  if (self->lock_error != NULL)
    g_propagate_error (error, g_error_copy (self->lock_error));
  return self->lock_error == NULL;
}

gboolean
tc_data_directory_prepare_file (TcDataDirectory *self, const char *path, GBytes *contents,
                                GError **error)
{
  g_autofree char *temporary = tc_data_directory_build_path (self, TEMPORARY_NAME);

  return check_writable (self, error)
         && ((create_parent (path)
              && self->backend->write_file (self->backend, temporary, 0, contents))
             || tc_set_errno_error (error, path));
}

gboolean
tc_data_directory_commit_file (TcDataDirectory *self, const char *path, GError **error)
{
  g_autofree char *temporary = tc_data_directory_build_path (self, TEMPORARY_NAME);

  return tc_data_directory_move_file (self, temporary, path, error);
}

gboolean
tc_data_directory_replace_file (TcDataDirectory *self, const char *path, GBytes *contents,
                                GError **error)
{
  return tc_data_directory_prepare_file (self, path, contents, error)
         && tc_data_directory_commit_file (self, path, error);
}

gboolean
tc_data_directory_append (TcDataDirectory *self, const char *path, goffset offset,
                          const GString *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (text->str, text->len);

  return check_writable (self, error)
         && (self->backend->write_file (self->backend, path, offset, contents)
             || tc_set_errno_error (error, path));
}

gboolean
tc_data_directory_move_file (TcDataDirectory *self, const char *source, const char *destination,
                             GError **error)
{
  return check_writable (self, error)
         && ((create_parent (destination)
              && self->backend->rename_file (self->backend, source, destination))
             || tc_set_errno_error (error, destination));
}

gboolean
tc_data_directory_remove_file (TcDataDirectory *self, const char *path, GError **error)
{
  return check_writable (self, error)
         && (self->backend->remove_file (self->backend, path) || tc_set_errno_error (error, path));
}
