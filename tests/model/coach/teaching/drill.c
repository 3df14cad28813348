#include "../shipped.h"
#include "model/coach/teaching/drill-schedule.h"
#include "model/coach/teaching/drill-session.h"
#include "support/support.h"

#define TODAY 740000
#define BOTTOM_LEFT 12

/* If this fails after the engine changed, regenerate the course: see docs/coaching.md. */
static void
test_course_agrees_with_deep_level (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  guint topic_counts[TC_N_DRILL_TOPICS] = { 0 };

  for (guint i = 0; i < tc_course_get_drill_count (); i++)
    {
      const TcDrill drill = tc_course_get_drill (i);
      const gboolean is_choice = drill.topic <= TC_DRILL_BUILD_CHAIN;
      g_autoptr (TcGame) game = tc_drill_create_game (&drill);
      const TcBoard *board = tc_game_get_board (game);

      topic_counts[drill.topic]++;
      for (guint move = 0; move < drill.move_count; move++)
        {
          const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, TC_COACH_DEEP);
          const TcAdvice advice = tc_advice_compute (board, &evaluation);

          g_test_message ("Drill %u, move %u", i, move);
          for (TcDirection direction = 0; direction < TC_N_DIRECTIONS && is_choice; direction++)
            g_assert_cmpint (tc_drill_accepts_move (&drill, move, direction), ==,
                             advice.acceptable[direction]);
          g_assert_cmpint (
              tc_advice_classify_move (&evaluation, evaluation.best, drill.answers[move]), ==,
              TC_VERDICT_FINE);
          g_assert_true (tc_game_play (game, drill.answers[move], NULL));
        }
      g_assert_cmpuint (board->cells[BOTTOM_LEFT], >=,
                        tc_board_get_top_rank (&drill.board)
                            + (drill.topic == TC_DRILL_FINISH_MERGE));
    }
  for (TcDrillTopic topic = 0; topic < TC_N_COURSE_TOPICS; topic++)
    g_assert_cmpuint (topic_counts[topic], >=, 5);
}

static void
test_drill_from_moment (void)
{
  g_autoptr (TcCoach) coach = tc_test_coach ();
  g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 4, 4 }, 2, G_MAXUINT);
  g_autoptr (TcReview) review = tc_review_new (coach, game, NULL, NULL);
  guint drill_count = 0;

  for (guint i = 0; i < review->key_moment_count; i++)
    {
      TcMoment moment = review->key_moments[i];
      TcDrill drill;

      if (!tc_drill_init_from_moment (&drill, coach, &moment))
        continue;

      drill_count++;
      g_assert_false (tc_drill_accepts_move (&drill, 0, moment.played));
      moment.played = drill.answers[0];
      g_assert_false (tc_drill_init_from_moment (&drill, coach, &moment));
    }
  g_assert_cmpuint (drill_count, >, 0);
}

static void
test_text (void)
{
  static const char valid[] = "own-game 2,0/0,8 7 l rd";
  static const char *const invalid[] = {
    "",
    "own-game 2,0/0,8 7 l",
    "own-game 2,0/0,8 7 l - extra",
    "unknown 2,0/0,8 7 l -",
    "own-game 3,0/0,8 7 l -",
    "own-game 2,0/0,8 -1 l -",
    "own-game 2,0/0,8 7 x -",
    "own-game 2,0/0,8 7 lrlr -",
    "own-game 2,0/8,0 7 l -",
  };
  g_autofree char *text = NULL;
  TcDrill drill;

  g_assert_true (tc_drill_parse (&drill, valid));
  g_assert_true (tc_drill_accepts_move (&drill, 0, TC_DIRECTION_DOWN));
  g_assert_false (tc_drill_accepts_move (&drill, 0, TC_DIRECTION_UP));
  text = tc_drill_to_string (&drill);
  g_assert_cmpstr (text, ==, valid);

  for (gsize i = 0; i < G_N_ELEMENTS (invalid); i++)
    g_assert_false (tc_drill_parse (&drill, invalid[i]));
}

/* The index of @drill among the due drills, or -1. The records pass through their text first. */
static int
find_due_index (const TcDrillRecord *records, guint record_count, const TcDrill *drill, guint32 day)
{
  g_autoptr (GArray) parsed = g_array_new (FALSE, FALSE, sizeof (TcDrillRecord));
  g_autoptr (GArray) due = NULL;

  g_array_set_size (parsed, record_count);
  for (guint i = 0; i < record_count; i++)
    {
      g_autofree char *text = tc_drill_record_to_string (&records[i]);

      g_assert_true (tc_drill_record_parse (&g_array_index (parsed, TcDrillRecord, i), text));
    }
  due = tc_drill_schedule_list_due (parsed, day);
  for (guint i = 0; i < due->len; i++)
    if (tc_board_equal (&g_array_index (due, TcDrill, i).board, &drill->board))
      return i;
  return -1;
}

static void
test_missed_drill_comes_back (void)
{
  static const guint32 intervals[] = { 1, 3, 7 };
  TcDrillRecord solved = { tc_course_get_drill (0) }, missed = { tc_course_get_drill (9) };
  guint32 day = TODAY;

  g_assert_cmpint (find_due_index (NULL, 0, &missed.drill, day), ==, 9);
  tc_drill_record_add_attempt (&solved, TRUE, day);
  g_assert_cmpint (find_due_index (&solved, 1, &solved.drill, day + 100), ==, -1);

  tc_drill_record_add_attempt (&missed, FALSE, day);
  for (gsize i = 0; i < G_N_ELEMENTS (intervals); day += intervals[i++])
    {
      g_assert_cmpint (find_due_index (&missed, 1, &missed.drill, day), ==, 0);
      tc_drill_record_add_attempt (&missed, TRUE, day);
      tc_drill_record_add_attempt (&missed, TRUE, day);
      g_assert_cmpint (find_due_index (&missed, 1, &missed.drill, day + intervals[i] - 1), ==, -1);
      g_assert_cmpint (find_due_index (&missed, 1, &missed.drill, day - 365), ==, 0);
    }
  g_assert_cmpint (find_due_index (&missed, 1, &missed.drill, day), ==, 0);
  tc_drill_record_add_attempt (&missed, TRUE, day);
  g_assert_cmpint (find_due_index (&missed, 1, &missed.drill, day + 100), ==, -1);
}

static void
test_own_drills (void)
{
  static const char *const texts[] = {
    "new 0 0 20 own-game 0,2/0,2 0 l -",
    "new 0 0 30 own-game 0,4/0,2 0 l -",
    "missed 0 0 10 own-game 0,8/0,2 0 l -",
    "retired 0 0 40 own-game 0,16/0,2 0 l -",
  };
  g_autoptr (GArray) array = g_array_new (FALSE, FALSE, sizeof (TcDrillRecord));
  TcDrillRecord records[G_N_ELEMENTS (texts)];

  g_assert_false (tc_drill_record_parse (records, "lost 0 0 20 own-game 0,2/0,2 0 l -"));
  g_assert_false (tc_drill_record_parse (records, "new 0 x 20 own-game 0,2/0,2 0 l -"));
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_true (tc_drill_record_parse (&records[i], texts[i]));

  g_assert_cmpint (find_due_index (records, 4, &records[2].drill, TODAY), ==, 0);
  g_assert_cmpint (find_due_index (records, 4, &records[1].drill, TODAY), ==, 1);
  g_assert_cmpint (find_due_index (records, 4, &records[0].drill, TODAY), ==, 3);

  g_array_append_vals (array, records, 4);
  g_assert_cmpint (tc_drill_schedule_find_excess (array, 4), ==, -1);
  g_assert_cmpint (tc_drill_schedule_find_excess (array, 3), ==, 3);
  g_array_set_size (array, 3);
  g_assert_cmpint (tc_drill_schedule_find_excess (array, 2), ==, 0);
}

static void
test_session (void)
{
  g_autoptr (TcDrillSession) session = NULL;
  g_autofree char *result = NULL;
  TcDrill drills[2];
  TcAdvice advice;

  g_assert_true (tc_drill_parse (&drills[0], "own-game 0,0,0/0,0,0/32,2,0 0 u -"));
  g_assert_true (tc_drill_parse (&drills[1], "recover 0,0,0/0,32,0/0,0,0 0 ld -"));
  session = tc_drill_session_new (drills, 2);

  g_assert_cmpint (tc_drill_session_answer (session, TC_DIRECTION_LEFT, &advice), ==,
                   TC_ANSWER_IGNORED);
  g_assert_false (tc_drill_session_is_missed (session));
  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (tc_drill_session_answer (session, TC_DIRECTION_RIGHT, &advice), ==,
                     TC_ANSWER_WRONG);
  g_assert_cmpint (advice.direction, ==, TC_DIRECTION_UP);
  g_assert_cmpint (tc_drill_session_answer (session, TC_DIRECTION_UP, &advice), ==,
                   TC_ANSWER_COMPLETE);
  g_assert_cmpint (tc_drill_session_answer (session, TC_DIRECTION_DOWN, &advice), ==,
                   TC_ANSWER_IGNORED);

  g_assert_true (tc_drill_session_advance (session));
  g_assert_cmpint (tc_drill_session_answer (session, TC_DIRECTION_LEFT, &advice), ==,
                   TC_ANSWER_CORRECT);
  g_assert_cmpint (tc_drill_session_answer (session, TC_DIRECTION_DOWN, &advice), ==,
                   TC_ANSWER_COMPLETE);
  g_assert_false (tc_drill_session_is_missed (session));

  /* The missed drill is repeated once, however that goes. */
  g_assert_true (tc_drill_session_advance (session));
  g_assert_cmpint (tc_drill_session_reveal_answer (session).direction, ==, TC_DIRECTION_UP);
  g_assert_false (tc_drill_session_advance (session));
  result = tc_drill_session_describe_result (session);
  tc_assert_contains (result, "1 of 2");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/drill/course", test_course_agrees_with_deep_level);
  g_test_add_func ("/drill/from-moment", test_drill_from_moment);
  g_test_add_func ("/drill/text", test_text);
  g_test_add_func ("/drill-schedule/missed", test_missed_drill_comes_back);
  g_test_add_func ("/drill-schedule/own", test_own_drills);
  g_test_add_func ("/drill-session/answers", test_session);
  return g_test_run ();
}
