#include "core/file-io.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define READ_CHUNK_SIZE 16384
#define MAX_LINK_DEPTH 40

GBytes *
tc_input_stream_read_bounded (GInputStream *stream, gsize max_size, GCancellable *cancellable,
                              GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 chunk[READ_CHUNK_SIZE];
  gssize size;

  do
    {
      size = g_input_stream_read (stream, chunk, MIN (sizeof chunk, max_size + 1 - contents->len),
                                  cancellable, error);
      if (size < 0)
        return NULL;
      g_byte_array_append (contents, chunk, size);
    }
  while (size > 0);
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

GBytes *
tc_file_read_bounded (GFile *file, gsize max_size, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;
  return tc_input_stream_read_bounded (G_INPUT_STREAM (stream), max_size, cancellable, error);
}

gboolean
tc_set_errno_error (GError **error, const char *path)
{
  const int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return FALSE;
}

static gboolean
write_bytes (int fd, GBytes *contents)
{
  gsize size;
  const char *data = g_bytes_get_data (contents, &size);

  for (gsize offset = 0; offset < size;)
    {
      const gssize written = write (fd, data + offset, size - offset);

      if (written < 0 && errno != EINTR)
        return FALSE;
      offset += MAX (written, 0);
    }
  return TRUE;
}

static gboolean
sync_fd (int fd)
{
  /* A pipe or a terminal cannot be synced. */
  return fdatasync (fd) == 0 || errno == EINVAL;
}

gboolean
tc_fd_write_durably (int fd, GBytes *contents)
{
  return write_bytes (fd, contents) && sync_fd (fd);
}

static gboolean
write_chunks (int fd, const char *path, TcChunkFunc get_next_chunk, gpointer data, GError **error)
{
  GError *chunk_error = NULL;

  for (;;)
    {
      g_autoptr (GBytes) chunk = get_next_chunk (data, &chunk_error);

      if (chunk == NULL)
        break;
      if (!write_bytes (fd, chunk))
        return tc_set_errno_error (error, path);
    }
  if (chunk_error == NULL)
    return sync_fd (fd) || tc_set_errno_error (error, path);

  g_propagate_error (error, chunk_error);
  return FALSE;
}

/* Unlike realpath (), this accepts a link whose target does not exist yet. */
static char *
resolve_links (const char *path)
{
  char *resolved = g_strdup (path), *target;

  for (guint depth = 0;
       depth < MAX_LINK_DEPTH && (target = g_file_read_link (resolved, NULL)) != NULL; depth++)
    {
      g_autofree char *directory = g_path_get_dirname (resolved);

      g_free (resolved);
      resolved = g_path_is_absolute (target) ? g_strdup (target)
                                             : g_build_filename (directory, target, NULL);
      g_free (target);
    }
  return resolved;
}

static gboolean
write_special_file (const char *path, TcChunkFunc get_next_chunk, gpointer data, GError **error)
{
  const int fd = open (path, O_WRONLY | O_CLOEXEC);
  const gboolean written = fd >= 0 ? write_chunks (fd, path, get_next_chunk, data, error)
                                   : tc_set_errno_error (error, path);

  if (fd >= 0)
    close (fd);
  return written;
}

/* g_file_set_contents () would replace a link or a read-only file, fail on a name near NAME_MAX,
 * and report its temporary file. g_file_replace () empties the old file when the disk is full. */
gboolean
tc_file_write_chunks_atomically (const char *path, TcChunkFunc get_next_chunk, gpointer data,
                                 GError **error)
{
  g_autofree char *target = resolve_links (path);
  g_autofree char *directory = g_path_get_dirname (target);
  g_autofree char *temporary = g_build_filename (directory, ".tilecade-XXXXXX", NULL);
  struct stat status;
  const gboolean exists = stat (path, &status) == 0;
  gboolean written;
  int fd;

  if (!exists && errno != ENOENT)
    return tc_set_errno_error (error, path);
  if (exists && !S_ISREG (status.st_mode))
    return write_special_file (path, get_next_chunk, data, error);
  if (exists && (access (path, W_OK) != 0 || (status.st_mode & 0222) == 0))
    {
      errno = EACCES;
      return tc_set_errno_error (error, path);
    }

  fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return tc_set_errno_error (error, path);

  /* Some file systems have no modes; the contents matter more. */
  if (exists)
    fchmod (fd, status.st_mode & 0777);
  written = write_chunks (fd, path, get_next_chunk, data, error)
            && (g_rename (temporary, target) == 0 || tc_set_errno_error (error, path));
  close (fd);
  if (!written)
    g_unlink (temporary);
  return written;
}

static GBytes *
steal_chunk_cb (gpointer chunk, GError **error)
{
  return g_steal_pointer ((GBytes **) chunk);
}

gboolean
tc_file_write_atomically (const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) chunk = g_bytes_ref (contents);

  return tc_file_write_chunks_atomically (path, steal_chunk_cb, &chunk, error);
}
