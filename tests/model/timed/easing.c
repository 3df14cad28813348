#include "model/timed/easing.h"

#include <glib.h>

#define SAMPLE_COUNT 21

/* From Chromium 156: getComputedTiming ().progress of a 2,000 ms animation, every 100 ms. */
static const struct
{
  const char *keyword;
  double values[SAMPLE_COUNT];
} references[TC_N_EASINGS] = {
  { "linear", { 0.00000, 0.05000, 0.10000, 0.15000, 0.20000, 0.25000, 0.30000,
                0.35000, 0.40000, 0.45000, 0.50000, 0.55000, 0.60000, 0.65000,
                0.70000, 0.75000, 0.80000, 0.85000, 0.90000, 0.95000, 1.00000 } },
  { "ease", { 0.00000, 0.03295, 0.09480, 0.18546, 0.29524, 0.40851, 0.51332,
              0.60479, 0.68254, 0.74785, 0.80240, 0.84775, 0.88523, 0.91593,
              0.94076, 0.96046, 0.97563, 0.98677, 0.99432, 0.99862, 1.00000 } },
  { "ease-in", { 0.00000, 0.00447, 0.01703, 0.03658, 0.06228, 0.09346, 0.12958,
                 0.17017, 0.21486, 0.26335, 0.31536, 0.37068, 0.42912, 0.49054,
                 0.55481, 0.62186, 0.69163, 0.76413, 0.83943, 0.91776, 1.00000 } },
  { "ease-out", { 0.00000, 0.08224, 0.16057, 0.23587, 0.30837, 0.37814, 0.44519,
                  0.50946, 0.57088, 0.62932, 0.68464, 0.73665, 0.78514, 0.82983,
                  0.87042, 0.90654, 0.93772, 0.96342, 0.98297, 0.99553, 1.00000 } },
  { "ease-in-out", { 0.00000, 0.00483, 0.01972, 0.04521, 0.08166, 0.12916, 0.18740,
                     0.25549, 0.33188, 0.41434, 0.50000, 0.58566, 0.66812, 0.74451,
                     0.81260, 0.87084, 0.91834, 0.95479, 0.98028, 0.99517, 1.00000 } },
};

static void
test_matches_chromium (void)
{
  for (TcEasing easing = 0; easing < TC_N_EASINGS; easing++)
    {
      g_assert_cmpstr (tc_easing_to_string (easing), ==, references[easing].keyword);
      for (int i = 0; i < SAMPLE_COUNT; i++)
        g_assert_cmpfloat_with_epsilon (tc_easing_evaluate (easing, i / (SAMPLE_COUNT - 1.0)),
                                        references[easing].values[i], 1e-5);
    }
}

static void
test_monotonic_with_exact_ends (void)
{
  for (TcEasing easing = 0; easing < TC_N_EASINGS; easing++)
    {
      g_assert_cmpfloat (tc_easing_evaluate (easing, -1), ==, 0);
      g_assert_cmpfloat (tc_easing_evaluate (easing, 0), ==, 0);
      g_assert_cmpfloat (tc_easing_evaluate (easing, 1), ==, 1);
      g_assert_cmpfloat (tc_easing_evaluate (easing, 2), ==, 1);
      for (int time = 0; time < 2000; time++)
        g_assert_cmpfloat (tc_easing_evaluate (easing, time / 2000.0), <,
                           tc_easing_evaluate (easing, (time + 1) / 2000.0));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/easing/matches-chromium", test_matches_chromium);
  g_test_add_func ("/easing/monotonic-with-exact-ends", test_monotonic_with_exact_ends);
  return g_test_run ();
}
