/* All that the store takes from the system, apart from reading. A test substitutes its own, to fail
 * any write and to control time and threads. */

#pragma once

#include <gio/gio.h>

typedef struct TcStoreBackend TcStoreBackend;

struct TcStoreBackend
{
  /* Microseconds since 1970. */
  gint64 (*get_real_time) (TcStoreBackend *self);
  guint64 (*generate_random) (TcStoreBackend *self);

  /* These three set errno on failure. A write creates the file if necessary, truncates it to
   * `offset`, and returns once `contents` is on the disk. */
  gboolean (*write_file) (TcStoreBackend *self, const char *path, goffset offset, GBytes *contents);
  gboolean (*rename_file) (TcStoreBackend *self, const char *source, const char *destination);
  gboolean (*remove_file) (TcStoreBackend *self, const char *path);

  void (*run_in_thread) (GTask *task, GTaskThreadFunc func);
  guint (*add_timeout) (guint milliseconds, GSourceOnceFunc func, gpointer data);
};

TcStoreBackend *tc_store_backend_get_default (void);
