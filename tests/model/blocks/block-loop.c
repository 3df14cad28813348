#include "model/blocks/block-loop.h"
#include "support/frames.h"

static void
test_one_loop (void)
{
  g_autoptr (TcBlockLoop) loop = tc_block_loop_new ();

  tc_block_loop_add (loop);
  tc_block_loop_advance (loop, 350 * TC_MS);
  for (int i = 0; i < 1000; i++)
    tc_block_loop_add (loop);
  g_assert_cmpint (tc_block_loop_get_remainder (loop), ==, 150 * TC_MS);
  g_assert_cmpfloat (tc_block_loop_get_x (loop, 0, FALSE), ==, 30);
  g_assert_cmpfloat (tc_block_loop_get_x (loop, 0, TRUE), ==, 52.5);
  g_assert_cmpfloat (tc_block_loop_get_x (loop, 1000, TRUE), ==, 0);

  tc_block_loop_advance (loop, 50 * TC_MS);
  for (gboolean smooth = FALSE; smooth <= TRUE; smooth++)
    {
      g_assert_cmpfloat (tc_block_loop_get_x (loop, 0, smooth), ==, 60);
      g_assert_cmpfloat (tc_block_loop_get_x (loop, 1000, smooth), ==, 30);
    }
}

static void
test_stops (void)
{
  g_autoptr (TcBlockLoop) loop = tc_block_loop_new ();

  g_assert_false (tc_block_loop_advance (loop, 70 * TC_MS));
  tc_block_loop_add (loop);
  g_assert_true (tc_block_loop_advance (loop, 4000 * TC_MS - 1));
  g_assert_cmpfloat (tc_block_loop_get_x (loop, 0, FALSE), ==, 570);
  g_assert_cmpfloat (tc_block_loop_get_x (loop, 0, TRUE), <, 600);
  g_assert_false (tc_block_loop_advance (loop, 1));
  g_assert_cmpuint (tc_block_loop_count_squares (loop), ==, 0);
  g_assert_cmpint (tc_block_loop_count_steps (loop), ==, 0);
}

static void
test_any_pace (void)
{
  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      g_autoptr (TcBlockLoop) exact = tc_block_loop_new (), paced = tc_block_loop_new ();
      TcRandom random = tc_random_new (pace, 0);

      for (int press = 0; press < 500; press++)
        {
          gint64 left = tc_random_next_below (&random, (press % 10 == 0 ? 6000 : 500) * TC_MS);

          tc_block_loop_add (exact);
          tc_block_loop_add (paced);
          tc_block_loop_advance (exact, left);
          while (left > 0)
            tc_block_loop_advance (paced, tc_take_frame (pace, &random, &left));

          g_assert_cmpint (paced->time, ==, exact->time);
          g_assert_cmpuint (paced->births->len, ==, exact->births->len);
          for (guint i = 0; i < exact->births->len; i++)
            g_assert_cmpfloat (tc_block_loop_get_x (paced, i, TRUE), ==,
                               tc_block_loop_get_x (exact, i, TRUE));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/block-loop/one-loop", test_one_loop);
  g_test_add_func ("/block-loop/stops", test_stops);
  g_test_add_func ("/block-loop/any-pace", test_any_pace);
  return g_test_run ();
}
