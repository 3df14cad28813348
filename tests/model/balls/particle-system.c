#include "model/balls/particle-system.h"

#include <math.h>

#include "support/support.h"

static const TcPoint still = { 0, 0 };

static TcPattern *
block_of (guint count)
{
  guint8 pixels[40 * 10] = { 0 };

  return tc_pattern_new_honeycomb (&(TcStencil){ 40, 10, pixels }, count);
}

static TcParticleSystem *
swarm_new (void)
{
  TcParticleSystem *swarm = tc_particle_system_new (800, 600);

  tc_particle_system_set_pattern (swarm, block_of (200), FALSE);
  return swarm;
}

static TcParticleSystem *
scattered_swarm_new (guint64 seed)
{
  TcParticleSystem *swarm = swarm_new ();
  TcRandom random = tc_random_new (seed, 0);

  tc_particle_system_scatter (swarm, (TcPoint){ 300, 200 }, &random);
  return swarm;
}

/* A NaN fails these comparisons too. */
static void
assert_inside (const TcParticleSystem *swarm)
{
  g_autofree TcPoint *centers = g_new (TcPoint, swarm->n_balls);

  tc_particle_system_locate_balls (swarm, centers);
  for (guint i = 0; i < swarm->n_balls; i++)
    {
      const TcBall ball = swarm->balls[i];

      g_assert_true (isfinite (ball.x.velocity) && isfinite (ball.y.velocity));
      g_assert_true (MIN (ball.x.position, centers[i].x) >= swarm->radius);
      g_assert_true (MIN (ball.y.position, centers[i].y) >= swarm->radius);
      g_assert_true (MAX (ball.x.position, centers[i].x) <= swarm->width - swarm->radius);
      g_assert_true (MAX (ball.y.position, centers[i].y) <= swarm->height - swarm->radius);
    }
}

static void
assert_settles (TcParticleSystem *swarm, int seconds)
{
  for (int steps = 0; tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP); steps++)
    g_assert_cmpint (steps, <, 60 * seconds);
  for (guint i = 0; i < swarm->n_balls; i++)
    {
      g_assert_cmpfloat (swarm->balls[i].x.position, ==, swarm->balls[i].x.home);
      g_assert_cmpfloat (swarm->balls[i].y.position, ==, swarm->balls[i].y.home);
    }
}

/* A frame of 0 stands for random lengths. */
static TcParticleSystem *
play (gint64 frame)
{
  TcParticleSystem *swarm = scattered_swarm_new (1);
  TcRandom random = tc_random_new (2, 0);

  tc_particle_system_point (swarm, (TcPoint){ 100, 300 }, (TcPoint){ 2, 0 });
  for (gint64 left = 3 * G_USEC_PER_SEC, length = 0; left > 0; left -= length)
    {
      length = frame != 0 ? frame : tc_random_next_below (&random, 100000);
      tc_particle_system_advance (swarm, MIN (length, left));
    }
  return swarm;
}

static void
test_frame_rates (void)
{
  static const gint64 frames[] = { 33333, 6944, 4167, 0 };
  g_autoptr (TcParticleSystem) expected = play (TC_PARTICLE_SYSTEM_STEP);
  const gsize size = expected->n_balls * sizeof (TcBall);

  g_assert_true (expected->moving);
  for (gsize i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      g_autoptr (TcParticleSystem) swarm = play (frames[i]);

      g_assert_cmpmem (swarm->balls, size, expected->balls, size);
      g_assert_cmpint (swarm->remainder, ==, expected->remainder);
      g_assert_cmpfloat (swarm->pointer.x, ==, expected->pointer.x);
    }
}

static void
test_forces (void)
{
  g_autoptr (TcParticleSystem) swarm = swarm_new ();
  TcBall *ball = swarm->balls;

  *ball = (TcBall){ { 300, 2, 100 }, { 300, 0, 500 } };
  tc_particle_system_point (swarm, (TcPoint){ 202, 300 }, still);
  tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP);
  g_assert_cmpfloat (ball->x.position, ==, 302);
  g_assert_cmpfloat_with_epsilon (ball->x.velocity, 2 + 16.67 * (-0.002 + 1 / 100.0 - 0.0005),
                                  0.002);
  g_assert_cmpfloat_with_epsilon (ball->y.velocity, 16.67 * (0.002 - 0.0005), 0.0001);
}

static void
test_push_is_even (void)
{
  for (int degrees = 0; degrees < 360; degrees += 15)
    {
      g_autoptr (TcParticleSystem) swarm = swarm_new ();
      const double dx = cos (degrees * G_PI / 180), dy = sin (degrees * G_PI / 180);
      TcBall *ball = swarm->balls;

      *ball = (TcBall){ { 400, 0, 400 }, { 300, 0, 300 } };
      tc_particle_system_point (swarm, (TcPoint){ 400 - 30 * dx, 300 - 30 * dy }, still);
      tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP);
      g_assert_cmpfloat_with_epsilon (ball->x.velocity, 0.51 * dx, 0.015);
      g_assert_cmpfloat_with_epsilon (ball->y.velocity, 0.51 * dy, 0.015);
    }
}

static void
test_walls (void)
{
  g_autoptr (TcParticleSystem) swarm = scattered_swarm_new (1);
  TcBall *balls = swarm->balls;

  balls[0].x = (TcBallAxis){ swarm->radius + 1, -10, 400 };
  balls[1].x = (TcBallAxis){ 0, 2, 400 };
  tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP);
  g_assert_cmpfloat (balls[0].x.position, ==, swarm->radius);
  g_assert_cmpfloat_with_epsilon (balls[0].x.velocity, 7, 0.05);

  /* It overlaps the wall, but is on its way in already. */
  g_assert_cmpfloat (balls[1].x.position, ==, swarm->radius);
  g_assert_cmpfloat_with_epsilon (balls[1].x.velocity, 2, 0.05);
}

static void
test_pointer_lets_go (void)
{
  g_autoptr (TcParticleSystem) swarm = swarm_new ();
  const TcPoint on_a_ball = { swarm->balls[0].x.home, swarm->balls[0].y.home };

  tc_particle_system_point (swarm, on_a_ball, still);
  tc_particle_system_withdraw (swarm);
  g_assert_false (tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP));

  tc_particle_system_point (swarm, on_a_ball, still);
  g_assert_true (tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP));
  assert_inside (swarm);
  assert_settles (swarm, 15);
}

static void
test_window_halved (void)
{
  g_autoptr (TcParticleSystem) swarm = scattered_swarm_new (1);

  for (int i = 0; i < 60; i++)
    tc_particle_system_advance (swarm, TC_PARTICLE_SYSTEM_STEP);
  tc_particle_system_resize (swarm, 400, 300);
  assert_inside (swarm);
  assert_settles (swarm, 10);
  tc_particle_system_resize (swarm, 1000, 300);
  assert_settles (swarm, 0);
}

static float
wild_number (TcRandom *random)
{
  static const float extremes[] = { NAN, INFINITY, -INFINITY, 1e30F, -1, 0 };
  const guint choice = tc_random_next_below (random, 20);

  return choice < G_N_ELEMENTS (extremes) ? extremes[choice] : tc_random_next_below (random, 1000);
}

static void
test_random_use (void)
{
  for (guint64 seed = 0; seed < 20; seed++)
    {
      g_autoptr (TcParticleSystem) swarm = scattered_swarm_new (seed);
      TcRandom random = tc_random_new (seed, 1);

      for (int i = 0; i < 100; i++)
        {
          const TcPoint point = { wild_number (&random), wild_number (&random) };
          const guint choice = tc_random_next_below (&random, 8);

          if (choice == 0)
            tc_particle_system_resize (swarm, pow (3840, tc_random_next_double (&random)),
                                       pow (2160, tc_random_next_double (&random)));
          else if (choice == 1)
            tc_particle_system_scatter (swarm, point, &random);
          else if (choice == 2)
            tc_particle_system_set_pattern (swarm, block_of (tc_random_next_below (&random, 200)),
                                            TRUE);
          else
            tc_particle_system_point (swarm, point, still);
          assert_inside (swarm);
          tc_particle_system_advance (swarm, tc_random_next_below (&random, 100000));
          assert_inside (swarm);
        }
      assert_settles (swarm, 40);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/swarm/frame-rates", test_frame_rates);
  g_test_add_func ("/swarm/forces", test_forces);
  g_test_add_func ("/swarm/push-is-even", test_push_is_even);
  g_test_add_func ("/swarm/walls", test_walls);
  g_test_add_func ("/swarm/pointer-lets-go", test_pointer_lets_go);
  g_test_add_func ("/swarm/window-halved", test_window_halved);
  g_test_add_func ("/swarm/random-use", test_random_use);
  return g_test_run ();
}
