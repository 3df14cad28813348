#include "scenes/balls/greeting.h"

#include <string.h>

static char *
repeat_text (const char *text, guint count)
{
  GString *result = g_string_new (NULL);

  while (count-- > 0)
    g_string_append (result, text);
  return g_string_free (result, FALSE);
}

static void
test_limit_counts_clusters (void)
{
  static const char *const clusters[] = {
    "a", "\n", "e\u0301", "🇺🇦", "👍🏽", "👨‍👩‍👧‍👦", "\u1112\u1161\u11ab", "कि",
  };
  static const guint counts[] = { 80, 81, 100000 };

  for (gsize i = 0; i < G_N_ELEMENTS (clusters); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (counts); j++)
      {
        g_autofree char *text = repeat_text (clusters[i], counts[j]);
        g_autofree char *expected = repeat_text (clusters[i], 80);
        gboolean truncated;
        g_autofree char *actual = tc_greeting_normalize (text, TC_GREETING_MAX_LENGTH, &truncated);

        g_assert_cmpstr (actual, ==, expected);
        g_assert_cmpuint (tc_greeting_get_length (actual), ==, 80);
        g_assert_cmpint (truncated, ==, counts[j] > 80);
      }
}

static void
test_control_characters (void)
{
  g_autofree char *actual = tc_greeting_normalize ("a\r\nb\rc\u2028d\te\xff", 80, NULL);
  g_autofree char *empty = tc_greeting_normalize (NULL, 80, NULL);

  g_assert_cmpstr (actual, ==, "a\nb\nc\nd e\ufffd");
  g_assert_cmpstr (empty, ==, "");
}

static void
test_endless_cluster (void)
{
  g_autofree char *marks = repeat_text ("\u0301", 100000);
  g_autofree char *text = g_strconcat ("Hello, world", marks, NULL);
  gboolean truncated;
  g_autofree char *actual = tc_greeting_normalize (text, 80, &truncated);

  g_assert_true (truncated);
  g_assert_true (g_str_has_prefix (actual, "Hello"));
  g_assert_null (strstr (actual, "\u0301"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/greeting/limit-counts-clusters", test_limit_counts_clusters);
  g_test_add_func ("/greeting/control-characters", test_control_characters);
  g_test_add_func ("/greeting/endless-cluster", test_endless_cluster);
  return g_test_run ();
}
