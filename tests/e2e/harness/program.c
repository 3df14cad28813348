#include "e2e/harness/program.h"

#include <poll.h>
#include <sys/wait.h>

static void
assert_running (const TcProgram *self)
{
  int status;

  if (waitpid (self->pid, &status, WNOHANG) != 0)
    g_error ("The program has ended, with wait status %d", status);
}

Window
tc_program_find_dialog (const TcProgram *self)
{
  Display *display = self->desktop->display;
  Window root, parent, *children, found = None;
  guint n_children;

  assert_running (self);
  XQueryTree (display, DefaultRootWindow (display), &root, &parent, &children, &n_children);
  for (guint i = 0; i < n_children; i++)
    {
      XWindowAttributes window;

      if (children[i] != self->window && XGetWindowAttributes (display, children[i], &window)
          && window.map_state == IsViewable && !window.override_redirect)
        found = children[i];
    }
  XFree (children);
  return found;
}

static void
send_protocol (const TcProgram *self, Window window, const char *name)
{
  Display *display = self->desktop->display;
  XEvent event = { .xclient = {
                       .type = ClientMessage,
                       .window = window,
                       .message_type = XInternAtom (display, "WM_PROTOCOLS", False),
                       .format = 32,
                       .data.l = { XInternAtom (display, name, False), CurrentTime, window },
                   } };

  XSendEvent (display, window, False, NoEventMask, &event);
  XSync (display, False);
}

static Bool
is_pong (Display *display, XEvent *event, XPointer ping)
{
  return event->type == ClientMessage && (Atom) event->xclient.data.l[0] == *(Atom *) ping;
}

/* A toolkit answers a ping when it comes to it in its queue of events. */
void
tc_program_sync (const TcProgram *self)
{
  Display *display = self->desktop->display;
  Atom ping = XInternAtom (display, "_NET_WM_PING", False);
  XEvent event;

  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  send_protocol (self, self->window, "_NET_WM_PING");
  for (const gint64 start_time = g_get_monotonic_time ();
       !XCheckIfEvent (display, &event, is_pong, (XPointer) &ping);)
    if (poll (&(struct pollfd){ ConnectionNumber (display), POLLIN }, 1, 100) <= 0)
      {
        assert_running (self);
        tc_sleep_or_time_out (start_time, "the program to answer");
      }

  XSelectInput (display, DefaultRootWindow (display), NoEventMask);
  while (XCheckMaskEvent (display, SubstructureNotifyMask, &event))
    continue;
}

void
tc_program_focus (const TcProgram *self)
{
  XSetInputFocus (self->desktop->display, self->window, RevertToParent, CurrentTime);
  tc_program_sync (self);
}

TcProgram
tc_program_start (TcDesktop *desktop, const char *const *argv)
{
  TcProgram self = { desktop, tc_desktop_spawn (desktop, argv, NULL), None };

  tc_wait_until ((self.window = tc_program_find_dialog (&self)) != None);
  tc_program_focus (&self);
  return self;
}

void
tc_program_resize (const TcProgram *self, int width, int height)
{
  XResizeWindow (self->desktop->display, self->window, width, height);
  tc_program_sync (self);
}

void
tc_program_close (const TcProgram *self, Window window)
{
  send_protocol (self, window, "WM_DELETE_WINDOW");
}

static gboolean
has_window (const TcProgram *self)
{
  XWindowAttributes attributes;

  return XGetWindowAttributes (self->desktop->display, self->window, &attributes);
}

void
tc_program_end (TcProgram *self, int signal_number)
{
  int status;

  g_assert_cmpint (self->pid, >, 0);
  g_assert_no_errno (kill (self->pid, signal_number));
  tc_wait_until (waitpid (self->pid, &status, WNOHANG) == self->pid);
  g_assert_cmpint (status, ==, signal_number == SIGKILL ? SIGKILL : 0);
  tc_wait_until (!has_window (self));
  self->pid = 0;
}

guint64
tc_program_read_status (const TcProgram *self, const char *field)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", self->pid);
  g_autofree char *label = g_strdup_printf ("\n%s:", field);
  g_autofree char *status = NULL;
  const char *line;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  line = strstr (status, label);
  g_assert_nonnull (line);
  return g_ascii_strtoull (line + strlen (label), NULL, 10);
}
