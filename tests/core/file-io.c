#include "core/file-io.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/support.h"

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return tc_file_write_atomically (path, bytes, error);
}

static void
assert_contents (const char *path, const char *expected)
{
  g_autofree char *actual = tc_test_read_file (path);

  g_assert_cmpstr (actual, ==, expected);
}

static guint
count_siblings (const char *path)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (directory, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (dir) != NULL)
    count++;
  return count - 1;
}

static void
test_symbolic_link (void)
{
  g_autofree char *link = tc_test_build_path ("link"), *target = tc_test_build_path ("target");

  g_assert_no_errno (symlink ("target", link));
  g_assert_true (write_text (link, "created", NULL));
  assert_contents (target, "created");
  g_assert_true (write_text (link, "replaced", NULL));
  assert_contents (target, "replaced");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
}

static void
test_modes (void)
{
  g_autofree char *path = tc_test_build_path ("private");
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  tc_test_write_file (path, "first", -1);
  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_true (write_text (path, "second", NULL));
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);

  g_assert_no_errno (g_chmod (path, 0400));
  g_assert_false (write_text (path, "third", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_contents (path, "second");
}

static void
test_names (void)
{
  g_autofree char *name = g_strnfill (255, 'n'), *longest = tc_test_build_path (name);
  g_autofree char *orphan = tc_test_build_path ("missing/picture.png");
  g_autoptr (GError) error = NULL;

  g_assert_true (write_text (longest, "text", NULL));
  assert_contents (longest, "text");
  g_assert_false (write_text (orphan, "text", &error));
  tc_assert_error_says (error, "missing/picture.png: ");
}

static void
test_full_disk (void)
{
  g_autofree char *path = tc_test_build_path ("full/game");
  struct rlimit original;
  gboolean written;

  tc_test_write_file (path, "old", -1);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &original);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, original.rlim_max });
  written = write_text (path, "more than four bytes", NULL);
  setrlimit (RLIMIT_FSIZE, &original);

  g_assert_false (written);
  assert_contents (path, "old");
  g_assert_cmpuint (count_siblings (path), ==, 0);
}

static void
test_endless_input (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/zero");
  g_autoptr (GBytes) bytes = tc_file_read_bounded (file, 100000, NULL, NULL);

  g_assert_cmpuint (g_bytes_get_size (bytes), ==, 100001);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/file-io/symbolic-link", test_symbolic_link);
  g_test_add_func ("/file-io/modes", test_modes);
  g_test_add_func ("/file-io/names", test_names);
  g_test_add_func ("/file-io/full-disk", test_full_disk);
  g_test_add_func ("/file-io/endless-input", test_endless_input);
  return g_test_run ();
}
