#include <glib/gstdio.h>

#include "support/gif.h"
#include "support/support.h"

static TcTestGif *
render_clip (const char *arguments)
{
  g_autofree char *script = g_strdup_printf ("cli render %s -o clip.GIF", arguments);
  g_autofree char *path = tc_test_build_path ("clip.GIF");
  g_auto (TcTestRun) run = tc_test_run_shell (script);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
  return tc_test_gif_load (path);
}

static void
test_greeting (void)
{
  g_autoptr (TcTestGif) gif =
      render_clip ("balls --word='Happy birthday,\nGrandma!' --size=800x450 --duration=3000");
  g_autofree char *path = tc_test_build_path ("clip.GIF");
  GStatBuf status;

  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_size, <, 2000000);
  g_assert_cmpint (gif->width, ==, 800);
  g_assert_cmpint (gif->height, ==, 450);
  g_assert_cmpuint (gif->duration_ms, ==, 3000);
  g_assert_true (gif->loops);
}

static void
test_each_option_has_an_effect (void)
{
  static const char *const options[] = {
    "--word=Hi", "--density=1",      "--density=2000", "--dark",    "--colors=Ocean",
    "--seed=1",  "--font=Monospace", "--transparent",  "--time=50",
  };
  g_autoptr (TcTestGif) plain = render_clip ("balls --size=120x80 --duration=104");

  g_assert_cmpuint (plain->duration_ms, ==, 100);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autofree char *arguments =
          g_strconcat ("balls --size=120x80 --duration=104 ", options[i], NULL);
      g_autoptr (TcTestGif) gif = render_clip (arguments);

      g_assert_cmpint (
          memcmp (gif->frames->pdata[0], plain->frames->pdata[0], sizeof (guint32) * 120 * 80), !=,
          0);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *script;
    int status;
    const char *mention;
  } cases[] = {
    { "cli render balls --word=$(printf %081d 0) -o a.gif", 2, "80 characters" },
    { "cli render balls --density=7 -o a.gif", 2, "--density" },
    { "cli render balls --colors=plaid -o a.gif", 2, "orchid, sunset" },
    { "cli render chain --word=Hi -o a.gif", 2, "balls" },
    { "cli render chain --duration=0 -o a.gif", 2, "--duration" },
    { "cli render chain --duration=500 -o a.png", 2, ".gif" },
    { "trap '' XFSZ; ulimit -f 8; cli render balls -o a.gif", 1, "a.gif" },
  };
  g_autofree char *path = tc_test_build_path ("a.gif");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (TcTestRun) run = tc_test_run_shell (cases[i].script);

      tc_test_assert_refused (&run, cases[i].status, cases[i].mention);
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
    }
}

static void
test_density_accepts_ball_count (void)
{
  g_autoptr (TcTestGif) by_step = render_clip ("balls --size=120x80 --duration=104 --density=2");
  g_autoptr (TcTestGif) by_count =
      render_clip ("balls --size=120x80 --duration=104 --density=2000");
  const gsize frame_size = sizeof (guint32) * 120 * 80;

  g_assert_cmpmem (by_count->frames->pdata[0], frame_size, by_step->frames->pdata[0], frame_size);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/render-clips/greeting", test_greeting);
  g_test_add_func ("/render-clips/each-option-has-an-effect", test_each_option_has_an_effect);
  g_test_add_func ("/render-clips/refusals", test_refusals);
  g_test_add_func ("/render-clips/density-accepts-ball-count", test_density_accepts_ball_count);
  return g_test_run ();
}
