#include "model/coach/teaching/progress.h"

#include "../shipped.h"
#include "model/coach/teaching/retry.h"
#include "players.h"
#include "support/support.h"

static void
test_cured_habit_fades (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  TcGameRating ratings[10];
  g_autofree char *sentence = NULL;
  TcProgress progress;

  for (guint i = 0; i < G_N_ELEMENTS (ratings); i++)
    {
      g_autoptr (TcGame) game =
          tc_player_play_game (TC_PLAYER_PLANNER, i < 5 ? TC_BIAS_TRAPS_TILES : TC_BIAS_NONE, coach,
                               (TcSize){ 4, 4 }, i, 500);
      g_autoptr (TcReview) review = tc_review_new (coach, game, NULL, NULL);

      ratings[i] = tc_game_rating_create (review);
    }

  progress = tc_progress_compute (ratings, G_N_ELEMENTS (ratings));
  g_assert_cmpint (progress.accuracy_change.trend, ==, TC_TREND_RISING);
  g_assert_cmpint (progress.habit, ==, TC_HABIT_TRAPPED_TILES);
  sentence = tc_progress_describe_habit (&progress);
  tc_assert_contains (sentence, "Fading");
}

static void
test_trends (void)
{
  static const struct
  {
    guint count;
    TcTrend expected;
    double accuracies[6];
  } cases[] = {
    { 0, TC_TREND_UNKNOWN, { 0 } },
    { 3, TC_TREND_UNKNOWN, { 0.1, 0.5, 0.9 } },
    { 4, TC_TREND_STEADY, { 0.5, 0.5, 0.5, 0.5 } },
    { 6, TC_TREND_STEADY, { 0.2, 0.8, 0.5, 0.9, 0.3, 0.5 } },
    { 5, TC_TREND_FALLING, { 0.8, 0.7, 0.5, 0.4, 0.5 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TcGameRating ratings[6];
      TcProgress progress;

      for (guint game = 0; game < G_N_ELEMENTS (ratings); game++)
        ratings[game] = (TcGameRating){ TRUE, cases[i].accuracies[game] };
      progress = tc_progress_compute (ratings, cases[i].count);
      g_assert_cmpint (progress.accuracy_change.trend, ==, cases[i].expected);
      g_assert_false (progress.has_habit);
    }
}

static void
test_uses_latest_rated_games (void)
{
  TcGameRating ratings[100];
  TcProgress progress;

  for (guint i = 0; i < G_N_ELEMENTS (ratings); i++)
    ratings[i] = (TcGameRating){ i % 2 == 0, i / 100.0 };
  progress = tc_progress_compute (ratings, G_N_ELEMENTS (ratings));
  g_assert_cmpuint (progress.game_count, ==, TC_PROGRESS_MAX_GAMES);
  g_assert_cmpfloat (progress.accuracies[0], ==, 0.6);
  g_assert_cmpfloat (progress.accuracies[TC_PROGRESS_MAX_GAMES - 1], ==, 0.98);
}

static void
test_text (void)
{
  static const char *const valid[] = { "none", "0.7500 0.0000 0.0000 0.0000 0.1250 0.0000 1.5000" };
  static const char *const invalid[] = { "", "0.5", "nan 0 0 0 0 0 0", "2 0 0 0 0 0 0",
                                         "1 0 0 x 0 0 0" };
  TcGameRating rating;

  for (gsize i = 0; i < G_N_ELEMENTS (valid); i++)
    {
      g_autofree char *text = NULL;

      g_assert_true (tc_game_rating_parse (&rating, valid[i]));
      text = tc_game_rating_to_string (&rating);
      g_assert_cmpstr (text, ==, valid[i]);
    }
  g_assert_cmpfloat (rating.habit_costs[TC_HABIT_GREEDY_MERGES], ==, 0.125);
  for (gsize i = 0; i < G_N_ELEMENTS (invalid); i++)
    g_assert_false (tc_game_rating_parse (&rating, invalid[i]));
}

static void
assert_retry_sentence (const TcRetry *retry, const TcGame *practice, const char *expected)
{
  g_autofree char *sentence = tc_retry_describe (retry, practice);

  g_assert_true (g_pattern_match_simple (expected, sentence));
}

static void
test_retry (void)
{
  g_autoptr (TcGame) original = tc_test_create_random_game ((TcSize){ 4, 4 }, 1, G_MAXUINT);
  const guint end = tc_game_get_cursor (original);
  const TcRetry created = tc_retry_create (original, 10);
  g_autofree char *text = tc_retry_to_string (&created);
  g_autoptr (TcGame) practice = tc_retry_create_game (&created, original);
  TcPlayer player = tc_player_create (TC_PLAYER_PLANNER, TC_BIAS_NONE, NULL, 1);
  TcRetry retry;

  g_assert_false (tc_retry_parse (&retry, "5 4 100"));
  g_assert_true (tc_retry_parse (&retry, text));
  g_assert_cmpuint (tc_game_get_move_count (practice), ==, 10);
  assert_retry_sentence (&retry, original, "This try lasted * Its score is about the same.");

  tc_player_continue_game (&player, practice, end);
  assert_retry_sentence (&retry, practice, "Trying again from move 11. *");
  tc_player_continue_game (&player, practice, end + 1);
  assert_retry_sentence (&retry, practice, "You have outlasted *");
  tc_player_continue_game (&player, practice, G_MAXUINT);
  assert_retry_sentence (&retry, practice, "This try lasted * Its score is *% higher.");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/progress/cured-habit", test_cured_habit_fades);
  g_test_add_func ("/progress/trends", test_trends);
  g_test_add_func ("/progress/latest-games", test_uses_latest_rated_games);
  g_test_add_func ("/progress/text", test_text);
  g_test_add_func ("/progress/retry", test_retry);
  return g_test_run ();
}
