#include "model/wild-tile/run.h"
#include "support/frames.h"

#define SEED_COUNT 100
#define POLL_INTERVAL (10 * TC_MS)
#define REACTION_TIME (250 * TC_MS)

/* Far beyond a person: 15 tiles a second. It ends the runs of a script that makes no mistake. */
#define MAX_RUN_TIME (120000 * TC_MS)

static gboolean
is_on_field (int column, int row)
{
  return column >= 0 && column < TC_RUN_COLUMNS && row >= 0 && row < TC_RUN_ROWS;
}

/* The legal step that ends nearest to @goal; a turn wins a tie, since the goal may be behind. */
static TcDirection
choose_direction (const TcRun *run, TcRunCell goal)
{
  TcDirection best = run->heading;
  int least_cost = G_MAXINT;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      const int dx = tc_direction_get_dx (direction), dy = tc_direction_get_dy (direction);
      const int column = run->cell.column + dx, row = run->cell.row + dy;
      const int cost =
          2 * (ABS (goal.column - column) + ABS (goal.row - row)) + (direction == run->heading);
      const gboolean reverses =
          dx == -tc_direction_get_dx (run->heading) && dy == -tc_direction_get_dy (run->heading);

      if (!reverses && is_on_field (column, row) && cost < least_cost)
        {
          least_cost = cost;
          best = direction;
        }
    }
  return best;
}

static void
advance_one_step (TcRun *run)
{
  for (const guint step_count = run->n_steps; run->n_steps == step_count && !tc_run_is_over (run);)
    tc_run_advance (run, POLL_INTERVAL);
}

/* Knows its own position, as a player does, but learns of a target @reaction_time late. */
static TcRun *
play_steering (guint64 seed, gint64 reaction_time)
{
  TcRun *run = tc_run_new (TC_RUN_MODE_TARGETS, seed, NULL);

  while (!tc_run_is_over (run) && run->time < MAX_RUN_TIME)
    {
      const gboolean has_reacted = run->time - run->target.start_time >= reaction_time;
      const int dx = tc_direction_get_dx (run->heading), dy = tc_direction_get_dy (run->heading);
      const TcRunCell ahead = { run->cell.column + dx, run->cell.row + dy };

      tc_run_steer (run, choose_direction (run, has_reacted ? run->target.cell : ahead));
      advance_one_step (run);
    }
  return run;
}

static void
test_every_target_is_reachable (void)
{
  for (guint64 seed = 0; seed < SEED_COUNT; seed++)
    {
      g_autoptr (TcRun) run = play_steering (seed, 0);

      g_assert_false (tc_run_is_over (run));
      g_assert_cmpuint (run->score, >, 100);
    }
}

static guint
play_route (guint64 seed, const char *prefix, const char *cycle)
{
  g_autoptr (GString) script = g_string_new (prefix);
  g_autoptr (TcRun) run = NULL;

  while (script->len < 1500)
    g_string_append (script, cycle);
  run = tc_run_new (TC_RUN_MODE_TARGETS, seed, script->str);
  tc_run_advance (run, MAX_RUN_TIME);
  g_assert_true (run->timed_out);
  return run->score;
}

static void
test_steering_beats_fixed_routes (void)
{
  /* A tight circle, a lap of the cells that can hold a target, and a sweep over all of them. */
  static const char *const routes[][2] = {
    { "RRRRRRRDDDD", "RULD" },
    { "RD", "RRRRRRRRRRRRRDDDDDDLLLLLLLLLLLLLUUUUUU" },
    { "RD", "DDDDDDRUUUUURDDDDDRUUUUURDDDDDRUUUUURDDDDDRUUUUURDDDDDRUUUUURDDDDDRUUUUURDDDDDRUUUUUU"
            "LLLLLLLLLLLLL" },
  };
  guint steering_total = 0;

  for (guint64 seed = 0; seed < SEED_COUNT; seed++)
    {
      g_autoptr (TcRun) run = play_steering (seed, REACTION_TIME);

      g_assert_false (tc_run_is_over (run));
      steering_total += run->score;
    }
  g_test_message ("Steering: %u targets", steering_total);

  for (gsize i = 0; i < G_N_ELEMENTS (routes); i++)
    {
      guint total = 0;

      for (guint64 seed = 0; seed < SEED_COUNT; seed++)
        total += play_route (seed, routes[i][0], routes[i][1]);
      g_test_message ("Route %" G_GSIZE_FORMAT ": %u targets", i, total);
      g_assert_cmpuint (5 * total, <, steering_total);
    }
}

static void
test_timeout (void)
{
  g_autoptr (TcRun) run =
      tc_run_new (TC_RUN_MODE_TARGETS, 1, "RDLURDLURDLURDLURDLURDLURDLURDLURDLURDLU");
  const gint64 deadline = run->target.deadline;

  tc_run_advance (run, deadline - 1);
  g_assert_false (tc_run_is_over (run));
  tc_run_advance (run, G_USEC_PER_SEC);
  g_assert_true (run->timed_out);
  g_assert_false (run->crashed);
  g_assert_cmpint (run->time, ==, deadline);
  g_assert_cmpuint (run->score, ==, 0);
}

/* Everyone who plays a daily seed must meet the same targets, by any route and in any release. */
static void
test_seed_determines_targets (void)
{
  g_autoptr (TcRun) direct = tc_run_new (TC_RUN_MODE_TARGETS, 7, NULL),
                    indirect = tc_run_new (TC_RUN_MODE_TARGETS, 7, "DDD");
  g_autoptr (GString) cells = g_string_new (NULL);

  tc_run_advance (indirect, 600 * TC_MS);
  for (guint score = 0; score < 6; score++)
    {
      TcRun *const runs[] = { direct, indirect };

      g_assert_cmpmem (&direct->target.cell, sizeof (TcRunCell), &indirect->target.cell,
                       sizeof (TcRunCell));
      g_string_append_printf (cells, "%d,%d ", direct->target.cell.column, direct->target.cell.row);
      for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
        while (runs[i]->score == score)
          {
            g_assert_false (tc_run_is_over (runs[i]));
            tc_run_steer (runs[i], choose_direction (runs[i], runs[i]->target.cell));
            advance_one_step (runs[i]);
          }
    }
  g_assert_cmpstr (cells->str, ==, "9,3 2,2 8,7 5,6 11,6 8,5 ");
}

static void
test_replay (void)
{
  for (guint pace = 0; pace < TC_N_PACES; pace++)
    {
      g_autoptr (TcRun) run = play_steering (pace, 900 * TC_MS);
      g_autoptr (TcRun) ghost = tc_run_new (TC_RUN_MODE_TARGETS, pace, run->route->str);
      TcRandom random = tc_random_new (pace, 0);

      for (gint64 remaining = MAX_RUN_TIME; remaining > 0;)
        tc_run_advance (ghost, tc_take_frame (pace, &random, &remaining));
      g_assert_true (run->timed_out && ghost->timed_out);
      g_assert_cmpint (ghost->time, ==, run->time);
      g_assert_cmpuint (ghost->score, ==, run->score);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/targets/every-target-is-reachable", test_every_target_is_reachable);
  g_test_add_func ("/targets/steering-beats-fixed-routes", test_steering_beats_fixed_routes);
  g_test_add_func ("/targets/timeout", test_timeout);
  g_test_add_func ("/targets/replay", test_replay);
  g_test_add_func ("/targets/seed-determines-targets", test_seed_determines_targets);
  return g_test_run ();
}
