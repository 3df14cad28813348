/* The programs of Copy as GTK Program, compiled against this build's GTK and run in a window. */

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

#include "e2e/harness/program.h"
#include "e2e/harness/x-input.h"
#include "scenes/basics/example-draw.h"
#include "scenes/basics/listing.h"
#include "support/picture.h"
#include "support/support.h"

#define PURPLE 0x800080
#define ORANGE 0xffa500
#define RED 0xff0000

/* The window renders text with the desktop's font options, and replays a recording. */
#define MAX_CHANNEL_ERROR 64
#define MAX_DIFFERING_SHARE 0.02

/* Parsing gtk.h is most of the cost of a compilation, so it is precompiled. */
static const char precompile_script[] =
    "echo '#include <gtk/gtk.h>' >common.h && cc common.h $(pkg-config --cflags gtk4) && "
    "echo '#define gdk_frame_clock_get_frame_time(clock) ((void) (clock), 1)' >stopped-clock.h";
static const char compile_script[] =
    "cc -Wall -Wextra -Werror -include common.h $1 example.c -o example "
    "$(pkg-config --cflags --libs gtk4) -lm -Wl,-rpath,\"$(pkg-config --variable=libdir gtk4)\"";

static TcDesktop *desktop;

/* With the test's own environment, whose pkg-config finds the GTK under test. */
static void
run_script (const char *script, const char *argument)
{
  const char *argv[] = { "/bin/sh", "-c", script, "sh", argument, NULL };
  g_autoptr (GError) error = NULL;
  int status;

  if (g_spawn_sync (desktop->home, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL,
                    &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
}

static TcProgram
start_program (const TcExample *example, gboolean stop_clock)
{
  g_autofree char *source = tc_listing_format_program (example, TC_PROGRAM_GTK);
  g_autofree char *path = g_build_filename (desktop->home, "example", NULL);

  tc_desktop_write (desktop, "example.c", source, -1);
  run_script (compile_script, stop_clock ? "-include stopped-clock.h" : "");
  return tc_program_start (desktop, (const char *[]){ path, NULL });
}

static void
close_program (TcProgram *program)
{
  tc_program_close (program, program->window);
  tc_program_end (program, 0);
}

static XImage *
capture_window (const TcProgram *program)
{
  XWindowAttributes window;

  XGetWindowAttributes (desktop->display, program->window, &window);
  return XGetImage (desktop->display, program->window, 0, 0, window.width, window.height, AllPlanes,
                    ZPixmap);
}

/* @expected is on a transparent ground, and the window on white. */
static gboolean
shows_picture (const TcProgram *program, const TcPicture *expected)
{
  XImage *image = capture_window (program);
  int inked = 0, differing = 0;

  g_assert_cmpint (image->width, ==, expected->width);
  g_assert_cmpint (image->height, ==, expected->height);
  for (int i = 0; i < expected->width * expected->height; i++)
    {
      const guint32 pixel = expected->pixels[i];
      const guint32 on_white = pixel + (255 - (pixel >> 24)) * 0x010101;
      const guint32 actual = XGetPixel (image, i % image->width, i / image->width);
      int error = 0;

      for (int shift = 0; shift < 24; shift += 8)
        error = MAX (error, abs ((int) (on_white >> shift & 255) - (int) (actual >> shift & 255)));
      inked += pixel != 0;
      differing += error > MAX_CHANNEL_ERROR;
    }
  XDestroyImage (image);
  return differing < MAX_DIFFERING_SHARE * inked;
}

/* The bounds of one colour between two rows. */
static TcRect
find_color (const TcProgram *program, guint32 rgb, int top, int bottom)
{
  XImage *image = capture_window (program);
  TcRect bounds = { 0 };

  for (int y = top; y < MIN (bottom, image->height); y++)
    for (int x = 0; x < image->width; x++)
      if ((XGetPixel (image, x, y) & 0xffffff) == rgb)
        bounds = tc_rect_union (bounds, (TcRect){ x, y, 1, 1 });
  XDestroyImage (image);
  return bounds;
}

static guint32
get_pixel (const TcProgram *program, int x, int y)
{
  XImage *image = capture_window (program);
  const guint32 rgb = XGetPixel (image, x, y) & 0xffffff;

  XDestroyImage (image);
  return rgb;
}

static void
set_key (KeySym key, gboolean held)
{
  XTestFakeKeyEvent (desktop->display, XKeysymToKeycode (desktop->display, key), held, CurrentTime);
  XSync (desktop->display, False);
}

static void
test_picture (gconstpointer data)
{
  const TcExample *example = data;
  g_autoptr (TcPicture) expected = tc_picture_new (example->width, example->height, 1);
  TcProgram program = start_program (example, TRUE);

  tc_example_draw (example, expected->cr);
  tc_wait_until (shows_picture (&program, expected));
  close_program (&program);
}

static void
test_game_by_keys (void)
{
  TcProgram program = start_program (tc_example_find ("paddle-game", NULL), FALSE);

  set_key (XK_Right, TRUE);
  tc_wait_until (find_color (&program, PURPLE, 280, 290).x == 320);
  set_key (XK_Right, FALSE);
  set_key (XK_Left, TRUE);
  tc_wait_until (find_color (&program, PURPLE, 280, 290).x == 0);
  g_assert_cmpfloat (find_color (&program, RED, 260, 280).width, >, 0);

  /* The ball leaves the paddle, breaks a brick and returns too far right to be caught, which
   * removes the third life. */
  set_key (XK_Up, TRUE);
  tc_wait_until (find_color (&program, RED, 0, 260).width > 0);
  set_key (XK_Up, FALSE);
  tc_wait_until (get_pixel (&program, 352, 20) != PURPLE);
  g_assert_cmphex (get_pixel (&program, 75, 90), !=, ORANGE);
  g_assert_cmphex (get_pixel (&program, 25, 90), ==, ORANGE);
  set_key (XK_Left, FALSE);
  close_program (&program);
}

static void
test_pointer (void)
{
  TcProgram program = start_program (tc_example_find ("pointer", NULL), FALSE);

  tc_wait_until (find_color (&program, 0xcc3399, 0, 300).width > 0);
  tc_desktop_drag (desktop, 300, 130, 0, 100);
  tc_wait_until (find_color (&program, ORANGE, 0, 300).y > 170);
  close_program (&program);
}

static void
test_resizing (void)
{
  TcProgram program = start_program (tc_example_find ("resizing", NULL), FALSE);

  tc_program_resize (&program, 600, 450);
  tc_wait_until (find_color (&program, PURPLE, 0, 400).width >= 298);
  close_program (&program);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < tc_example_get_count (); i++)
    {
      g_autofree char *path =
          g_strconcat ("/gtk-programs/picture/", tc_example_get_nth (i)->name, NULL);

      g_test_add_data_func (path, tc_example_get_nth (i), test_picture);
    }
  g_test_add_func ("/gtk-programs/game-by-keys", test_game_by_keys);
  g_test_add_func ("/gtk-programs/pointer", test_pointer);
  g_test_add_func ("/gtk-programs/resizing", test_resizing);

  desktop = tc_desktop_new ((TcDesktopOptions){ 0 });
  /* The harness's module may be built with sanitizers, and these programs are not. */
  tc_desktop_setenv (desktop, "GIO_EXTRA_MODULES", NULL);
  tc_desktop_setenv (desktop, "GTK_CSD", "0");
  tc_desktop_setenv (desktop, "GSK_RENDERER", "cairo");
  run_script (precompile_script, NULL);
  status = g_test_run ();
  tc_desktop_free (desktop);
  return status;
}
