#include "app/help/excerpts.h"

#include "model/basics/examples.h"
#include "scenes/registry.h"
#include "support/support.h"

/* How many functions each scene marks with "How It Works:". When one is moved or rewritten, its
 * marker must go with it. */
static const struct
{
  const char *id;
  guint model_count, scene_count;
} expected_counts[] = {
  { "2048", 1, 2 },        { "wild-tile", 2, 1 }, { "balls", 3, 1 }, { "blocks", 2, 1 },
  { "oscillation", 2, 2 }, { "distance", 2, 2 },  { "chain", 3, 2 }, { "basics", 1, 2 },
};

static guint
count_occurrences (const char *text, const char *part)
{
  g_auto (GStrv) pieces = g_strsplit (text, part, -1);

  return MAX (g_strv_length (pieces), 1) - 1;
}

static void
test_scene (gconstpointer data)
{
  const TcSceneInfo *info = data;
  g_autofree char *code = tc_excerpts_get_code (info->id);
  gsize i = 0;

  while (i < G_N_ELEMENTS (expected_counts) && !g_str_equal (expected_counts[i].id, info->id))
    i++;
  g_assert_cmpuint (i, <, G_N_ELEMENTS (expected_counts));
  g_assert_cmpuint (count_occurrences (code, "/* src/model/"), ==, expected_counts[i].model_count);
  g_assert_cmpuint (count_occurrences (code, "/* src/scenes/"), ==, expected_counts[i].scene_count);
  g_assert_cmpuint (count_occurrences (code, "\n{"), ==, count_occurrences (code, "/* src/"));
  tc_assert_contains (code, "cairo_");

  g_assert_true (info->lesson != NULL || info->group == TC_GROUP_GAMES
                 || g_str_equal (info->id, "basics"));
  if (info->lesson != NULL)
    g_assert_true (tc_example_is_lesson (tc_example_find (info->lesson, NULL)));
}

static void
test_timed_scenes_show_their_own_motion (void)
{
  g_autofree char *oscillation = tc_excerpts_get_code ("oscillation");
  g_autofree char *chain = tc_excerpts_get_code ("chain");

  tc_assert_contains (oscillation, "TC_OSCILLATION_RATE");
  tc_assert_contains (chain, "TC_CHAIN_INSET");
  g_assert_null (strstr (chain, "TC_OSCILLATION_RATE"));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      g_autofree char *path = g_strconcat ("/excerpts/", (*info)->id, NULL);

      g_test_add_data_func (path, *info, test_scene);
    }
  g_test_add_func ("/excerpts/timed-scenes", test_timed_scenes_show_their_own_motion);
  return g_test_run ();
}
