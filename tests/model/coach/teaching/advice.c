#include "model/coach/teaching/advice.h"

#include "../shipped.h"
#include "model/coach/teaching/afterstate.h"
#include "model/coach/teaching/sentences.h"
#include "players.h"
#include "support/support.h"

enum
{
  LEFT = TC_DIRECTION_LEFT,
  RIGHT = TC_DIRECTION_RIGHT,
  UP = TC_DIRECTION_UP,
  DOWN = TC_DIRECTION_DOWN,
};

/* An evaluation with the given shares, in the order Left, Right, Up, Down, and a health of 0.9. */
static TcMoveEvaluation
create_evaluation (const double shares[TC_N_DIRECTIONS])
{
  TcMoveEvaluation evaluation = { .health = 0.9 };

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      evaluation.share[direction] = shares[direction];
      evaluation.legal[direction] = shares[direction] > 0;
      evaluation.can_move |= evaluation.legal[direction];
      if (shares[direction] == 1)
        evaluation.best = direction;
    }
  return evaluation;
}

static void
test_reason_sentences (void)
{
  static const struct
  {
    const char *board;
    int better, worse;
    const char *expected;
  } cases[] = {
    { "4,2,0,0/8,0,0,0/4,16,2,0/1024,1024,4,0", LEFT, DOWN, "Left makes 2048 and wins." },
    { "0,0,0,0/0,0,0,0/4,8,16,0/256,64,32,16", RIGHT, LEFT, NULL },
    { "0,0,0,0/0,0,0,0/2,0,16,0/256,64,32,16", RIGHT, LEFT,
      "Right leaves two 16 tiles lined up to merge." },
    { "0,0,0,0/0,0,0,0/0,64,0,0/256,128,16,4", LEFT, RIGHT,
      "Right leaves the 64 cut off from your largest tile." },
    { "0,0,0,0/0,0,0,0/0,32,8,0/256,128,64,2", LEFT, RIGHT,
      "Right leaves the 2 trapped among larger tiles." },
    { "2,8,4,2/2,4,16,4/128,8,64,2/4,256,8,16", DOWN, UP,
      "After Up, the risk of losing within five moves is 90%." },
    { "16,4,4,4/32,8,8,2/64,32,4,0/256,16,0,0", DOWN, LEFT,
      "After Left, the risk that the 256 is forced out of its corner is 18%." },
    { "8,16/32,0", RIGHT, DOWN, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TcBoard board = tc_test_parse_board (cases[i].board);
      const TcReason reason = tc_reason_find (&board, cases[i].better, cases[i].worse);
      g_autofree char *sentence = tc_reason_describe (&reason);

      g_assert_cmpstr (sentence, ==, cases[i].expected);
    }
}

/* The definition, with none of the implementation's pruning. */
static double
compute_reference_risk (const TcBoard *slid, guint spawn_count)
{
  double sum = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (slid->size) && spawn_count > 0; cell++)
    for (guint rank = 1; rank <= 2 && slid->cells[cell] == 0; rank++)
      {
        double lowest = 1;

        for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
          {
            TcBoard board = *slid;
            TcSlide slide;

            board.cells[cell] = rank;
            if (tc_board_slide (&board, direction, &slide))
              {
                const double risk = compute_reference_risk (&board, spawn_count - 1);

                lowest = MIN (lowest, risk);
              }
          }
        sum += (rank == 1 ? 0.9 : 0.1) * lowest;
      }
  return sum / tc_board_count_empty (slid);
}

static void
test_loss_risk (void)
{
  guint uncertain_count = 0;

  for (guint seed = 1; seed <= 12; seed++)
    {
      g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 3, 2 }, seed, G_MAXUINT);
      const guint index = tc_game_get_cursor (game) - 1 - seed % 3;
      const TcPosition position = tc_game_compute_position (game, index);
      TcAfterstate after;
      double risk;

      tc_afterstate_init (&after, &position.board, tc_game_get_move (game, index).direction);
      risk = tc_afterstate_compute_loss_risk (&after);
      g_assert_cmpfloat_with_epsilon (risk, compute_reference_risk (&after.board, TC_RISK_HORIZON),
                                      1e-9);
      uncertain_count += risk > 0 && risk < 1;
    }
  g_assert_cmpuint (uncertain_count, >, 3);
}

static void
test_eviction_risk (void)
{
  const TcBoard board = tc_test_parse_board ("0,0,0,0/0,0,0,0/0,4,8,16/256,64,32,8");
  TcAfterstate after;

  /* After Left, only a new 2 or 4 in the third row's last cell leaves Up as the only move. */
  tc_afterstate_init (&after, &board, TC_DIRECTION_LEFT);
  g_assert_cmpfloat_with_epsilon (tc_afterstate_compute_eviction_risk (&after, 12), 1.0 / 9, 1e-9);
}

/* Checks the claim of @reason against the board after the move that it describes. */
static void
assert_reason_is_true (const TcReason *reason, const TcBoard *board)
{
  const guint columns = board->size.columns;
  const guint first = reason->movements[0].to;
  const guint last = reason->movements[MAX (reason->movement_count, 1) - 1].to;
  TcBoard slid = *board, next;
  TcSlide slide;

  g_assert_true (tc_board_slide (&slid, reason->direction, &slide));
  next = slid;
  for (guint i = 0; i < reason->movement_count; i++)
    g_assert_cmpuint (board->cells[reason->movements[i].from], ==, reason->movements[i].rank);

  if (reason->kind != TC_REASON_LOSS_RISK)
    g_assert_true (slid.cells[first] == reason->rank && slid.cells[last] == reason->rank);

  if (reason->kind == TC_REASON_ALIGNED_PAIR)
    {
      g_assert_cmpuint (first, !=, last);
      tc_board_slide (
          &next, first / columns == last / columns ? TC_DIRECTION_LEFT : TC_DIRECTION_UP, &slide);
      g_assert_cmpuint (slide.points, >=, tc_rank_get_value (reason->rank + 1));
    }
  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    if (reason->kind == TC_REASON_TRAPPED_TILE
        && ABS ((int) (cell / columns - first / columns))
                   + ABS ((int) (cell % columns - first % columns))
               == 1)
      g_assert_cmpuint (slid.cells[cell], >, reason->rank);
}

static void
test_reasons_are_true (void)
{
  static const TcSize sizes[] = { { 4, 4 }, { 3, 3 }, { 5, 3 }, { 2, 4 } };
  guint counts[TC_N_REASON_KINDS] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (TcGame) game =
          tc_player_play_game (TC_PLAYER_PLANNER, TC_BIAS_NONE, NULL, sizes[i], 1, 400);

      for (guint cursor = 0; cursor < tc_game_get_move_count (game); cursor++)
        for (TcDirection worse = 0; worse < TC_N_DIRECTIONS; worse++)
          {
            const TcBoard board = tc_game_compute_position (game, cursor).board;
            const TcDirection better = tc_game_get_move (game, cursor).direction;
            const TcReason reason = tc_reason_find (&board, better, worse);

            counts[reason.kind]++;
            if (reason.kind == TC_REASON_NONE)
              continue;
            g_assert_cmpint (reason.direction, ==, tc_reason_is_warning (&reason) ? worse : better);
            assert_reason_is_true (&reason, &board);
          }
    }
  for (TcReasonKind kind = TC_REASON_LOSS_RISK; kind < TC_REASON_CORNER_RULE; kind++)
    g_assert_cmpuint (counts[kind], >, 0);
}

static void
test_advice_sentences (void)
{
  static const char anchored[] = "0,0,0,0/0,0,0,0/0,2,0,0/64,8,4,0";
  static const struct
  {
    const char *board;
    double shares[TC_N_DIRECTIONS];
    int direction;
    const char *expected;
  } cases[] = {
    { anchored, { 0.95, 1, 0.5, 0 }, LEFT, "Play Left. Right pulls the 64 out of its corner." },
    { anchored, { 0.85, 1, 0.99, 0 }, RIGHT, "Right and Up are about equal." },
    { anchored,
      { 0.85, 1, 0.5, 0 },
      RIGHT,
      "Play Right, even though it leaves the corner. "
      "Up leaves the 8 cut off from your largest tile." },
    { "0,0,0,0/0,2,0,0/0,0,0,0/0,0,4,0",
      { 0.99, 1, 0.99, 0.99 },
      RIGHT,
      "The moves are about equal." },
    { "0,0,0,0/0,2,0,0/0,0,0,0/0,0,4,0",
      { 0.5, 1, 0.99, 0.5 },
      RIGHT,
      "Right and Up are about equal." },
    { "0,0/2,4", { 0, 0, 1, 0 }, UP, "Up is the only move." },
    { "2,4/4,2", { 0 }, LEFT, "No move is left." },
    { "4,2,0,0/8,0,0,0/4,16,2,0/1024,1024,4,0",
      { 0.3, 0.31, 0.9, 1 },
      LEFT,
      "Left makes 2048 and wins." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TcBoard board = tc_test_parse_board (cases[i].board);
      const TcMoveEvaluation evaluation = create_evaluation (cases[i].shares);
      const TcAdvice advice = tc_advice_compute (&board, &evaluation);
      g_autofree char *sentence = tc_advice_describe (&advice);

      g_assert_cmpint (advice.direction, ==, cases[i].direction);
      g_assert_cmpstr (sentence, ==, cases[i].expected);
    }
}

static void
test_takes_the_win (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  TcRandom random = tc_random_new (1, 0);

  for (guint i = 0; i < 40; i++)
    {
      TcBoard board = { .size = { 4, 4 } };
      const guint first = tc_random_next_below (&random, 12);
      TcMoveEvaluation evaluation;
      TcDirection advised;
      TcSlide slide;

      for (guint cell = 0; cell < 16; cell++)
        board.cells[cell] = tc_random_next_below (&random, 6);
      board.cells[first] = board.cells[first + 4] = 10;
      evaluation = tc_coach_evaluate_board (coach, &board, TC_COACH_NORMAL);
      advised = tc_advice_choose_direction (&board, &evaluation);
      g_assert_false (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_UP));
      g_assert_false (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_DOWN));
      tc_board_slide (&board, advised, &slide);
      g_assert_cmpuint (tc_board_get_top_rank (&board), ==, 11);
    }
}

static void
test_guard (void)
{
  const TcBoard board = tc_test_parse_board ("0,0,0,0/0,0,0,0/0,2,0,0/64,8,4,0");
  TcMoveEvaluation evaluation = create_evaluation ((const double[]){ 1, 0.9, 0.8, 0 });

  g_assert_false (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_LEFT));
  g_assert_false (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_RIGHT));
  g_assert_true (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_UP));
  g_assert_false (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_DOWN));

  /* A game that is lost anyway has nothing to guard. */
  evaluation.health = 0.02;
  g_assert_false (tc_guard_holds_move (&board, &evaluation, TC_DIRECTION_UP));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/reason/sentences", test_reason_sentences);
  g_test_add_func ("/reason/loss-risk", test_loss_risk);
  g_test_add_func ("/reason/eviction-risk", test_eviction_risk);
  g_test_add_func ("/reason/is-true", test_reasons_are_true);
  g_test_add_func ("/advice/sentences", test_advice_sentences);
  g_test_add_func ("/advice/takes-the-win", test_takes_the_win);
  g_test_add_func ("/guard/threshold", test_guard);
  return g_test_run ();
}
