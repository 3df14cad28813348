/* tilecade-cli under `ulimit -v`. */

#include "support/support.h"

static void
test_autoplay_uses_fewer_threads (void)
{
  static const guint limits_kib[] = { 300000, 1200000 };

  for (gsize i = 0; i < G_N_ELEMENTS (limits_kib); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "ulimit -v %u; cli autoplay --games=1024 --threads=1024 --level=fast --max-moves=5",
          limits_kib[i]);
      g_auto (TcTestRun) run = tc_test_run_shell (script);

      g_assert_cmpstr (run.err, ==, "");
      g_assert_cmpint (run.status, ==, 0);
      tc_assert_contains (run.out, "\ngames=1024\nunfinished=1024\nmoves=5120\n");
    }
}

/* Raises the limit until the picture is drawn; every run before that must be refused. */
static void
test_render_succeeds_or_refuses (gconstpointer size)
{
  for (guint limit_kib = 80000;; limit_kib += 10000)
    {
      g_autofree char *script = g_strdup_printf ("ulimit -v %u; cli render 2048 --size=%s -o x.png",
                                                 limit_kib, (const char *) size);
      g_auto (TcTestRun) run = tc_test_run_shell (script);

      if (run.status == 0)
        break;
      tc_test_assert_refused (&run, 1, "memory");
      g_assert_cmpuint (limit_kib, <, 1000000);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/memory-limit/autoplay", test_autoplay_uses_fewer_threads);
  g_test_add_data_func ("/memory-limit/render/small", "800x600", test_render_succeeds_or_refuses);
  g_test_add_data_func ("/memory-limit/render/large", "8192x8192", test_render_succeeds_or_refuses);
  return g_test_run ();
}
