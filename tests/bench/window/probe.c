#include "bench/window/probe.h"

#include <X11/Xutil.h>
#include <poll.h>
#include <time.h>

/* A program is idle once it has drawn nothing and done next to no work for a while. */
#define IDLE_MS 300
#define BUSY_MS 30

#define SAME_FRAME_MS 3

/* The notices that show only once have been shown. */
#define RETURNING_PLAYER_SETTINGS                                                                  \
  "[io/github/tilecade/Tilecade/2048]\nintroduced=true\nassistance-explained=true\n"

/* What is watched leaves out the window's frame and header, whose focus rings answer any key. */
#define BORDER 10
#define HEADER 120

double
tc_get_time_ms (void)
{
  return g_get_monotonic_time () / 1000.0;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
tc_compute_quantile (GArray *samples, double fraction)
{
  g_assert_cmpuint (samples->len, >, 0);
  g_array_sort (samples, compare_doubles);
  return g_array_index (samples, double, (guint) (fraction * (samples->len - 1) + 0.5));
}

const TcBuild *
tc_get_builds (void)
{
  static TcBuild builds[TC_MAX_BUILD_COUNT + 1];

  builds[0] = (TcBuild){ "baseline", g_getenv ("TILECADE_BASELINE") };
  builds[1] = (TcBuild){ "current", g_getenv ("TILECADE") };
  return builds[0].executable != NULL ? builds : builds + 1;
}

TcDesktop *
tc_probe_create_desktop (int width, int height, int scale, const char *settings)
{
  TcDesktop *desktop = tc_desktop_new ((TcDesktopOptions){ MAX (width, 1280), MAX (height, 1024) });
  g_autofree char *size =
      g_strdup_printf ("window-width=%d\nwindow-height=%d\n", width / scale, height / scale);
  g_autofree char *file = g_strconcat ("[io/github/tilecade/Tilecade]\n", size,
                                       RETURNING_PLAYER_SETTINGS, settings, NULL);

  tc_desktop_write (desktop, ".config/glib-2.0/settings/keyfile", file, -1);
  tc_desktop_setenv (desktop, "G_DEBUG", NULL);
  tc_desktop_setenv (desktop, "GIO_EXTRA_MODULES", NULL);
  tc_desktop_setenv (desktop, "GDK_SCALE", scale == 2 ? "2" : NULL);
  /* A pointer over the window would stir the balls. */
  XWarpPointer (desktop->display, None, DefaultRootWindow (desktop->display), 0, 0, 0, 0, 0, 0);
  return desktop;
}

static gboolean
take_damage_events (Display *display)
{
  int first_event, first_error;
  gboolean damaged = FALSE;
  XEvent event;

  XDamageQueryExtension (display, &first_event, &first_error);
  while (XPending (display) > 0)
    {
      XNextEvent (display, &event);
      damaged |= event.type == first_event + XDamageNotify;
    }
  return damaged;
}

gboolean
tc_probe_wait_for_drawing (TcProbe *self, double timeout_ms)
{
  Display *display = self->program.desktop->display;
  const double deadline = tc_get_time_ms () + timeout_ms;

  while (!take_damage_events (display))
    {
      if (tc_get_time_ms () >= deadline)
        return FALSE;
      poll (&(struct pollfd){ ConnectionNumber (display), POLLIN }, 1,
            MAX (deadline - tc_get_time_ms (), 1));
    }

  XDamageSubtract (display, self->damage, None, None);
  XSync (display, False);
  return TRUE;
}

gboolean
tc_probe_wait_for_frame (TcProbe *self, double timeout_ms)
{
  if (!tc_probe_wait_for_drawing (self, timeout_ms))
    return FALSE;

  for (int i = 0; i < 3 && tc_probe_wait_for_drawing (self, SAME_FRAME_MS); i++)
    continue;
  return TRUE;
}

double
tc_probe_wait_until_idle (TcProbe *self)
{
  double last_drawn = tc_get_time_ms (), cpu;

  do
    {
      cpu = tc_probe_get_cpu_ms (self);
      while (tc_probe_wait_for_drawing (self, IDLE_MS))
        last_drawn = tc_get_time_ms ();
    }
  while (tc_probe_get_cpu_ms (self) - cpu > BUSY_MS);
  return last_drawn;
}

static GBytes *
grab_pixels (const TcProbe *self)
{
  Display *display = self->program.desktop->display;
  XWindowAttributes window;
  XImage *image;
  GBytes *pixels;

  XGetWindowAttributes (display, self->program.window, &window);
  image = XGetImage (display, window.root, BORDER, HEADER, window.width - 2 * BORDER,
                     window.height - HEADER - BORDER, AllPlanes, ZPixmap);
  g_assert_nonnull (image);
  pixels = g_bytes_new (image->data, (gsize) image->bytes_per_line * image->height);
  XDestroyImage (image);
  return pixels;
}

static gboolean
is_blank (const TcProbe *self)
{
  g_autoptr (GBytes) pixels = grab_pixels (self);
  gsize size;
  const char *data = g_bytes_get_data (pixels, &size);

  return memcmp (data, data + sizeof (guint32), size - sizeof (guint32)) == 0;
}

TcProbe
tc_probe_start (TcDesktop *desktop, const char *const *argv)
{
  const double start_time = tc_get_time_ms ();
  TcProbe self = { .program = { desktop, tc_desktop_spawn (desktop, argv, NULL) } };

  /* The screen is watched, since the window is yet to be made. */
  self.damage =
      XDamageCreate (desktop->display, DefaultRootWindow (desktop->display), XDamageReportNonEmpty);
  do
    {
      g_assert_true (tc_probe_wait_for_drawing (&self, 60000));
      self.start_ms = tc_get_time_ms () - start_time;
      if (self.program.window == None)
        self.program.window = tc_program_find_dialog (&self.program);
    }
  while (self.program.window == None || is_blank (&self));

  tc_program_focus (&self.program);
  tc_probe_wait_until_idle (&self);
  return self;
}

void
tc_probe_end (TcProbe *self)
{
  XDamageDestroy (self->program.desktop->display, self->damage);
  tc_program_end (&self->program, SIGKILL);
}

double
tc_probe_measure_latency (TcProbe *self, const char *keys)
{
  g_autoptr (GBytes) before = grab_pixels (self);
  const double start_time = tc_get_time_ms ();

  tc_desktop_press (self->program.desktop, keys);
  while (tc_probe_wait_for_drawing (self, 1000))
    {
      const double elapsed = tc_get_time_ms () - start_time;
      g_autoptr (GBytes) after = grab_pixels (self);

      if (!g_bytes_equal (before, after))
        return elapsed;
    }
  return -1;
}

double
tc_probe_get_cpu_ms (const TcProbe *self)
{
  struct timespec time;
  clockid_t clock;

  g_assert_cmpint (clock_getcpuclockid (self->program.pid, &clock), ==, 0);
  clock_gettime (clock, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static guint64
read_status (const char *directory, const char *field)
{
  g_autofree char *path = g_build_filename (directory, "status", NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  return g_ascii_strtoull (strstr (text, field) + strlen (field), NULL, 10);
}

double
tc_probe_get_resident_mb (const TcProbe *self)
{
  g_autofree char *directory = g_strdup_printf ("/proc/%d", self->program.pid);

  return read_status (directory, "VmRSS:") / 1024.0;
}

guint64
tc_probe_get_wake_up_count (const TcProbe *self)
{
  g_autofree char *tasks = g_strdup_printf ("/proc/%d/task", self->program.pid);
  g_autoptr (GDir) dir = g_dir_open (tasks, 0, NULL);
  guint64 count = 0;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *directory = g_build_filename (tasks, name, NULL);

      count += read_status (directory, "\nvoluntary_ctxt_switches:");
    }
  return count;
}
