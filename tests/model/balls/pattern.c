#include "model/balls/pattern.h"

#include "model/random.h"
#include "support/support.h"

#define SIDE 60

static guint8 pixels[SIDE * SIDE];
static const TcStencil stencil = { SIDE, SIDE, pixels };

static void
fill (int x, int y, int width, int height, guint8 color)
{
  for (int row = y; row < y + height; row++)
    memset (&pixels[row * SIDE + x], color, width);
}

static void
test_blank (void)
{
  g_autoptr (TcPattern) beads = NULL, honeycomb = NULL;

  fill (0, 0, SIDE, SIDE, TC_STENCIL_BLANK);
  beads = tc_pattern_new_beads (&stencil, 4);
  honeycomb = tc_pattern_new_honeycomb (&stencil, 100);
  g_assert_cmpuint (beads->spots->len, ==, 0);
  g_assert_cmpuint (honeycomb->spots->len, ==, 0);
}

static void
test_beads_follow_a_stroke (void)
{
  g_autoptr (TcPattern) pattern = NULL;

  fill (0, 0, SIDE, SIDE, TC_STENCIL_BLANK);
  fill (20, 0, 4, SIDE, 3);
  pattern = tc_pattern_new_beads (&stencil, 5);
  g_assert_cmpuint (pattern->spots->len, >=, SIDE / 10);
  for (guint i = 1; i < pattern->spots->len; i++)
    {
      const TcParticleTarget *spot = &g_array_index (pattern->spots, TcParticleTarget, i);

      g_assert_cmpfloat_with_epsilon (spot->center.x, 22, 0.5);
      g_assert_cmpfloat_with_epsilon (spot->center.y - spot[-1].center.y, 8.5, 1.6);
      g_assert_cmpuint (spot->color, ==, 3);
    }
}

static void
test_honeycomb (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (int round = 0; round < 100; round++)
    {
      const guint count = 1 + tc_random_next_below (&random, round % 2 ? 10 : 3000);
      g_autoptr (TcPattern) pattern = NULL;

      fill (0, 0, SIDE, SIDE, TC_STENCIL_BLANK);
      for (guint8 color = 0; color < 3; color++)
        fill (tc_random_next_below (&random, 30), tc_random_next_below (&random, 30),
              1 + tc_random_next_below (&random, 30), 1 + tc_random_next_below (&random, 30),
              color);

      pattern = tc_pattern_new_honeycomb (&stencil, count);
      g_assert_cmpuint (pattern->spots->len, ==, count);
      for (guint i = 0; i < count; i++)
        {
          const TcParticleTarget *spot = &g_array_index (pattern->spots, TcParticleTarget, i);

          g_assert_cmpuint (spot->color, ==,
                            pixels[(int) spot->center.y * SIDE + (int) spot->center.x]);
          g_assert_true (i == 0 || spot[-1].color <= spot->color);
        }
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/pattern/blank", test_blank);
  g_test_add_func ("/pattern/beads-follow-a-stroke", test_beads_follow_a_stroke);
  g_test_add_func ("/pattern/honeycomb", test_honeycomb);
  return g_test_run ();
}
