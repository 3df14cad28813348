#include "core/store/backend.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/file-io.h"

static gint64
get_real_time (TcStoreBackend *self)
{
  return MAX (g_get_real_time (), 0);
}

static guint64
generate_random (TcStoreBackend *self)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

static gboolean
write_file (TcStoreBackend *self, const char *path, goffset offset, GBytes *contents)
{
  const int fd = open (path, O_WRONLY | O_CREAT | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0666);
  const gboolean written =
      fd >= 0 && ftruncate (fd, offset) == 0 && tc_fd_write_durably (fd, contents);
  const int saved_errno = errno;

  if (fd >= 0)
    close (fd);
  errno = saved_errno;
  return written;
}

static gboolean
rename_file (TcStoreBackend *self, const char *source, const char *destination)
{
  return g_rename (source, destination) == 0;
}

static gboolean
remove_file (TcStoreBackend *self, const char *path)
{
  return g_unlink (path) == 0;
}

TcStoreBackend *
tc_store_backend_get_default (void)
{
  static TcStoreBackend backend = {
    .get_real_time = get_real_time,
    .generate_random = generate_random,
    .write_file = write_file,
    .rename_file = rename_file,
    .remove_file = remove_file,
    .run_in_thread = g_task_run_in_thread,
    .add_timeout = g_timeout_add_once,
  };

  return &backend;
}
