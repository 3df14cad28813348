#include "e2e/harness/desktop.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#define DEFAULT_TIMEOUT_SECONDS 120
#define POLL_INTERVAL (5 * G_TIME_SPAN_MILLISECOND)

static const char bus_config[] = "<busconfig>"
                                 "  <type>session</type>"
                                 "  <listen>unix:tmpdir=/tmp</listen>"
                                 "  <policy context='default'>"
                                 "    <allow send_destination='*'/>"
                                 "    <allow receive_sender='*'/>"
                                 "    <allow own='*'/>"
                                 "  </policy>"
                                 "  <limit name='max_replies_per_connection'>50000</limit>"
                                 "</busconfig>";

gboolean
tc_has_timed_out (gint64 start_time)
{
  const char *text = g_getenv ("TILECADE_TEST_TIMEOUT");
  const gint64 seconds = text != NULL ? g_ascii_strtoll (text, NULL, 10) : DEFAULT_TIMEOUT_SECONDS;

  return g_get_monotonic_time () - start_time > seconds * G_TIME_SPAN_SECOND;
}

void
tc_sleep_or_time_out (gint64 start_time, const char *condition)
{
  if (tc_has_timed_out (start_time))
    g_error ("Timed out waiting for %s", condition);
  g_usleep (POLL_INTERVAL);
}

void
tc_desktop_setenv (TcDesktop *self, const char *name, const char *value)
{
  self->environment = value != NULL ? g_environ_setenv (self->environment, name, value, TRUE)
                                    : g_environ_unsetenv (self->environment, name);
}

char *
tc_desktop_path (const TcDesktop *self, const char *path)
{
  return g_build_filename (self->home, path, NULL);
}

char *
tc_desktop_read (const TcDesktop *self, const char *path)
{
  g_autofree char *whole_path = tc_desktop_path (self, path);
  char *text = NULL;

  g_file_get_contents (whole_path, &text, NULL, NULL);
  return text;
}

void
tc_desktop_write (const TcDesktop *self, const char *path, const char *text, gssize length)
{
  g_autofree char *whole_path = tc_desktop_path (self, path);
  g_autofree char *directory = g_path_get_dirname (whole_path);

  g_assert_no_errno (g_mkdir_with_parents (directory, 0700));
  g_assert_true (g_file_set_contents (whole_path, text, length, NULL));
}

static void
set_parent_death_signal (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

GPid
tc_desktop_spawn (const TcDesktop *self, const char *const *argv, int *out)
{
  /* A test's own standard output is its report. */
  const GSpawnFlags quiet = out == NULL ? G_SPAWN_STDOUT_TO_DEV_NULL : 0;
  g_autoptr (GError) error = NULL;
  GPid pid;

  g_spawn_async_with_pipes (self->home, (char **) argv, self->environment,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | quiet,
                            set_parent_death_signal, NULL, &pid, NULL, out, NULL, &error);
  g_assert_no_error (error);
  return pid;
}

int
tc_desktop_run (const TcDesktop *self, const char *const *argv)
{
  const GPid pid = tc_desktop_spawn (self, argv, NULL);
  int status;

  tc_wait_until (waitpid (pid, &status, WNOHANG) == pid);
  return status;
}

/* Returns the first line that the server prints, which says where it listens. */
static char *
start_server (TcDesktop *self, const char *const *argv)
{
  int out;
  const GPid pid = tc_desktop_spawn (self, argv, &out);
  g_autoptr (GIOChannel) channel = g_io_channel_unix_new (out);
  char *line = NULL;

  g_array_prepend_val (self->servers, pid);
  g_io_channel_set_close_on_unref (channel, TRUE);
  g_io_channel_read_line (channel, &line, NULL, NULL, NULL);
  g_assert_nonnull (line);
  return g_strchomp (line);
}

/* A window can vanish between being listed and being asked about. */
static int
ignore_error_cb (Display *display, XErrorEvent *error)
{
  return 0;
}

static void
start_display (TcDesktop *self, int width, int height)
{
  g_autofree char *screen = g_strdup_printf ("%dx%dx24", width, height);
  g_autofree char *number =
      start_server (self, (const char *[]){ TC_XVFB, "-displayfd", "1", "-screen", "0", screen,
                                            "-nolisten", "tcp", "-noreset", NULL });
  g_autofree char *name = g_strconcat (":", number, NULL);

  tc_desktop_setenv (self, "DISPLAY", name);
  self->display = XOpenDisplay (name);
  g_assert_nonnull (self->display);
  XSetErrorHandler (ignore_error_cb);
  /* A key that a busy machine releases late must not count twice. */
  XAutoRepeatOff (self->display);
}

static void
start_bus (TcDesktop *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *address = NULL;

  tc_desktop_write (self, ".bus.conf", bus_config, -1);
  address = start_server (
      self, (const char *[]){ TC_DBUS_DAEMON, "--config-file=.bus.conf", "--print-address", NULL });
  tc_desktop_setenv (self, "DBUS_SESSION_BUS_ADDRESS", address);
  self->bus =
      g_dbus_connection_new_for_address_sync (address,
                                              G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                                  | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                              NULL, NULL, &error);
  g_assert_no_error (error);
}

static gboolean
ping_registry (TcDesktop *self)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      self->bus, "org.a11y.atspi.Registry", "/", "org.freedesktop.DBus.Peer", "Ping", NULL, NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  return reply != NULL;
}

/* The session bus doubles as the accessibility bus. */
static void
start_accessibility (TcDesktop *self)
{
  g_autofree char *address =
      g_strdup (g_environ_getenv (self->environment, "DBUS_SESSION_BUS_ADDRESS"));
  GPid pid;

  tc_desktop_setenv (self, "AT_SPI_BUS_ADDRESS", address);
  tc_desktop_setenv (self, "GTK_A11Y", NULL);
  tc_desktop_setenv (self, "NO_AT_BRIDGE", NULL);
  pid = tc_desktop_spawn (self, (const char *[]){ TC_ATSPI_REGISTRY, NULL }, NULL);
  g_array_prepend_val (self->servers, pid);
  tc_wait_until (ping_registry (self));
}

/* Nothing of the user's session is inherited. */
static void
create_environment (TcDesktop *self)
{
  static const char *const inherited[] = { "PATH", "LD_LIBRARY_PATH", "UBSAN_OPTIONS" };
  static const char *const fixed[][2] = {
    /* GTK keeps much until the process ends. The monkey watches memory instead. */
    { "ASAN_OPTIONS", "detect_leaks=0" },
    { "GDK_BACKEND", "x11" },
    { "GIO_USE_VFS", "local" },
    { "GSETTINGS_BACKEND", "keyfile" },
    { "GTK_A11Y", "none" },
    { "LC_ALL", "C.UTF-8" },
    { "NO_AT_BRIDGE", "1" },
    /* The schemas and icons of the GTK that the program was built with. */
    { "XDG_DATA_DIRS", TC_GTK_DATA_DIRECTORY ":/usr/share" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (fixed); i++)
    tc_desktop_setenv (self, fixed[i][0], fixed[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (inherited); i++)
    tc_desktop_setenv (self, inherited[i], g_getenv (inherited[i]));
  tc_desktop_setenv (self, "HOME", self->home);
  tc_desktop_setenv (self, "XDG_RUNTIME_DIR", self->home);
}

TcDesktop *
tc_desktop_new (TcDesktopOptions options)
{
  TcDesktop *self = g_new0 (TcDesktop, 1);

  self->home = g_dir_make_tmp ("tilecade-XXXXXX", NULL);
  g_assert_nonnull (self->home);
  self->servers = g_array_new (FALSE, FALSE, sizeof (GPid));

  create_environment (self);
  start_display (self, options.width > 0 ? options.width : 1280,
                 options.height > 0 ? options.height : 1024);
  start_bus (self);
  if (options.accessibility)
    start_accessibility (self);
  tc_desktop_setenv (self, "G_DEBUG", "fatal-warnings");
  tc_desktop_setenv (self, "GIO_EXTRA_MODULES", TC_MODULES);
  return self;
}

static int
remove_cb (const char *path, const struct stat *status, int type, struct FTW *position)
{
  g_remove (path);
  return 0;
}

void
tc_desktop_free (TcDesktop *self)
{
  g_dbus_connection_close_sync (self->bus, NULL, NULL);
  g_object_unref (self->bus);
  XCloseDisplay (self->display);
  for (guint i = 0; i < self->servers->len; i++)
    {
      kill (g_array_index (self->servers, GPid, i), SIGTERM);
      waitpid (g_array_index (self->servers, GPid, i), NULL, 0);
    }
  nftw (self->home, remove_cb, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);

  g_array_unref (self->servers);
  g_strfreev (self->environment);
  g_free (self->home);
  g_free (self);
}
