#include "e2e/harness/x-input.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>

#define DRAG_STEPS 8
#define REPEAT_INTERVAL_MS 20
#define HOLD_DURATION (400 * G_TIME_SPAN_MILLISECOND)

static void
send_key (Display *display, const char *name, gboolean down)
{
  const guint keycode = name[0] == '#' ? g_ascii_strtoull (name + 1, NULL, 10)
                                       : XKeysymToKeycode (display, XStringToKeysym (name));

  g_assert_cmpuint (keycode, !=, 0);
  XTestFakeKeyEvent (display, keycode, down, CurrentTime);
}

static void
send_chord (Display *display, const char *chord, GTimeSpan hold_duration)
{
  g_auto (GStrv) names = g_strsplit (chord, "+", -1);
  guint n_down = 0;

  while (names[n_down] != NULL)
    send_key (display, names[n_down++], TRUE);
  if (hold_duration > 0)
    {
      XSync (display, False);
      g_usleep (hold_duration);
    }
  while (n_down > 0)
    send_key (display, names[--n_down], FALSE);
}

void
tc_desktop_press (const TcDesktop *self, const char *keys)
{
  g_auto (GStrv) chords = g_strsplit (keys, " ", -1);

  for (char **chord = chords; *chord != NULL; chord++)
    send_chord (self->display, *chord, 0);
  XSync (self->display, False);
}

void
tc_desktop_hold (const TcDesktop *self, const char *chord)
{
  /* XTest's keyboard becomes the core one, with its own controls, at its first key. */
  send_chord (self->display, "Shift_L", 0);
  XkbSetAutoRepeatRate (self->display, XkbUseCoreKbd, REPEAT_INTERVAL_MS, REPEAT_INTERVAL_MS);
  XAutoRepeatOn (self->display);
  send_chord (self->display, chord, HOLD_DURATION);
  XAutoRepeatOff (self->display);
  XSync (self->display, False);
}

void
tc_desktop_set_layout (const TcDesktop *self, const char *layout, const char *variant)
{
  tc_desktop_press (self, "Shift_L");
  g_assert_cmpint (
      tc_desktop_run (self, (const char *[]){ "setxkbmap", layout, "-variant", variant, NULL }), ==,
      0);
}

void
tc_desktop_click (const TcDesktop *self, int x, int y, guint button)
{
  XTestFakeMotionEvent (self->display, 0, x, y, CurrentTime);
  XTestFakeButtonEvent (self->display, button, True, CurrentTime);
  XTestFakeButtonEvent (self->display, button, False, CurrentTime);
  XSync (self->display, False);
}

void
tc_desktop_drag (const TcDesktop *self, int x, int y, int dx, int dy)
{
  XTestFakeMotionEvent (self->display, 0, x, y, CurrentTime);
  XTestFakeButtonEvent (self->display, Button1, True, CurrentTime);
  for (int step = 1; step <= DRAG_STEPS; step++)
    XTestFakeMotionEvent (self->display, 0, x + dx * step / DRAG_STEPS, y + dy * step / DRAG_STEPS,
                          2);
  XTestFakeButtonEvent (self->display, Button1, False, CurrentTime);
  XSync (self->display, False);
}
