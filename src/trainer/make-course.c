/* Prints src/model/coach/teaching/course.inc. It samples boards from the games of a careless corner
 * player, and keeps those on which the deep level and the task agree on exactly one answer. */

#include <locale.h>
#include <stdlib.h>

#include "core/coach/coach-loader.h"
#include "model/coach/teaching/afterstate.h"
#include "model/coach/teaching/drill.h"

#define DRILLS_PER_TOPIC 6
#define MAX_GAME_COUNT 20000
#define SLIP_PROBABILITY 0.25

/* Twice what a mark needs, so that the answers outlast a retrained network. */
#define WRONG_MOVE_MAX_SHARE 0.94
#define MIN_HEALTH 0.7

/* A beginner's board has no tile of this rank or more apart from the others. */
#define UNTIDY_RANK 4

/* Every drill is mirrored so that the course teaches one corner. */
#define SIDE 4
#define BOTTOM_LEFT (SIDE * (SIDE - 1))

/* The top rank and the move count of each drill of a topic, easiest first. */
static const guint top_ranks[DRILLS_PER_TOPIC] = { 8, 8, 9, 9, 9, 10 };
static const guint recovery_lengths[DRILLS_PER_TOPIC] = { 1, 1, 2, 2, 2, 2 };
static const guint merge_lengths[DRILLS_PER_TOPIC] = { 2, 2, 3, 2, 3, 3 };

static TcBoard
mirror_board (const TcBoard *board, int corner)
{
  TcBoard mirrored = *board;

  /* With a side of 4, each axis is mirrored by inverting its two bits of the cell's index. */
  for (int cell = 0; cell < SIDE * SIDE; cell++)
    mirrored.cells[cell ^ corner ^ BOTTOM_LEFT] = board->cells[cell];
  return mirrored;
}

static gboolean
is_tidy (const TcBoard *board)
{
  const int cell = tc_board_find_detached_tile (board);

  return (cell == TC_NO_CELL || board->cells[cell] < UNTIDY_RANK)
         && tc_board_count_trapped_tiles (board) == 0;
}

static gboolean
is_clearly_worse (const TcMoveEvaluation *evaluation, TcDirection direction)
{
  return evaluation->share[direction] <= WRONG_MOVE_MAX_SHARE;
}

static gboolean
reason_fits_topic (TcDrillTopic topic, const TcBoard *board, TcDirection answer, TcDirection wrong)
{
  const TcReasonKind kind = tc_reason_find (board, answer, wrong).kind;

  return kind == (topic == TC_DRILL_KEEP_CORNER ? TC_REASON_FORCED_EXIT : TC_REASON_DETACHED_TILE);
}

/* One move. Each other move leaves the corner or is clearly worse, for a reason that can be shown;
 * and one that stays in the corner is wrong for the topic's reason. */
static gboolean
solve_choice (TcDrill *drill, TcCoach *coach)
{
  const TcBoard *board = &drill->board;
  const int anchor = tc_board_find_anchor (board);
  const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, TC_COACH_DEEP);
  gboolean teaches_topic = FALSE;

  drill->move_count = 1;
  drill->answers[0] = evaluation.best;
  if (evaluation.health < MIN_HEALTH)
    return FALSE;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcAfterstate after;
      gboolean keeps_anchor;

      if (!tc_afterstate_init (&after, board, direction))
        continue;

      keeps_anchor = tc_afterstate_keeps_anchor (&after, anchor);
      if (direction == evaluation.best)
        {
          if (!keeps_anchor)
            return FALSE;
          continue;
        }
      if (!keeps_anchor)
        continue;
      if (!is_clearly_worse (&evaluation, direction)
          || tc_reason_find (board, evaluation.best, direction).kind == TC_REASON_NONE)
        return FALSE;
      teaches_topic |= reason_fits_topic (drill->topic, board, evaluation.best, direction);
    }
  return teaches_topic;
}

/* The number of lines of at most @move_count moves that put a tile of @rank in @corner. */
static guint
count_solutions (TcGame *game, guint corner, guint rank, guint move_count)
{
  const guint cursor = tc_game_get_cursor (game);
  guint count = 0;

  if (tc_game_get_board (game)->cells[corner] >= rank)
    return 1;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS && move_count > 0; direction++)
    if (tc_game_play (game, direction, NULL))
      {
        count += count_solutions (game, corner, rank, move_count - 1);
        tc_game_seek (game, cursor);
      }
  return count;
}

/* The only line that fulfils the task is the one that the deep level plays. */
static gboolean
solve_line (TcDrill *drill, TcCoach *coach, guint corner, guint move_count)
{
  const guint rank =
      tc_board_get_top_rank (&drill->board) + (drill->topic == TC_DRILL_FINISH_MERGE);
  g_autoptr (TcGame) game = tc_drill_create_game (drill);

  if (count_solutions (game, corner, rank, move_count) != 1
      || count_solutions (game, corner, rank, move_count - 1) != 0)
    return FALSE;

  for (drill->move_count = 0; drill->move_count < move_count; drill->move_count++)
    {
      const TcMoveEvaluation evaluation =
          tc_coach_evaluate_board (coach, tc_game_get_board (game), TC_COACH_DEEP);

      drill->answers[drill->move_count] = evaluation.best;
      if (evaluation.health < MIN_HEALTH || !tc_game_play (game, evaluation.best, NULL))
        return FALSE;
    }
  return tc_game_get_board (game)->cells[corner] == rank;
}

/* A screen that costs one shallow search, since most boards have no clearly worse move. */
static gboolean
has_anchored_mistake (const TcBoard *board, const TcMoveEvaluation *evaluation)
{
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcAfterstate after;

      if (tc_afterstate_init (&after, board, direction) && is_clearly_worse (evaluation, direction)
          && tc_afterstate_keeps_anchor (&after, tc_board_find_anchor (board)))
        return TRUE;
    }
  return FALSE;
}

/* @lost_anchor: the corner that the last move was forced out of, or TC_NO_CELL. */
static gboolean
solve_drill (TcDrill *drill, TcCoach *coach, const TcMoveEvaluation *evaluation, int lost_anchor,
             guint level)
{
  const TcBoard board = drill->board;
  const int anchor = tc_board_find_anchor (&board);
  const int corner = drill->topic == TC_DRILL_RECOVER ? lost_anchor : anchor;

  if (corner == TC_NO_CELL || tc_board_get_top_rank (&board) != top_ranks[level])
    return FALSE;

  drill->board = mirror_board (&board, corner);
  if (drill->topic == TC_DRILL_RECOVER)
    return anchor == TC_NO_CELL && solve_line (drill, coach, BOTTOM_LEFT, recovery_lengths[level]);
  if (!is_tidy (&board))
    return FALSE;
  if (drill->topic == TC_DRILL_FINISH_MERGE)
    return solve_line (drill, coach, BOTTOM_LEFT, merge_lengths[level]);
  return has_anchored_mistake (&board, evaluation) && solve_choice (drill, coach);
}

/* Plays the advice or, as a slip, any move that keeps the corner. Returns the corner if the move
 * was forced out of it, or TC_NO_CELL. */
static int
play_move (TcGame *game, const TcMoveEvaluation *evaluation, TcRandom *random)
{
  const TcBoard *board = tc_game_get_board (game);
  const int anchor = tc_board_find_anchor (board);
  TcDirection choice = tc_advice_choose_direction (board, evaluation);
  TcDirection anchored[TC_N_DIRECTIONS];
  guint anchored_count = 0;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcAfterstate after;

      if (tc_afterstate_init (&after, board, direction)
          && tc_afterstate_keeps_anchor (&after, anchor))
        anchored[anchored_count++] = direction;
    }
  if (anchored_count > 0 && tc_random_next_double (random) < SLIP_PROBABILITY)
    choice = anchored[tc_random_next_below (random, anchored_count)];

  tc_game_play (game, choice, NULL);
  return anchored_count == 0 ? anchor : TC_NO_CELL;
}

/* Each drill comes from a game of its own, which begins after @seed. */
static gboolean
find_drill (TcDrill *drill, TcCoach *coach, TcDrillTopic topic, guint level, guint32 *seed)
{
  while (++*seed < MAX_GAME_COUNT)
    {
      g_autoptr (TcGame) game = tc_game_new ((TcSize){ SIDE, SIDE }, *seed);
      TcRandom random = tc_random_new (*seed, G_MAXUINT64);
      int lost_anchor = TC_NO_CELL;

      while (!tc_game_is_over (game)
             && tc_board_get_top_rank (tc_game_get_board (game)) <= top_ranks[level])
        {
          const TcBoard *board = tc_game_get_board (game);
          const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, TC_COACH_FAST);

          *drill = (TcDrill){ topic, *board, *seed };
          if (solve_drill (drill, coach, &evaluation, lost_anchor, level))
            return TRUE;
          lost_anchor = play_move (game, &evaluation, &random);
        }
    }
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TcCoach) coach = NULL;
  guint32 seed = 0;

  setlocale (LC_ALL, "");
  if (argc != 2)
    {
      g_printerr ("Usage: %s WEIGHTS_FILE\n", argv[0]);
      return 2;
    }

  coach = tc_coach_load_from (argv[1], &error);
  if (coach == NULL)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  g_print ("/* Generated by tilecade-make-course. tc_drill_parse () describes the format. */\n");
  for (TcDrillTopic topic = 0; topic < TC_N_COURSE_TOPICS; topic++)
    for (guint level = 0; level < DRILLS_PER_TOPIC; level++)
      {
        g_autofree char *text = NULL;
        TcDrill drill;

        if (!find_drill (&drill, coach, topic, level, &seed))
          {
            g_printerr ("No drill of topic %d and level %u in %d games\n", topic, level,
                        MAX_GAME_COUNT);
            return EXIT_FAILURE;
          }
        text = tc_drill_to_string (&drill);
        g_print ("\"%s\",\n", text);
      }
  return EXIT_SUCCESS;
}
