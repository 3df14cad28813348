#include <math.h>

#include "model/timed/timeline.h"
#include "support/frames.h"

#define WIDTH 600
#define HEIGHT 300

static TcTimeline
start (const TcMotion *motion)
{
  TcTimeline timeline = tc_timeline_new (motion);

  tc_timeline_set_playing (&timeline, TRUE);
  return timeline;
}

/* Returns how many frames were shown. */
static guint
play (TcTimeline *timeline, guint pace, gint64 microseconds)
{
  TcRandom random = tc_random_new (timeline->clock, pace);
  guint shown = 0;

  while (microseconds > 0)
    shown += tc_timeline_advance (timeline, tc_take_frame (pace, &random, &microseconds));
  return shown;
}

static void
assert_at (const TcTimeline *timeline, double x, double y)
{
  const TcMotionPoint point =
      timeline->motion->locate (tc_timeline_get_elapsed (timeline), WIDTH, HEIGHT);

  g_assert_cmpfloat (point.x, ==, x);
  g_assert_cmpfloat (point.y, ==, y);
}

static void
test_oscillation (void)
{
  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      TcTimeline timeline = start (&tc_oscillation_motion);

      assert_at (&timeline, 525, 150);
      play (&timeline, pace, 1234 * TC_MS);
      assert_at (&timeline, 300 + 225 * cos (0.0035 * 1234), 150);
      play (&timeline, pace, 9000 * TC_MS);
      g_assert_cmpfloat (tc_timeline_get_elapsed (&timeline), ==, 5000);
      g_assert_false (timeline.playing);
    }
}

static void
test_distance (void)
{
  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      TcTimeline timeline = start (&tc_distance_motion);

      play (&timeline, pace, 500 * TC_MS);
      assert_at (&timeline, 150, 150);
      play (&timeline, pace, 1500 * TC_MS - 1);
      g_assert_true (timeline.playing);
      play (&timeline, pace, 100 * TC_MS);
      g_assert_false (timeline.playing);
      assert_at (&timeline, WIDTH, 150);

      tc_timeline_set_playing (&timeline, TRUE);
      assert_at (&timeline, 0, 150);
    }
}

static void
test_chain (void)
{
  static const int sides[][3] = {
    { 2000, 575, 25 },
    { 1500, 575, 275 },
    { 500, 25, 275 },
    { 4000, 25, 25 },
  };

  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      TcTimeline timeline = start (&tc_chain_motion);

      for (int side = 0; side < 4 * 1001; side++)
        {
          play (&timeline, pace, sides[side % 4][0] * TC_MS);
          assert_at (&timeline, sides[side % 4][1], sides[side % 4][2]);
        }
      play (&timeline, pace, 1000 * TC_MS);
      assert_at (&timeline, 300, 25);
    }
}

static void
test_speed (void)
{
  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      TcTimeline timeline = start (&tc_chain_motion);

      timeline.speed = 25;
      play (&timeline, pace, 4000 * TC_MS);
      timeline.speed = 400;
      play (&timeline, pace, 500 * TC_MS);
      g_assert_cmpfloat (tc_timeline_get_elapsed (&timeline), ==, 3000);
    }
}

static void
test_frame_cap (void)
{
  for (guint pace = 0; pace < TC_N_PACES - 1; pace++)
    {
      TcTimeline timeline = start (&tc_chain_motion);

      timeline.frame_cap = 5;
      g_assert_cmpuint (play (&timeline, pace, 3100 * TC_MS), ==, 15);
      g_assert_cmpfloat (tc_timeline_get_elapsed (&timeline), <, 3100);
      g_assert_cmpfloat_with_epsilon (timeline.frame_time, 200, 17);

      tc_timeline_set_playing (&timeline, FALSE);
      g_assert_cmpuint (play (&timeline, pace, 1000 * TC_MS), ==, 0);
      g_assert_cmpfloat (tc_timeline_get_elapsed (&timeline), ==, 3100);
    }
}

static void
test_seek (void)
{
  TcTimeline once = start (&tc_distance_motion), laps = start (&tc_chain_motion);

  tc_timeline_seek (&once, 9999);
  assert_at (&once, WIDTH, 150);
  tc_timeline_seek (&once, -5);
  assert_at (&once, 0, 150);

  play (&laps, 0, 17000 * TC_MS);
  tc_timeline_seek (&laps, 8000);
  tc_timeline_seek (&laps, 3500);
  g_assert_cmpfloat (tc_timeline_get_elapsed (&laps), ==, 19500);
  g_assert_cmpfloat (tc_timeline_get_position (&laps), ==, 3500);
  g_assert_cmpuint (laps.n_frames, ==, 1);
}

/* At 200 ms a frame, the sum runs 100 ms past the second corner and loses as much of the third
 * side, which is 550 long and takes 500 ms. */
static void
test_drift (void)
{
  TcTimeline coarse = start (&tc_chain_motion), fine = start (&tc_chain_motion);

  for (int frame = 0; frame < 40; frame++)
    tc_timeline_advance (&coarse, 200 * TC_MS);
  for (int frame = 0; frame < 800; frame++)
    tc_timeline_advance (&fine, 10 * TC_MS);
  g_assert_cmpfloat_with_epsilon (coarse.drift.x * WIDTH, 110, 0.01);
  g_assert_cmpfloat_with_epsilon (fine.drift.x * WIDTH, 0, 0.01);
  assert_at (&coarse, 25, 25);

  tc_timeline_rewind (&coarse);
  g_assert_cmpfloat (coarse.drift.x, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/timeline/oscillation", test_oscillation);
  g_test_add_func ("/timeline/distance", test_distance);
  g_test_add_func ("/timeline/chain", test_chain);
  g_test_add_func ("/timeline/speed", test_speed);
  g_test_add_func ("/timeline/frame-cap", test_frame_cap);
  g_test_add_func ("/timeline/seek", test_seek);
  g_test_add_func ("/timeline/drift", test_drift);
  return g_test_run ();
}
