#include "support/support.h"

/* Game codes and daily boards that players have shared depend on these numbers. */
static void
test_pinned (void)
{
  TcRandom random = { 1234567 };

  g_assert_cmpuint (tc_random_next (&random), ==, 6457827717110365317U);
  g_assert_cmpuint (tc_random_next (&random), ==, 3203168211198807973U);
  g_assert_cmpuint (tc_random_next (&random), ==, 9817491932198370423U);

  random = tc_random_new (2048, 7);
  g_assert_cmpuint (tc_random_next (&random), ==, 2185643546945574513U);
  g_assert_cmpuint (tc_random_next_below (&random, 1000), ==, 464);
  g_assert_cmpfloat_with_epsilon (tc_random_next_double (&random), 0.8167022176671422, 1e-15);
}

/* Each move of a game takes the first numbers of the next stream, so those must be even too. */
static void
test_streams_are_even (void)
{
  guint counts[10] = { 0 };

  for (guint seed = 0; seed < 100; seed++)
    for (guint stream = 0; stream < 1000; stream++)
      {
        TcRandom random = tc_random_new (seed, stream);

        counts[tc_random_next_below (&random, G_N_ELEMENTS (counts))]++;
      }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 10000.0, 400);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/random/pinned", test_pinned);
  g_test_add_func ("/random/streams-are-even", test_streams_are_even);
  return g_test_run ();
}
