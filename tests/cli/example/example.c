#include <cairo.h>

#include "scenes/basics/listing.h"
#include "support/support.h"

static void
test_list (void)
{
  g_auto (TcTestRun) run = tc_test_run_cli ("example", NULL);
  g_auto (GStrv) lines = g_strsplit (run.out, "\n", -1);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpuint (g_strv_length (lines), ==, tc_example_get_count () + 1);
  g_assert_cmpstr (lines[0], ==, "filled-triangle 300x250");
}

static void
test_listings (void)
{
  g_auto (TcTestRun) canvas = tc_test_run_cli ("example", "line", "--canvas", NULL);
  g_auto (TcTestRun) cairo = tc_test_run_cli ("example", "--cairo", "line", NULL);
  g_autofree char *program =
      tc_listing_format_program (tc_example_find ("line", NULL), TC_PROGRAM_CAIRO);

  g_assert_cmpstr (canvas.out, ==,
                   "ctx.beginPath();\nctx.moveTo(100, 50);\nctx.lineTo(300, 150);\n"
                   "ctx.strokeStyle = \"black\";\nctx.lineWidth = 5;\nctx.stroke();\n");
  g_assert_cmpstr (cairo.out, ==, program);
}

static void
test_whole_programs (void)
{
  g_auto (TcTestRun) gtk = tc_test_run_cli ("example", "keyboard", "--gtk", NULL);
  g_auto (TcTestRun) html = tc_test_run_cli ("example", "keyboard", "--html", NULL);
  g_auto (TcTestRun) canvas = tc_test_run_cli ("example", "keyboard", "--canvas", NULL);
  g_auto (TcTestRun) bug = tc_test_run_cli ("example", "sharp-lines", "--canvas", "--bug", NULL);

  tc_assert_contains (gtk.out, "  connect_keys (window, state);\n");
  tc_assert_contains (html.out, "<canvas width=\"400\" height=\"300\">");
  tc_assert_contains (html.out, canvas.out);
  g_assert_true (g_str_has_suffix (html.out, "</script>\n"));
  g_assert_true (g_str_has_suffix (canvas.out, "\nrender();\n"));
  tc_assert_contains (bug.out, "moveTo(2, 4)");
}

static void
test_picture (void)
{
  g_autofree char *path = tc_test_build_path ("triangle.png");
  g_auto (TcTestRun) run = tc_test_run_cli ("example", "filled-triangle", "-o", path, NULL);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (path);
  const guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);

  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 300);
  g_assert_cmpint (cairo_image_surface_get_height (picture), ==, 250);
  g_assert_cmphex (pixels[0], ==, 0);
  g_assert_cmphex (pixels[150 * 300 + 150], ==, 0xff008000);
  cairo_surface_destroy (picture);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *args[3];
    int status;
    const char *mention;
  } cases[] = {
    { { "spiral", "--canvas" }, 1, "filled-triangle" },
    { { "line", "-o", "line.jpg" }, 1, ".png" },
    { { "line" }, 2, "--canvas" },
    { { "line", "--canvas", "--cairo" }, 2, "--canvas" },
    { { "line", "--gtk", "--html" }, 2, "--gtk" },
    { { "--cairo" }, 2, "NAME" },
    { { "line", "arcs", "--cairo" }, 2, "arcs" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *args = cases[i].args;
      g_auto (TcTestRun) run = tc_test_run_cli ("example", args[0], args[1], args[2], NULL);

      tc_test_assert_refused (&run, cases[i].status, cases[i].mention);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/example/list", test_list);
  g_test_add_func ("/example/listings", test_listings);
  g_test_add_func ("/example/whole-programs", test_whole_programs);
  g_test_add_func ("/example/picture", test_picture);
  g_test_add_func ("/example/refusals", test_refusals);
  return g_test_run ();
}
