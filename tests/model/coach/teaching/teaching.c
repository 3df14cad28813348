/* The targets of bench-teaching, on few games and so with wider margins. */

#include "../shipped.h"
#include "experiments.h"
#include "support/support.h"

static TcExperiment
create_experiment (TcCoach *coach, guint game_count, guint max_moves)
{
  return (TcExperiment){ coach, { 4, 4 }, 5000, game_count, max_moves };
}

static void
test_accuracy_rises_with_strength (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  static const TcPlayerKind kinds[] = { TC_PLAYER_RANDOM, TC_PLAYER_CORNER, TC_PLAYER_COACH };
  static const double ranges[][2] = { { 0, 0.2 }, { 0.55, 0.93 }, { 0.95, 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      const TcExperiment experiment = create_experiment (coach, i == 0 ? 9 : 3, 600);
      const TcReviewStatistics result =
          tc_experiment_review_games (&experiment, kinds[i], TC_BIAS_NONE);

      g_assert_cmpfloat (result.median_accuracy, >=, ranges[i][0]);
      g_assert_cmpfloat (result.median_accuracy, <=, ranges[i][1]);
      g_assert_cmpuint (result.explained_count, >=, 0.7 * result.key_moment_count);
    }
}

static void
test_reasons_favor_advice (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  const TcExperiment experiment = create_experiment (coach, 12, TC_GAME_MAX_MOVES);
  const TcReviewStatistics result =
      tc_experiment_review_games (&experiment, TC_PLAYER_PLANNER, TC_BIAS_NONE);

  for (TcReasonKind kind = TC_REASON_LOSS_RISK; kind < TC_REASON_CORNER_RULE; kind++)
    g_assert_cmpuint (result.for_counts[kind], >, 1.5 * result.against_counts[kind]);
}

static void
test_habit_is_told_first (gconstpointer data)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  const TcHabit habit = GPOINTER_TO_UINT (data);
  const TcExperiment experiment = create_experiment (coach, 7, TC_GAME_MAX_MOVES);
  const TcReviewStatistics result =
      tc_experiment_review_games (&experiment, TC_PLAYER_PLANNER, tc_habit_get_bias (habit));
  const TcExperiment many = create_experiment (coach, 40, TC_GAME_MAX_MOVES);

  for (TcHabit other = 0; other < TC_N_HABITS; other++)
    if (other != habit)
      g_assert_cmpuint (result.first_habit_counts[habit], >, result.first_habit_counts[other]);
  g_assert_cmpfloat (
      tc_experiment_compute_mean_score (&many, TC_PLAYER_PLANNER, TC_BIAS_NONE), >,
      tc_experiment_compute_mean_score (&many, TC_PLAYER_PLANNER, tc_habit_get_bias (habit)));
}

static void
test_retry_from_turning_point (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  const TcExperiment experiment = create_experiment (coach, 6, TC_GAME_MAX_MOVES);
  const TcRetryStatistics result = tc_experiment_retry_games (&experiment, TC_PLAYER_PLANNER);

  g_assert_cmpfloat (result.from_turning_point, >, 150);
  g_assert_cmpfloat (result.from_turning_point, >, 2 * result.from_losing_move);
}

static void
test_guard_raises_score (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  const TcExperiment experiment = create_experiment (coach, 8, TC_GAME_MAX_MOVES);
  const TcGuardStatistics result = tc_experiment_guard_games (&experiment, TC_PLAYER_CORNER);

  g_assert_cmpfloat (
      result.mean_score, >,
      1.5 * tc_experiment_compute_mean_score (&experiment, TC_PLAYER_CORNER, TC_BIAS_NONE));
  g_assert_cmpfloat (result.held_fraction, <, 0.07);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/teaching/accuracy", test_accuracy_rises_with_strength);
  g_test_add_func ("/teaching/reasons", test_reasons_favor_advice);
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    {
      g_autofree char *path = g_strconcat ("/teaching/habit/", tc_habit_to_string (habit), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (habit), test_habit_is_told_first);
    }
  g_test_add_func ("/teaching/retry", test_retry_from_turning_point);
  g_test_add_func ("/teaching/guard", test_guard_raises_score);
  return g_test_run ();
}
