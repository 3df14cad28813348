#include <gio/gio.h>

#include "core/coach/coach-loader.h"
#include "support/support.h"

static void
assert_refused (const char *path, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tc_coach_load_from (path, &error));
  g_assert_true (g_str_has_prefix (error->message, "Could not load the coach: "));
  g_assert_nonnull (strstr (error->message, path));
  g_assert_nonnull (strstr (error->message, reason));
}

static void
test_bad_files (void)
{
  g_autofree char *path = tc_test_build_path ("coach.weights");

  assert_refused (path, g_strerror (ENOENT));
  g_assert_true (g_file_set_contents (path, "", -1, NULL));
  assert_refused (path, "damaged");
  g_assert_true (g_file_set_contents (path, "TcCoach2", -1, NULL));
  assert_refused (path, "damaged");
}

/* A copy of the program has no data beside it. */
static void
test_commands_without_weights (void)
{
  g_autofree char *original = g_strdup (g_getenv ("TILECADE_CLI"));
  g_autoptr (GFile) program = g_file_new_for_path (original);
  g_autofree char *path = tc_test_build_path ("tilecade-cli");
  g_autoptr (GFile) copy = g_file_new_for_path (path);
  TcTestRun runs[2];

  g_assert_true (g_file_copy (program, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_setenv ("TILECADE_CLI", path, TRUE);
  runs[0] = tc_test_run_cli ("hint", "2,0/0,2", NULL);
  runs[1] = tc_test_run_cli ("autoplay", "--games=2", NULL);
  g_setenv ("TILECADE_CLI", original, TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_auto (TcTestRun) run = runs[i];

      tc_test_assert_refused (&run, 1, "coach.weights");
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/loader/bad-files", test_bad_files);
  g_test_add_func ("/loader/commands", test_commands_without_weights);
  return g_test_run ();
}
