#include "model/coach/review.h"

#include "model/coach/autoplay.h"
#include "shipped.h"
#include "support/support.h"

#define N_GAMES 5

/* The moves of a strong game that are kept before a planted ending. */
#define LEAD_UP 20

/* A position was sound if the strong game went on this long after it. */
#define SEQUEL 100

static TcGame *
play_strong_game (TcCoach *coach, TcSize size, guint64 seed, guint max_moves)
{
  TcGame *game = tc_game_new (size, seed);

  tc_coach_play_game (coach, game, TC_COACH_FAST, max_moves);
  return game;
}

/* Finds a tile of this rank that ends the game after the slide. It asks only the rules. */
static gboolean
find_fatal_tile (const TcGame *game, guint cursor, TcMove *move)
{
  const TcPosition before = tc_game_compute_position (game, cursor);

  for (move->spawn.cell = 0; move->spawn.cell < tc_size_get_cell_count (before.board.size);
       move->spawn.cell++)
    {
      TcPosition after = before;
      TcSlide slide;

      if (tc_position_apply (&after, *move, &slide) == TC_MOVE_OK
          && !tc_board_can_move (&after.board))
        return TRUE;
    }
  return FALSE;
}

static TcReview *
review_ending (TcCoach *coach, const TcGame *game, guint cursor, TcMove ending)
{
  const TcPosition start = tc_game_compute_position (game, cursor - LEAD_UP);
  g_autoptr (TcGame) excerpt = tc_game_new_from_position (&start, 0);

  for (guint i = cursor - LEAD_UP; i < cursor; i++)
    tc_game_append (excerpt, tc_game_get_move (game, i));
  tc_game_append (excerpt, ending);
  g_assert_true (tc_game_is_over (excerpt));
  return tc_review_new (coach, excerpt, NULL, NULL);
}

/* Bad play is a slide that loses to any tile. Bad luck is the strong slide, losing only to a 4. */
static gboolean
find_ending (const TcGame *game, guint cursor, gboolean by_luck, TcMove *ending)
{
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcMove two = { direction, .spawn.rank = 1 };

      *ending = (TcMove){ direction, .spawn.rank = 2 };
      if ((direction == tc_game_get_move (game, cursor).direction) == by_luck
          && find_fatal_tile (game, cursor, ending)
          && find_fatal_tile (game, cursor, &two) != by_luck)
        return TRUE;
    }
  return FALSE;
}

static void
plant_endings (TcSize size, gboolean by_luck)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (guint seed = 0, n_planted = 0; n_planted < 5; seed++)
    {
      g_autoptr (TcGame) game = play_strong_game (coach, size, seed, 4000);
      TcMove ending;

      g_assert_cmpuint (seed, <, 100);
      for (guint cursor = LEAD_UP; cursor + SEQUEL < tc_game_get_cursor (game); cursor++)
        if (find_ending (game, cursor, by_luck, &ending))
          {
            g_autoptr (TcReview) review = review_ending (coach, game, cursor, ending);

            g_assert_cmpint (review->losing_move, ==, LEAD_UP);
            g_assert_cmpint (review->lost_by_luck, ==, by_luck);
            g_assert_cmpint (review->moves[LEAD_UP].unlucky, ==, by_luck);
            g_assert_cmpint (review->moves[LEAD_UP].verdict != TC_VERDICT_BLUNDER, ==, by_luck);
            n_planted++;
          }
    }
}

static void
test_bad_play (gconstpointer size)
{
  plant_endings (*(const TcSize *) size, FALSE);
}

static void
test_bad_luck (gconstpointer size)
{
  plant_endings (*(const TcSize *) size, TRUE);
}

/* These blunders are not fatal, and the game goes on around them. */
static void
test_planted_blunders (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = play_strong_game (coach, (TcSize){ 4, 4 }, 1, 1000);
  g_autoptr (GArray) planted = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (TcReview) review = NULL;

  while (planted->len < 3 && !tc_game_is_over (game))
    {
      const TcMoveEvaluation evaluation =
          tc_coach_evaluate_board (coach, tc_game_get_board (game), TC_COACH_DEEP);
      TcDirection played = evaluation.best;

      for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
        if (evaluation.health > 0.9 && evaluation.share[direction] > 0.4
            && evaluation.share[direction] < 0.6)
          played = direction;
      if (played != evaluation.best)
        g_array_append_val (planted, (guint){ tc_game_get_cursor (game) });
      tc_game_play (game, played, NULL);
    }

  review = tc_review_new (coach, game, NULL, NULL);
  g_assert_cmpuint (planted->len, >, 0);
  g_assert_cmpuint (review->n_verdicts[TC_VERDICT_BLUNDER], ==, planted->len);
  g_assert_cmpuint (review->n_verdicts[TC_VERDICT_MISTAKE], ==, 0);
  for (guint i = 0; i < planted->len; i++)
    {
      const guint index = g_array_index (planted, guint, i);

      g_assert_cmpint (review->moves[index].verdict, ==, TC_VERDICT_BLUNDER);
      g_assert_cmpint (review->moves[index].advised, !=, tc_game_get_move (game, index).direction);
    }
}

static void
test_accuracy (gconstpointer data)
{
  const TcSize size = *(const TcSize *) data;
  g_autoptr (TcCoach) coach = tc_test_coach ();
  double poor_accuracy = 0, good_accuracy = 0;
  guint lost_by_luck_count = 0;

  for (guint seed = 1; seed <= N_GAMES; seed++)
    {
      g_autoptr (TcGame) random = tc_test_create_random_game (size, seed, G_MAXUINT);
      g_autoptr (TcGame) strong = play_strong_game (coach, size, seed, 400);
      g_autoptr (TcReview) poor = tc_review_new (coach, random, NULL, NULL);
      g_autoptr (TcReview) good = tc_review_new (coach, strong, NULL, NULL);

      g_assert_cmpint (poor->turning_point, >=, 0);
      g_assert_cmpint (poor->turning_point, <=, poor->losing_move);
      g_assert_cmpint (good->losing_move >= 0, ==, tc_game_is_over (strong));
      g_assert_cmpint (good->turning_point >= 0, ==, tc_game_is_over (strong));
      poor_accuracy += poor->accuracy / N_GAMES;
      good_accuracy += good->accuracy / N_GAMES;
      lost_by_luck_count += poor->lost_by_luck;
    }

  g_assert_cmpfloat (good_accuracy, >, 0.9);
  g_assert_cmpfloat (poor_accuracy, <, 0.25);
  g_assert_cmpuint (2 * lost_by_luck_count, <, N_GAMES);
}

static void
test_no_move_mattered (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 9, 9 }, 1, 500);
  g_autoptr (TcReview) review = tc_review_new (coach, game, NULL, NULL);

  g_assert_false (review->has_accuracy);
  g_assert_cmpuint (review->key_moment_count, ==, 0);
  g_assert_cmpuint (review->habit_count, ==, 0);
}

static void
test_lost_at_start (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = tc_test_create_game ("2,4/4,2");
  g_autoptr (TcReview) review = tc_review_new (coach, game, NULL, NULL);

  g_assert_cmpint (review->turning_point, ==, -1);
  g_assert_false (review->has_accuracy);
}

static void
test_key_moments (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();

  for (guint seed = 1; seed <= N_GAMES; seed++)
    {
      g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 4, 4 }, seed, G_MAXUINT);
      g_autoptr (TcReview) review = tc_review_new (coach, game, NULL, NULL);

      g_assert_cmpuint (review->key_moment_count, >, 0);
      for (guint i = 0; i < review->key_moment_count; i++)
        {
          const TcMoment *moment = &review->key_moments[i];
          const TcPosition position = tc_game_compute_position (game, moment->index);

          g_assert_true (tc_board_equal (&moment->board, &position.board));
          g_assert_cmpint (moment->played, ==, tc_game_get_move (game, moment->index).direction);
          g_assert_cmpint (moment->played, !=, moment->advice.direction);
          g_assert_cmpint (review->moves[moment->index].verdict, !=, TC_VERDICT_FINE);
          if (i > 0)
            g_assert_cmpuint (moment->index, >, moment[-1].index + 1);
        }
    }
}

static void
test_stops_at_the_cursor (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 4, 4 }, 1, G_MAXUINT);

  for (guint cursor = 0; cursor < 3; cursor++)
    {
      g_autoptr (TcReview) review = NULL;

      tc_game_seek (game, cursor);
      review = tc_review_new (coach, game, NULL, NULL);
      g_assert_cmpuint (review->n_moves, ==, cursor);
      g_assert_cmpuint (review->n_verdicts[TC_VERDICT_FINE], ==, cursor);
      g_assert_false (review->has_accuracy);
      g_assert_cmpint (review->losing_move, ==, -1);
    }
}

static gboolean
cancel_halfway_cb (double fraction, gpointer data)
{
  double *last = data;

  g_assert_cmpfloat (*last, <, MIN (fraction, 0.5));
  *last = fraction;
  return fraction < 0.5;
}

static void
test_cancel (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = play_strong_game (coach, (TcSize){ 4, 4 }, 1, 400);
  double last = -1;

  g_assert_null (tc_review_new (coach, game, cancel_halfway_cb, &last));
  g_assert_cmpfloat_with_epsilon (last, 0.6, 0.1);
}

int
main (int argc, char **argv)
{
  static const TcSize small = { 3, 3 }, oblong = { 4, 3 }, classic = { 4, 4 };

  tc_test_init (&argc, &argv);
  g_test_add_data_func ("/review/bad-play/3x3", &small, test_bad_play);
  g_test_add_data_func ("/review/bad-play/4x3", &oblong, test_bad_play);
  g_test_add_data_func ("/review/bad-play/4x4", &classic, test_bad_play);
  g_test_add_data_func ("/review/bad-luck/3x3", &small, test_bad_luck);
  g_test_add_data_func ("/review/bad-luck/4x3", &oblong, test_bad_luck);
  g_test_add_func ("/review/planted-blunders", test_planted_blunders);
  g_test_add_data_func ("/review/accuracy/3x3", &small, test_accuracy);
  g_test_add_data_func ("/review/accuracy/4x3", &oblong, test_accuracy);
  g_test_add_data_func ("/review/accuracy/4x4", &classic, test_accuracy);
  g_test_add_func ("/review/accuracy/no-move-mattered", test_no_move_mattered);
  g_test_add_func ("/review/lost-at-start", test_lost_at_start);
  g_test_add_func ("/review/key-moments", test_key_moments);
  g_test_add_func ("/review/cursor", test_stops_at_the_cursor);
  g_test_add_func ("/review/cancel", test_cancel);
  return g_test_run ();
}
