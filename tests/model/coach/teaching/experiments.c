#include "experiments.h"

#include <math.h>

#define RETRIES_PER_GAME 4

static TcGame *
play_game (const TcExperiment *self, TcPlayerKind kind, TcPlayerBias bias, guint index)
{
  return tc_player_play_game (kind, bias, self->coach, self->size, self->first_seed + index,
                              self->max_moves);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
count_reasons (TcReviewStatistics *statistics, const TcReview *review, TcGame *game)
{
  for (guint i = 0; i < review->n_moves; i++)
    {
      const TcDirection advised = review->moves[i].advised;
      const TcDirection played = tc_game_get_move (game, i).direction;
      const TcBoard *board = tc_game_get_board (game);

      if (review->moves[i].verdict == TC_VERDICT_FINE)
        continue;

      tc_game_seek (game, i);
      statistics->mark_count++;
      for (TcReasonKind kind = TC_REASON_WIN; kind < TC_REASON_CORNER_RULE; kind++)
        {
          statistics->for_counts[kind] +=
              tc_reason_check (kind, board, advised, played).kind == kind;
          statistics->against_counts[kind] +=
              tc_reason_check (kind, board, played, advised).kind == kind;
        }
    }

  statistics->key_moment_count += review->key_moment_count;
  for (guint i = 0; i < review->key_moment_count; i++)
    statistics->explained_count += review->key_moments[i].advice.reason.kind != TC_REASON_NONE;
}

TcReviewStatistics
tc_experiment_review_games (const TcExperiment *self, TcPlayerKind kind, TcPlayerBias bias)
{
  g_autoptr (GArray) accuracies = g_array_new (FALSE, FALSE, sizeof (double));
  TcReviewStatistics statistics = { 0 };

  for (guint i = 0; i < self->game_count; i++)
    {
      g_autoptr (TcGame) game = play_game (self, kind, bias, i);
      g_autoptr (TcReview) review = tc_review_new (self->coach, game, NULL, NULL);

      statistics.mean_score += (double) tc_game_get_score (game) / self->game_count;
      statistics.mean_move_count += (double) review->n_moves / self->game_count;
      if (review->has_accuracy)
        g_array_append_val (accuracies, review->accuracy);
      if (review->habit_count > 0)
        statistics.first_habit_counts[review->habits[0].habit]++;
      count_reasons (&statistics, review, game);
    }

  g_array_sort (accuracies, compare_doubles);
  statistics.rated_count = accuracies->len;
  statistics.median_accuracy =
      accuracies->len > 0 ? g_array_index (accuracies, double, accuracies->len / 2) : NAN;
  return statistics;
}

static double
compute_retry_length (const TcExperiment *self, TcPlayerKind kind, const TcGame *game, guint index)
{
  const TcPosition start = tc_game_compute_position (game, index);
  guint sum = 0;

  for (guint i = 1; i <= RETRIES_PER_GAME; i++)
    {
      const guint64 seed = tc_game_get_info (game)->seed + ((guint64) i << 32);
      g_autoptr (TcGame) retry = tc_game_new_from_position (&start, seed);
      TcPlayer player = tc_player_create (kind, TC_BIAS_NONE, self->coach, seed);

      tc_player_continue_game (&player, retry, self->max_moves);
      sum += tc_game_get_cursor (retry);
    }
  return (double) sum / RETRIES_PER_GAME;
}

TcRetryStatistics
tc_experiment_retry_games (const TcExperiment *self, TcPlayerKind kind)
{
  TcRetryStatistics statistics = { 0 };

  for (guint i = 0; i < self->game_count; i++)
    {
      g_autoptr (TcGame) game = play_game (self, kind, TC_BIAS_NONE, i);
      g_autoptr (TcReview) review = tc_review_new (self->coach, game, NULL, NULL);

      g_assert_true (tc_game_is_over (game));
      statistics.from_turning_point +=
          compute_retry_length (self, kind, game, review->turning_point) / self->game_count;
      statistics.from_losing_move +=
          compute_retry_length (self, kind, game, review->losing_move) / self->game_count;
    }
  return statistics;
}

TcGuardStatistics
tc_experiment_guard_games (const TcExperiment *self, TcPlayerKind kind)
{
  double total_score = 0, move_count = 0, held_count = 0;

  for (guint64 seed = self->first_seed; seed < self->first_seed + self->game_count; seed++)
    {
      g_autoptr (TcGame) game = tc_game_new (self->size, seed);
      TcPlayer player = tc_player_create (kind, TC_BIAS_NONE, self->coach, seed);
      const TcBoard *board = tc_game_get_board (game);

      while (tc_game_get_cursor (game) < self->max_moves && !tc_game_is_over (game))
        {
          const TcMoveEvaluation evaluation =
              tc_coach_evaluate_board (self->coach, board, TC_COACH_NORMAL);
          TcDirection direction = tc_player_choose_move (&player, board, 0);
          guint held_mask = 0;

          while (tc_guard_holds_move (board, &evaluation, direction))
            {
              held_mask |= 1U << direction;
              direction = tc_player_choose_move (&player, board, held_mask);
            }
          held_count += held_mask != 0;
          tc_game_play (game, direction, NULL);
        }
      total_score += tc_game_get_score (game);
      move_count += tc_game_get_cursor (game);
    }
  return (TcGuardStatistics){ total_score / self->game_count, held_count / move_count };
}

double
tc_experiment_compute_mean_score (const TcExperiment *self, TcPlayerKind kind, TcPlayerBias bias)
{
  double sum = 0;

  for (guint i = 0; i < self->game_count; i++)
    {
      g_autoptr (TcGame) game = play_game (self, kind, bias, i);

      sum += tc_game_get_score (game);
    }
  return sum / self->game_count;
}

TcPlayerBias
tc_habit_get_bias (TcHabit habit)
{
  static const TcPlayerBias biases[TC_N_HABITS] = {
    [TC_HABIT_LEAVES_CORNER] = TC_BIAS_LEAVES_CORNER,
    [TC_HABIT_NO_CORNER] = TC_BIAS_NO_CORNER,
    [TC_HABIT_TWO_DIRECTIONS] = TC_BIAS_TWO_DIRECTIONS,
    [TC_HABIT_GREEDY_MERGES] = TC_BIAS_GREEDY,
    [TC_HABIT_MISSED_MERGES] = TC_BIAS_AVOIDS_MERGES,
    [TC_HABIT_TRAPPED_TILES] = TC_BIAS_TRAPS_TILES,
  };

  return biases[habit];
}
