#include "scenes/registry.h"
#include "support/support.h"

/* Standard error need not be empty: Fontconfig complains there of a home that it cannot write to.
 */
static void
assert_success (TcTestRun run)
{
  if (run.status != 0)
    g_error ("Exit status %d: %s", run.status, run.err);
}

static void
assert_failure (const char *const *arguments, int status, const char *cause)
{
  g_auto (TcTestRun) run = tc_test_run_cli_with (arguments);

  tc_assert_contains (run.err, cause);
  tc_assert_contains (run.err, "tilecade-cli: ");
  g_assert_cmpstr (run.out, ==, "");
  g_assert_cmpint (run.status, ==, status);
}

static void
test_help (void)
{
  static const char *const commands[] = { "scenes", "render", "example", "replay",
                                          "hint",   "review", "autoplay" };
  g_auto (TcTestRun) help = tc_test_run_cli ("--help", NULL);
  g_auto (TcTestRun) version = tc_test_run_cli ("--version", NULL);

  assert_success (help);
  assert_success (version);
  g_assert_cmpstr (version.out, ==, "tilecade-cli " TC_VERSION "\n");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (TcTestRun) run = tc_test_run_cli (commands[i], "--help", NULL);
      g_autofree char *usage = g_strconcat ("tilecade-cli ", commands[i], NULL);

      assert_success (run);
      tc_assert_contains (run.out, usage);
      tc_assert_contains (help.out, commands[i]);
    }
}

static void
test_scenes (void)
{
  g_auto (TcTestRun) run = tc_test_run_cli ("scenes", NULL);

  assert_success (run);
  g_assert_true (g_str_has_prefix (run.out, "2048\n"));
  for (const TcSceneInfo *const *info = tc_registry + 1; *info != NULL; info++)
    {
      g_autofree char *line = g_strconcat ("\n", (*info)->id, "\n", NULL);

      tc_assert_contains (run.out, line);
    }
}

static GBytes *
render (const char *id, const char *name, const char *option)
{
  g_autofree char *path = tc_test_build_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_auto (TcTestRun) run =
      tc_test_run_cli ("render", id, "-o", path, "--size=320x200", option, NULL);

  assert_success (run);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
assert_holds (GBytes *file, const char *part, gsize length)
{
  g_assert_nonnull (memmem (g_bytes_get_data (file, NULL), g_bytes_get_size (file), part, length));
}

static void
test_render (gconstpointer id)
{
  static const char png_size[] = "IHDR\0\0\x01\x40\0\0\0\xc8";
  g_autoptr (GBytes) png = render (id, "a.png", "--time=9000");
  g_autoptr (GBytes) svg = render (id, "a b.SVG", "--time=9000");
  g_autoptr (GBytes) pdf = render (id, "é.pdf", "--time=9000");

  assert_holds (png, png_size, sizeof png_size - 1);
  assert_holds (svg, "viewBox=\"0 0 320 200\"", strlen ("viewBox=\"0 0 320 200\""));
  assert_holds (svg, "<path", strlen ("<path"));
  assert_holds (pdf, "%%EOF", strlen ("%%EOF"));
}

static void
test_render_options (void)
{
  static const struct
  {
    const char *id, *option;
    gboolean changes;
  } cases[] = {
    { "2048", "--seed=0", FALSE },
    { "2048", "--seed=1", TRUE },
    { "2048", "--board=[[2,4],[8,0]]", TRUE },
    { "Oscillation", "--time=300", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) plain = render (cases[i].id, "a.png", NULL);
      g_autoptr (GBytes) with_option = render (cases[i].id, "a.png", cases[i].option);

      g_assert_cmpint (g_bytes_equal (plain, with_option), !=, cases[i].changes);
    }
}

static void
test_replay (void)
{
  static const char *const cases[][2] = {
    { "v1-minimal.2048", "board=2,0,0/0,0,0/4,2,0\nscore=4\nmoves=2\nover=no\n" },
    { "v1-all-keys.2048", "board=512,4,0,0/4,0,0,0/2,0,0,2\nscore=3512\nmoves=2\nover=no\n" },
    { "gnome-without-score", "board=2,4/16,8\nscore=68\nmoves=0\nover=yes\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = tc_test_build_sample_path (cases[i][0]);
      g_auto (TcTestRun) run = tc_test_run_cli ("replay", "--", path, NULL);

      assert_success (run);
      g_assert_cmpstr (run.out, ==, cases[i][1]);
    }
}

static void
test_replay_refusals (void)
{
  g_autofree char *path = tc_test_build_path ("%s.2048");
  const char *const arguments[] = { "replay", path, NULL };

  assert_failure (arguments, 1, "No such file");
  tc_test_write_file (path, "", 0);
  assert_failure (arguments, 1, "%s.2048: The file is empty");
  tc_test_write_file (path, "[2048]\nversion=1\nstart=0,2/0,0\nmoves=L:2:2;L:1:2;\n", -1);
  assert_failure (arguments, 1, "Move 2 is impossible");
  assert_failure ((const char *[]){ "replay", g_get_user_cache_dir (), NULL }, 1, "directory");
  assert_failure ((const char *[]){ "replay", "/dev/zero", NULL }, 1, "limit of 48 MiB");
}

static void
test_bad_usage (void)
{
  static const struct
  {
    const char *cause, *arguments[5];
  } cases[] = {
    { "Missing argument: COMMAND", { NULL } },
    { "Unknown command “paint”", { "paint" } },
    { "Unexpected argument “all”", { "scenes", "all" } },
    { "Missing argument: FILE", { "replay" } },
    { "Unexpected argument “b”", { "replay", "a", "b" } },
    { "--fast", { "replay", "--fast", "a" } },
    { "Missing argument: ID", { "render" } },
    { "Missing argument: -o FILE", { "render", "2048" } },
    { "--time", { "render", "2048", "--time=-1" } },
    { "--seed", { "render", "2048", "--seed=1.5" } },
    { "--size", { "render", "2048", "--size=0x10" } },
    { "--size", { "render", "2048", "--size=10x8193" } },
    { "width by height", { "render", "2048", "--size=800" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_failure (cases[i].arguments, 2, cases[i].cause);
}

static void
test_failed_render_keeps_the_file (void)
{
  g_autofree char *png = tc_test_build_path ("old.png"), *text = tc_test_build_path ("old.txt");
  g_autofree char *nowhere = tc_test_build_path ("no/such/folder.png");
  g_autofree char *png_after = NULL, *text_after = NULL;

  tc_test_write_file (png, "old", -1);
  tc_test_write_file (text, "old", -1);
  assert_failure ((const char *[]){ "render", "chess", "-o", png, NULL }, 1, "choose from 2048,");
  assert_failure ((const char *[]){ "render", "2048", "-o", png, "--board=2,3/0,0", NULL }, 1,
                  "“3”");
  assert_failure ((const char *[]){ "render", "balls", "-o", png, "--board=2,0/0,0", NULL }, 2,
                  "no board");
  assert_failure ((const char *[]){ "render", "2048", "-o", text, NULL }, 1, ".png, .svg, .pdf");
  assert_failure ((const char *[]){ "render", "2048", "-o", nowhere, NULL }, 1, "No such file");

  png_after = tc_test_read_file (png);
  text_after = tc_test_read_file (text);
  g_assert_cmpstr (png_after, ==, "old");
  g_assert_cmpstr (text_after, ==, "old");
}

static guint
count_files (const char *directory)
{
  g_autoptr (GDir) dir = g_dir_open (directory, 0, NULL);
  guint count = dir == NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (directory, name, NULL);

      count += count_files (path);
    }
  return count;
}

static void
test_player_data_is_left_alone (void)
{
  g_autofree char *home = tc_test_build_path ("home");
  g_autofree char *save = g_build_filename (home, "tilecade", "games", "4x4.2048", NULL);
  g_autofree char *sample = tc_test_build_sample_path ("v1-minimal.2048");
  g_autofree char *after = NULL;
  g_autoptr (GBytes) without_save = render ("2048", "a.png", NULL), with_save = NULL;
  const char *const contents = "[2048]\nversion=1\nstart=8,8,8,8/0,0,0,0/0,0,0,0/0,0,0,0\nmoves=\n";
  const char *const commands[][4] = {
    { "replay", sample },
    { "review", sample },
    { "hint", "2,2/0,0" },
    { "autoplay", "--size=2x2" },
  };

  tc_test_write_file (save, contents, -1);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);

  with_save = render ("2048", "a.png", NULL);
  g_assert_true (g_bytes_equal (with_save, without_save));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (TcTestRun) run = tc_test_run_cli_with (commands[i]);

      assert_success (run);
    }

  after = tc_test_read_file (save);
  g_assert_cmpstr (after, ==, contents);
  g_assert_cmpuint (count_files (home), ==, 1);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/scenes", test_scenes);
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      g_autofree char *path = g_strconcat ("/cli/render/", (*info)->id, NULL);

      g_test_add_data_func (path, (*info)->id, test_render);
    }
  g_test_add_func ("/cli/render-options", test_render_options);
  g_test_add_func ("/cli/failed-render-keeps-the-file", test_failed_render_keeps_the_file);
  g_test_add_func ("/cli/replay", test_replay);
  g_test_add_func ("/cli/replay-refusals", test_replay_refusals);
  g_test_add_func ("/cli/bad-usage", test_bad_usage);
  g_test_add_func ("/cli/player-data-is-left-alone", test_player_data_is_left_alone);
  return g_test_run ();
}
