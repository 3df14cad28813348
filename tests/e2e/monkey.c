/* Random keys, clicks, resizes and scene switches. Any warning or sanitizer report ends the
 * program, and with it the test. */

#include <X11/Xatom.h>

#include "e2e/app-fixture.h"

#define SHORT_RUN 400
#define LONG_RUN 20000
#define N_ROUNDS 20
#define SEED 2048

/* ASan holds on to freed memory, so the program's size then says little. */
#ifdef __SANITIZE_ADDRESS__
#define SANITIZED TRUE
#else
#define SANITIZED FALSE
#endif

#define MIN_WIDTH 360
#define MIN_HEIGHT 400
#define MAX_SIDE 1000
#define BAR_HEIGHT 48

typedef struct
{
  TcAppFixture *fixture;
  TcRandom random;
  int width, height;
} Monkey;

/* With --verbose, the last lines before a failure say how to repeat it. */
#define trace(...) (g_test_verbose () ? g_test_message (__VA_ARGS__) : (void) 0)

static int
pick (Monkey *self, int from, int below)
{
  return from + (int) tc_random_next_below (&self->random, below - from);
}

static void
press_one_of (Monkey *self, const char *modifiers, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  g_autofree char *chord =
      g_strconcat (modifiers, names[pick (self, 0, g_strv_length (names))], NULL);

  trace ("key %s", chord);
  tc_desktop_press (self->fixture->desktop, chord);
}

static void
steer (Monkey *self)
{
  press_one_of (self, "", "Left Right Up Down");
}

static void
navigate (Monkey *self)
{
  press_one_of (
      self, "",
      "Tab Tab Tab Shift_L+Tab Return Return space space Escape Escape Alt_L+Left Home End "
      "Prior Next Delete BackSpace F1 F10 F11 Menu Shift_L+Right Shift_L+Down");
}

static void
type (Monkey *self)
{
  press_one_of (self, "", "a b d g h j k l p r s w x 0 3 9 minus equal comma period KP_4 KP_Enter");
}

/* All but the two that quit. */
static void
command (Monkey *self)
{
  press_one_of (self, "Control_L+",
                "a c d e h h i m n o p r r s t v x z z Shift_L+z Shift_L+e comma Shift_L+slash "
                "Return");
}

/* 2048 has the most to break. */
static void
switch_scene (Monkey *self)
{
  press_one_of (self, "Control_L+", "1 1 1 1 1 1 2 3 4 5 6 7 8 8");
}

/* Controls gather at the top and the bottom. */
static void
click (Monkey *self)
{
  const int lowest = self->height - BAR_HEIGHT;
  const int anywhere = pick (self, 0, lowest);
  const int tops[] = { 0, lowest, anywhere, anywhere };
  const guint buttons[] = {
    Button1, Button1, Button1, Button1, Button1, Button3, Button4, Button5
  };
  const int x = pick (self, 0, self->width);
  const int top = tops[pick (self, 0, G_N_ELEMENTS (tops))];
  const int y = top + pick (self, 0, BAR_HEIGHT);
  const guint button = buttons[pick (self, 0, G_N_ELEMENTS (buttons))];

  trace ("button %u at %d, %d", button, x, y);
  tc_desktop_click (self->fixture->desktop, x, y, button);
}

static void
drag (Monkey *self)
{
  const int x = pick (self, 0, self->width);
  const int y = pick (self, 0, self->height);
  const int dx = pick (self, -200, 200);
  const int dy = pick (self, -200, 200);

  trace ("drag from %d, %d by %d, %d", x, y, dx, dy);
  tc_desktop_drag (self->fixture->desktop, x, y, dx, dy);
}

static void
resize (Monkey *self)
{
  const int width = pick (self, 200, MAX_SIDE);
  const int height = pick (self, 200, MAX_SIDE);

  self->width = MAX (width, MIN_WIDTH);
  self->height = MAX (height, MIN_HEIGHT);
  trace ("resize to %d, %d", self->width, self->height);
  tc_program_resize (&self->fixture->program, self->width, self->height);
}

/* In a file chooser the monkey could reach files that are not the test's. */
static void
close_dialogs (const TcProgram *program)
{
  Window dialog;

  tc_program_sync (program);
  while ((dialog = tc_program_find_dialog (program)) != None)
    {
      tc_program_close (program, dialog);
      tc_program_focus (program);
    }
}

/* Without a window manager that offers to move and resize, GDK does it itself, and GTK then warns.
 */
static void
pose_as_window_manager (Display *display)
{
  const Window root = DefaultRootWindow (display);
  const Window manager = XCreateSimpleWindow (display, root, 0, 0, 1, 1, 0, 0, 0);
  const Atom check = XInternAtom (display, "_NET_SUPPORTING_WM_CHECK", False);
  const Atom offer = XInternAtom (display, "_NET_WM_MOVERESIZE", False);

  XChangeProperty (display, root, check, XA_WINDOW, 32, PropModeReplace, (const guchar *) &manager,
                   1);
  XChangeProperty (display, manager, check, XA_WINDOW, 32, PropModeReplace,
                   (const guchar *) &manager, 1);
  XChangeProperty (display, root, XInternAtom (display, "_NET_SUPPORTED", False), XA_ATOM, 32,
                   PropModeReplace, (const guchar *) &offer, 1);
  XSync (display, False);
}

static void
act (Monkey *self)
{
  static const struct
  {
    void (*func) (Monkey *self);
    int percent;
  } actions[] = {
    { steer, 28 }, { navigate, 22 }, { click, 22 },       { command, 12 },
    { type, 6 },   { drag, 4 },      { switch_scene, 4 }, { resize, 2 },
  };
  int chance = pick (self, 0, 100);
  gsize i = 0;

  while ((chance -= actions[i].percent) >= 0)
    i++;
  actions[i].func (self);
  close_dialogs (&self->fixture->program);
}

/* Returns the memory in use at the end, in kilobytes. */
static guint64
play_round (Monkey *self, guint n_actions)
{
  guint64 memory;

  for (guint i = 0; i < n_actions; i++)
    {
      act (self);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
  memory = tc_program_read_status (&self->fixture->program, "RssAnon");
  g_test_message ("%u more actions: %" G_GUINT64_FORMAT " kB", n_actions, memory);
  return memory;
}

static void
test_monkey (TcAppFixture *fixture, gconstpointer data)
{
  Monkey monkey = { fixture, tc_random_new (g_test_thorough () ? g_test_rand_int () : SEED, 0) };
  guint64 early = 0, late = G_MAXUINT64;

  /* No button or menu of the title bar may close the window. */
  tc_desktop_write (fixture->desktop, ".config/gtk-4.0/settings.ini",
                    "[Settings]\ngtk-decoration-layout=:\ngtk-titlebar-right-click=none\n", -1);
  /* A warning gets a stack trace. */
  tc_desktop_setenv (fixture->desktop, "ASAN_OPTIONS",
                     "detect_leaks=0:handle_abort=1:handle_sigtrap=1");
  /* Large blocks go back to the system once they are freed, so that they do not pass for growth. */
  tc_desktop_setenv (fixture->desktop, "MALLOC_MMAP_THRESHOLD_", "16384");
  tc_desktop_setenv (fixture->desktop, "G_SLICE", "always-malloc");
  pose_as_window_manager (fixture->desktop->display);
  tc_app_fixture_resume_game (fixture, tc_test_create_random_game ((TcSize){ 4, 4 }, SEED, 60));
  resize (&monkey);

  if (!g_test_thorough ())
    {
      play_round (&monkey, SHORT_RUN);
      return;
    }

  /* Use varies with the scene and the size, and the first half fills the caches. A leak lifts even
   * the lowest reading near the end above all of that half's. */
  for (guint round = 0; round < N_ROUNDS; round++)
    {
      const guint64 memory = play_round (&monkey, LONG_RUN / N_ROUNDS);

      if (round < N_ROUNDS / 2)
        early = MAX (early, memory);
      else if (round >= N_ROUNDS * 3 / 4)
        late = MIN (late, memory);
    }
  if (!SANITIZED)
    g_assert_cmpuint (late, <=, early + early / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/monkey/random-input", test_monkey, NULL);
  return g_test_run ();
}
