#include "paint/export.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>

#include "support/support.h"

static void
draw_cb (gpointer was_vector, cairo_t *cr)
{
  if (was_vector != NULL)
    *(gboolean *) was_vector = tc_is_vector_target (cr);
  cairo_arc (cr, 20, 20, 15, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_badly_cb (gpointer data, cairo_t *cr)
{
  cairo_scale (cr, 0, 0);
}

static void
test_formats (void)
{
  static const char *const names[] = { "a.png", "a.png.SVG", "a.Pdf", "a.gif" };
  static const char *const signatures[] = { "\x89PNG", "<?xml", "%PDF", "GIF89a" };

  for (TcFormat format = 0; format < G_N_ELEMENTS (names); format++)
    {
      g_autofree char *path = tc_test_build_path (names[format]), *contents = NULL;
      gboolean was_vector = format == TC_FORMAT_PNG || format == TC_FORMAT_GIF;

      g_assert_true (tc_export_to_file (path, 40, 40, draw_cb, &was_vector, NULL));
      g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
      g_assert_true (g_str_has_prefix (contents, signatures[format]));
      g_assert_cmpint (was_vector, ==, format == TC_FORMAT_SVG || format == TC_FORMAT_PDF);
    }
}

static void
test_resolve_format (void)
{
  static const struct
  {
    const char *name;
    TcFormat expected; /* with SVG selected, or TC_N_FORMATS for an error */
  } cases[] = {
    { "/run/doc/1a.png/greeting", TC_FORMAT_SVG },
    { "version 1.2b", TC_FORMAT_SVG },
    { "a.PDF", TC_FORMAT_PDF },
    { "a.gif", TC_N_FORMATS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      TcFormat format = TC_FORMAT_SVG;

      if (tc_format_resolve (cases[i].name, TC_FORMAT_PNG, TC_FORMAT_PDF, &format, &error))
        g_assert_cmpint (format, ==, cases[i].expected);
      else
        {
          g_assert_cmpint (cases[i].expected, ==, TC_N_FORMATS);
          tc_assert_contains (error->message, cases[i].name);
        }
    }
}

static void
assert_kept (const char *path)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "precious");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *name;
    TcDrawFunc draw;
    int code;
  } cases[] = {
    { "old.jpg", draw_cb, G_FILE_ERROR_INVAL },
    { "old.svg", draw_badly_cb, G_FILE_ERROR_FAILED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = tc_test_build_path (cases[i].name);
      g_autoptr (GError) error = NULL;

      g_assert_true (g_file_set_contents (path, "precious", -1, NULL));
      g_assert_false (tc_export_to_file (path, 40, 40, cases[i].draw, NULL, &error));
      g_assert_error (error, G_FILE_ERROR, cases[i].code);
      assert_kept (path);
    }
}

/* A limit on the size of files stands in for a full disk. */
static void
test_failed_write (void)
{
  g_autofree char *path = tc_test_build_path ("old.png");
  g_autoptr (GError) error = NULL;
  struct rlimit limit;
  gboolean written;

  g_assert_true (g_file_set_contents (path, "precious", -1, NULL));
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, limit.rlim_max }));
  written = tc_export_to_file (path, 40, 40, draw_cb, NULL, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_false (written);
  g_assert_nonnull (strstr (error->message, g_strerror (EFBIG)));
  assert_kept (path);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/export/formats", test_formats);
  g_test_add_func ("/export/resolve-format", test_resolve_format);
  g_test_add_func ("/export/refusals", test_refusals);
  g_test_add_func ("/export/failed-write", test_failed_write);
  return g_test_run ();
}
