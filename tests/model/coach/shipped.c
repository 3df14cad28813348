#include "shipped.h"

GBytes *
tc_test_weights (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../data/coach/coach.weights", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, &error);

  g_assert_no_error (error);
  return g_mapped_file_get_bytes (file);
}

TcCoach *
tc_test_coach (void)
{
  g_autoptr (GBytes) weights = tc_test_weights ();
  g_autoptr (GError) error = NULL;
  TcCoach *coach = tc_coach_new (weights, &error);

  g_assert_no_error (error);
  return coach;
}
