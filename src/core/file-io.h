/* Bounded reads and atomic writes. Every function blocks. */

#pragma once

#include <gio/gio.h>

/* Both stop after `max_size + 1` bytes, so a caller can refuse endless input by its size. */
GBytes *tc_input_stream_read_bounded (GInputStream *stream, gsize max_size,
                                      GCancellable *cancellable, GError **error);
GBytes *tc_file_read_bounded (GFile *file, gsize max_size, GCancellable *cancellable,
                              GError **error);

/* Replaces the file, or the target of a symbolic link, whole or not at all, and returns once the
 * data is on the disk. A read-only file is refused. An error names `path`. */
gboolean tc_file_write_atomically (const char *path, GBytes *contents, GError **error);

/* Returns the next part of a file, or NULL at its end or with @error set. */
typedef GBytes *(*TcChunkFunc) (gpointer data, GError **error);

/* As tc_file_write_atomically (), for contents that are too large to hold in memory. */
gboolean tc_file_write_chunks_atomically (const char *path, TcChunkFunc get_next_chunk,
                                          gpointer data, GError **error);

/* Writes all of `contents` at the file offset, and syncs. Sets errno on failure. */
gboolean tc_fd_write_durably (int fd, GBytes *contents);

/* Sets a G_IO_ERROR from errno, in the form "path: reason", and returns FALSE. */
gboolean tc_set_errno_error (GError **error, const char *path);
