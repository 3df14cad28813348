#include "paint/viewport.h"
#include "support/support.h"

/* A field that the comparison omits would leave a stale layout when it changes. */
static void
test_equal_compares_each_field (void)
{
  const TcViewport original = tc_viewport_new (800, 600);
  TcViewport changed[] = { original, original, original, original, original, original };

  g_assert_true (tc_viewport_equal (&original, &changed[0]));
  changed[0].width++;
  changed[1].height++;
  changed[2].scale = 1.25;
  changed[3].text_scale = 1.25;
  changed[4].animations = FALSE;
  changed[5].theme = tc_theme_get (TRUE, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (changed); i++)
    g_assert_false (tc_viewport_equal (&original, &changed[i]));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/viewport/equal-compares-each-field", test_equal_compares_each_field);
  return g_test_run ();
}
