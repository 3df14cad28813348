/* How well the coach teaches scripted players. The rules were tuned on seeds below 1000.
 * Usage: bench-teaching [FIRST_SEED [GAME_COUNT]] */

#include <stdio.h>
#include <time.h>

#include "core/coach/coach-loader.h"
#include "model/coach/teaching/experiments.h"
#include "model/coach/teaching/sentences.h"

#define DEFAULT_FIRST_SEED 8000000
#define DEFAULT_GAME_COUNT 100

/* The games of the two strongest players are ten times as long. */
#define STRONG_GAME_DIVISOR 5

#define TIMED_MOVE_COUNT 4000

static double
get_cpu_time_ms (void)
{
  return 1000.0 * clock () / CLOCKS_PER_SEC;
}

static TcExperiment
scale_for_player (TcExperiment experiment, TcPlayerKind kind)
{
  if (kind >= TC_PLAYER_EXPERT)
    experiment.game_count = MAX (experiment.game_count / STRONG_GAME_DIVISOR, 1);
  return experiment;
}

static void
print_reviews (const TcExperiment *base)
{
  TcReviewStatistics results[TC_N_PLAYER_KINDS];

  puts ("\nPlayer     Score  Moves  Median accuracy  Marks per game  Key moments with a reason");
  for (TcPlayerKind kind = 0; kind < TC_N_PLAYER_KINDS; kind++)
    {
      const TcExperiment experiment = scale_for_player (*base, kind);
      const TcReviewStatistics *result = &results[kind];

      results[kind] = tc_experiment_review_games (&experiment, kind, TC_BIAS_NONE);
      printf ("%-8s %7.0f %6.0f %16.3f %15.1f  %u of %u\n", tc_player_kind_to_string (kind),
              result->mean_score, result->mean_move_count, result->median_accuracy,
              (double) result->mark_count / experiment.game_count, result->explained_count,
              result->key_moment_count);
    }

  puts ("\nMarks on which a reason is for:against the advised move, by player and in all");
  for (TcReasonKind reason = TC_REASON_WIN; reason < TC_REASON_CORNER_RULE; reason++)
    {
      guint for_count = 0, against_count = 0;

      printf ("%-14s", tc_reason_kind_to_string (reason));
      for (TcPlayerKind kind = 0; kind < TC_PLAYER_COACH; kind++)
        {
          printf (" %5u:%-5u", results[kind].for_counts[reason],
                  results[kind].against_counts[reason]);
          for_count += results[kind].for_counts[reason];
          against_count += results[kind].against_counts[reason];
        }
      printf (" | %u:%u\n", for_count, against_count);
    }
}

static void
print_corner_players (const TcExperiment *experiment)
{
  puts ("\nPlayer   Retry from turning point  from losing move    Score  Guarded  Moves held");
  for (TcPlayerKind kind = TC_PLAYER_CORNER; kind <= TC_PLAYER_PLANNER; kind++)
    {
      const TcRetryStatistics retry = tc_experiment_retry_games (experiment, kind);
      const TcGuardStatistics guard = tc_experiment_guard_games (experiment, kind);

      printf ("%-8s %24.0f %17.0f %8.0f %8.0f %10.1f%%\n", tc_player_kind_to_string (kind),
              retry.from_turning_point, retry.from_losing_move,
              tc_experiment_compute_mean_score (experiment, kind, TC_BIAS_NONE), guard.mean_score,
              100 * guard.held_fraction);
    }
}

static void
print_habits (const TcExperiment *base, TcPlayerKind kind)
{
  const TcExperiment experiment = scale_for_player (*base, kind);

  printf ("\nHabit added to the %s, who scores %.0f: score, games told each habit first\n",
          tc_player_kind_to_string (kind),
          tc_experiment_compute_mean_score (&experiment, kind, TC_BIAS_NONE));
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    {
      const TcReviewStatistics result =
          tc_experiment_review_games (&experiment, kind, tc_habit_get_bias (habit));

      printf ("%-15s %7.0f ", tc_habit_to_string (habit), result.mean_score);
      for (TcHabit told = 0; told < TC_N_HABITS; told++)
        printf (told == habit ? " [%3u]" : "  %3u ", result.first_habit_counts[told]);
      printf (" of %u\n", experiment.game_count);
    }
}

static double
time_hint (TcCoach *coach, const TcBoard *board)
{
  const double start = get_cpu_time_ms ();
  const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, TC_COACH_NORMAL);
  const TcAdvice advice = tc_advice_compute (board, &evaluation);

  g_free (tc_advice_describe (&advice));
  return get_cpu_time_ms () - start;
}

/* Times as many games as make up TIMED_MOVE_COUNT moves. */
static void
print_times (const TcExperiment *experiment, TcPlayerKind kind)
{
  double review_ms = 0, slowest_hint_ms = 0;
  guint64 seed = experiment->first_seed;

  for (guint remaining_count = TIMED_MOVE_COUNT; remaining_count > 0; seed++)
    {
      g_autoptr (TcGame) game = tc_player_play_game (kind, TC_BIAS_NONE, experiment->coach,
                                                     experiment->size, seed, remaining_count);
      const double start = get_cpu_time_ms ();

      tc_review_free (tc_review_new (experiment->coach, game, NULL, NULL));
      review_ms += get_cpu_time_ms () - start;
      remaining_count -= tc_game_get_cursor (game);
      for (guint i = 0; i < tc_game_get_move_count (game); i++)
        {
          double hint_ms;

          tc_game_seek (game, i);
          hint_ms = time_hint (experiment->coach, tc_game_get_board (game));
          slowest_hint_ms = MAX (slowest_hint_ms, hint_ms);
        }
    }
  printf (" %7.0f %6.1f", review_ms, slowest_hint_ms);
}

static void
print_sizes (const TcExperiment *base)
{
  static const TcSize sizes[] = { { 2, 2 }, { 3, 3 }, { 4, 3 }, { 4, 4 },
                                  { 5, 5 }, { 6, 6 }, { 9, 9 } };

  puts ("\nSize  Median accuracy (games rated of 9): random, corner;  CPU ms for a review of 4,000"
        " moves and the slowest hint: random, corner, expert");
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      const TcExperiment experiment = { base->coach, sizes[i], base->first_seed, 9,
                                        TIMED_MOVE_COUNT };
      const TcReviewStatistics random =
          tc_experiment_review_games (&experiment, TC_PLAYER_RANDOM, TC_BIAS_NONE);
      const TcReviewStatistics corner =
          tc_experiment_review_games (&experiment, TC_PLAYER_CORNER, TC_BIAS_NONE);

      printf ("%ux%u  %6.3f (%u) %6.3f (%u) ", sizes[i].columns, sizes[i].rows,
              random.median_accuracy, random.rated_count, corner.median_accuracy,
              corner.rated_count);
      print_times (&experiment, TC_PLAYER_RANDOM);
      print_times (&experiment, TC_PLAYER_CORNER);
      print_times (&experiment, TC_PLAYER_EXPERT);
      puts ("");
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TcCoach) coach = tc_coach_load (&error);
  const TcExperiment experiment = {
    .coach = coach,
    .size = { 4, 4 },
    .first_seed = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : DEFAULT_FIRST_SEED,
    .game_count = argc > 2 ? MAX (g_ascii_strtoull (argv[2], NULL, 10), 1) : DEFAULT_GAME_COUNT,
    .max_moves = TC_GAME_MAX_MOVES,
  };

  g_assert_no_error (error);
  setvbuf (stdout, NULL, _IOLBF, 0);
  print_reviews (&experiment);
  print_corner_players (&experiment);
  print_habits (&experiment, TC_PLAYER_PLANNER);
  print_habits (&experiment, TC_PLAYER_EXPERT);
  print_sizes (&experiment);
  return 0;
}
