#include "trainer/learner.h"

#include "model/coach/autoplay.h"
#include "model/coach/weights.h"
#include "support/support.h"

#define N_GAMES 20

static double
compute_mean_score (guint side, guint64 n_moves)
{
  g_autofree float *weights_3x3 = tc_learn (3, side == 3 ? n_moves : 0, 1, NULL);
  g_autofree float *weights_4x4 = tc_learn (4, side == 4 ? n_moves : 0, 1, NULL);
  g_autofree guint8 *codes_3x3 = tc_weights_encode (weights_3x3, tc_network_count_weights (3));
  g_autofree guint8 *codes_4x4 = tc_weights_encode (weights_4x4, tc_network_count_weights (4));
  g_autoptr (GBytes) file =
      tc_weights_format ((TcWeights){ codes_3x3 }, (TcWeights){ codes_4x4 }, NULL);
  g_autoptr (TcCoach) coach = tc_coach_new (file, NULL);
  double total = 0;

  for (guint seed = 0; seed < N_GAMES; seed++)
    {
      g_autoptr (TcGame) game = tc_game_new ((TcSize){ side, side }, seed);

      tc_coach_play_game (coach, game, TC_COACH_FAST, G_MAXUINT);
      total += tc_game_get_score (game);
    }
  return total / N_GAMES;
}

static void
test_learns (gconstpointer data)
{
  const guint side = GPOINTER_TO_UINT (data);

  g_assert_cmpfloat (compute_mean_score (side, 300000), >, 1.5 * compute_mean_score (side, 0));
}

static void
test_seed_decides (void)
{
  const gsize size = tc_network_count_weights (3) * sizeof (float);
  g_autofree gpointer first = tc_learn (3, 2000, 1, NULL);
  g_autofree gpointer again = tc_learn (3, 2000, 1, NULL);
  g_autofree gpointer other = tc_learn (3, 2000, 2, NULL);

  g_assert_cmpint (memcmp (first, again, size), ==, 0);
  g_assert_cmpint (memcmp (first, other, size), !=, 0);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_data_func ("/learner/learns/3x3", GUINT_TO_POINTER (3), test_learns);
  g_test_add_data_func ("/learner/learns/4x4", GUINT_TO_POINTER (4), test_learns);
  g_test_add_func ("/learner/seed", test_seed_decides);
  return g_test_run ();
}
