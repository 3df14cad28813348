/* A private desktop: an X server without a window manager, a session bus that activates nothing,
 * and a home directory with key-file settings. Its processes end with the test, even one that
 * aborts.
 */

#pragma once

#include <X11/Xlib.h>
#include <gio/gio.h>

typedef struct
{
  int width, height;      /* of the screen; 0 means 1280x1024 */
  gboolean accessibility; /* whether programs are on an accessibility bus */
} TcDesktopOptions;

typedef struct
{
  char *home;
  char **environment; /* of the programs started from now on */
  Display *display;
  GDBusConnection *bus;
  GArray *servers; /* of GPid */
} TcDesktop;

TcDesktop *tc_desktop_new (TcDesktopOptions options);
void tc_desktop_free (TcDesktop *self);

/* A NULL value removes the variable. */
void tc_desktop_setenv (TcDesktop *self, const char *name, const char *value);

/* These take paths relative to the home directory. A missing file reads as NULL. */
char *tc_desktop_path (const TcDesktop *self, const char *path);
char *tc_desktop_read (const TcDesktop *self, const char *path);
void tc_desktop_write (const TcDesktop *self, const char *path, const char *text, gssize length);

/* The caller reaps the process. `out` may be NULL, or receives a pipe from its standard output. */
GPid tc_desktop_spawn (const TcDesktop *self, const char *const *argv, int *out);

/* Runs a command to its end and returns its wait status. */
int tc_desktop_run (const TcDesktop *self, const char *const *argv);

/* Polls, and fails the test after a time that even a very busy machine does not need. */
#define tc_wait_until(condition)                                                                   \
  for (const gint64 wait_start_time = g_get_monotonic_time (); !(condition);)                      \
  tc_sleep_or_time_out (wait_start_time, G_STRLOC ": " #condition)

void tc_sleep_or_time_out (gint64 start_time, const char *condition);

/* The timeout is two minutes, or TILECADE_TEST_TIMEOUT seconds. */
gboolean tc_has_timed_out (gint64 start_time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcDesktop, tc_desktop_free)
