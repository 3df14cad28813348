#include "model/wild-tile/run.h"
#include "support/frames.h"

static void
assert_cell (TcRunCell cell, int column, int row)
{
  g_assert_cmpint (cell.column, ==, column);
  g_assert_cmpint (cell.row, ==, row);
}

static void
assert_same (const TcRun *a, const TcRun *b)
{
  g_assert_cmpint (a->time, ==, b->time);
  g_assert_cmpint (a->crashed, ==, b->crashed);
  g_assert_cmpstr (a->route->str, ==, b->route->str);
  assert_cell (a->cell, b->cell.column, b->cell.row);
}

static void
test_straight (void)
{
  g_autoptr (TcRun) run = tc_run_new (TC_RUN_MODE_CLASSIC, 0, NULL);

  tc_run_advance (run, 200 * TC_MS - 1);
  assert_cell (run->cell, 0, 0);
  tc_run_advance (run, 1);
  assert_cell (run->cell, 1, 0);
  g_assert_cmpfloat_with_epsilon (tc_run_get_seconds_to_edge (run), 3, 1e-9);

  tc_run_advance (run, 60000 * TC_MS);
  g_assert_true (run->crashed);
  assert_cell (run->cell, 15, 0);
  g_assert_cmpint (run->time, ==, 3000 * TC_MS + G_USEC_PER_SEC / 6);
  g_assert_cmpfloat (tc_run_get_progress (run), ==, 1);
}

static void
test_every_edge (void)
{
  static const char *const routes[] = { "U", "DL", "DDDDDDDDD", "RRRRRRRRRRRRRRRR" };

  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    {
      g_autoptr (TcRun) run = tc_run_new (TC_RUN_MODE_CLASSIC, 0, routes[i]);

      tc_run_advance (run, 4000 * TC_MS);
      g_assert_true (run->crashed);
      g_assert_cmpstr (run->route->str, ==, routes[i]);
    }
}

static void
test_speed (void)
{
  g_autoptr (GString) circles = g_string_new (NULL);
  g_autoptr (TcRun) run = NULL;

  for (int i = 0; i < 500; i++)
    g_string_append (circles, "RDLU");
  run = tc_run_new (TC_RUN_MODE_CLASSIC, 0, circles->str);

  for (guint speed = 5; speed < 30; speed++)
    {
      const guint steps_before = run->n_steps;

      g_assert_cmpuint (tc_run_get_speed (run), ==, speed);
      tc_run_advance (run, 3000 * TC_MS - 1);
      g_assert_cmpuint (tc_run_get_speed (run), ==, speed);
      tc_run_advance (run, 1);
      g_assert_cmpuint (run->n_steps - steps_before, ==, 3 * speed);
    }
}

static void
test_queue (void)
{
  static const TcDirection presses[] = {
    TC_DIRECTION_LEFT, TC_DIRECTION_DOWN,  TC_DIRECTION_DOWN,
    TC_DIRECTION_UP,   TC_DIRECTION_RIGHT, TC_DIRECTION_DOWN,
  };
  g_autoptr (TcRun) run = tc_run_new (TC_RUN_MODE_CLASSIC, 0, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (presses); i++)
    tc_run_steer (run, presses[i]);
  tc_run_advance (run, 800 * TC_MS);
  g_assert_cmpstr (run->route->str, ==, "DRDD");
  assert_cell (tc_run_get_past_cell (run, 2), 1, 1);
  assert_cell (tc_run_get_past_cell (run, 99), 0, 0);

  for (int i = 0; i < 100; i++)
    tc_run_steer (run, i % 2 == 0 ? TC_DIRECTION_RIGHT : TC_DIRECTION_DOWN);
  tc_run_advance (run, 1000 * TC_MS);
  g_assert_cmpstr (run->route->str, ==, "DRDDRDRRR");
}

static void
test_damaged_script (void)
{
  g_autoptr (TcRun) run = tc_run_new (TC_RUN_MODE_CLASSIC, 0, "L?D\xffU");

  tc_run_advance (run, 1200 * TC_MS);
  g_assert_cmpstr (run->route->str, ==, "RRDDDD");
}

/* A careless player, who mostly turns towards the middle. */
static TcDirection
choose_turn (const TcRun *run, TcRandom *random)
{
  if (tc_random_next_below (random, 8) == 0)
    return tc_random_next_below (random, TC_N_DIRECTIONS);
  if (tc_direction_get_dy (run->heading) == 0)
    return run->cell.row < TC_RUN_ROWS / 2 ? TC_DIRECTION_DOWN : TC_DIRECTION_UP;
  return run->cell.column < TC_RUN_COLUMNS / 2 ? TC_DIRECTION_RIGHT : TC_DIRECTION_LEFT;
}

static void
test_any_pace (gconstpointer data)
{
  for (guint64 seed = 0; seed < 100; seed++)
    {
      g_autoptr (TcRun) exact = tc_run_new (TC_RUN_MODE_CLASSIC, 0, NULL),
                        paced = tc_run_new (TC_RUN_MODE_CLASSIC, 0, NULL), ghost = NULL;
      TcRandom random = tc_random_new (seed, 0);

      while (!exact->crashed)
        {
          const TcDirection turn = choose_turn (exact, &random);
          gint64 left = tc_random_next_below (&random, 400 * TC_MS);

          tc_run_steer (exact, turn);
          tc_run_steer (paced, turn);
          tc_run_advance (exact, left);
          while (left > 0)
            tc_run_advance (paced, tc_take_frame (GPOINTER_TO_UINT (data), &random, &left));
          assert_same (paced, exact);
        }

      ghost = tc_run_new (TC_RUN_MODE_CLASSIC, 0, exact->route->str);
      tc_run_advance (ghost, 2 * exact->time);
      assert_same (ghost, exact);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/run/straight", test_straight);
  g_test_add_func ("/run/every-edge", test_every_edge);
  g_test_add_func ("/run/speed", test_speed);
  g_test_add_func ("/run/queue", test_queue);
  g_test_add_func ("/run/damaged-script", test_damaged_script);
  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      g_autofree char *path = g_strdup_printf ("/run/any-pace/%u", pace);

      g_test_add_data_func (path, GUINT_TO_POINTER (pace), test_any_pace);
    }
  return g_test_run ();
}
