#include "model/coach/teaching/drill.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/2048/board-text.h"

/* Indexed by TcDirection. */
static const char direction_letters[] = "lrud";

static const struct
{
  const char *id;
  const char *title;
} topics[TC_N_DRILL_TOPICS] = {
  [TC_DRILL_KEEP_CORNER] = { "keep-corner", N_ ("Keep a Corner") },
  [TC_DRILL_BUILD_CHAIN] = { "build-chain", N_ ("Build a Chain") },
  [TC_DRILL_RECOVER] = { "recover", N_ ("Recover from a Forced Move") },
  [TC_DRILL_FINISH_MERGE] = { "finish-merge", N_ ("Finish a Merge") },
  [TC_DRILL_OWN_GAME] = { "own-game", N_ ("From Your Own Game") },
};

static const char *const course[] = {
#include "model/coach/teaching/course.inc"
};

gboolean
tc_drill_init_from_moment (TcDrill *self, TcCoach *coach, const TcMoment *moment)
{
  const TcMoveEvaluation evaluation =
      tc_coach_evaluate_board (coach, &moment->board, TC_COACH_DEEP);
  const TcAdvice advice = tc_advice_compute (&moment->board, &evaluation);

  *self = (TcDrill){ TC_DRILL_OWN_GAME, moment->board, moment->index, 1, { advice.direction } };
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (advice.acceptable[direction] && direction != advice.direction)
      self->alternative_mask |= 1U << direction;
  return tc_advice_classify_move (&evaluation, advice.direction, moment->played) != TC_VERDICT_FINE;
}

static gboolean
is_direction_list (const char *text)
{
  return *text != '\0' && strspn (text, direction_letters) == strlen (text);
}

static TcDirection
parse_direction (char letter)
{
  return strchr (direction_letters, letter) - direction_letters;
}

static gboolean
are_answers_legal (const TcDrill *self)
{
  g_autoptr (TcGame) game = tc_drill_create_game (self);

  for (guint i = 0; i < self->move_count; i++)
    if (!tc_game_play (game, self->answers[i], NULL))
      return FALSE;
  return TRUE;
}

gboolean
tc_drill_parse (TcDrill *self, const char *text)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", 6);
  guint64 seed;

  *self = (TcDrill){ 0 };
  if (g_strv_length (fields) != 5 || !tc_board_parse (&self->board, fields[1], NULL)
      || !g_ascii_string_to_unsigned (fields[2], 10, 0, G_MAXUINT32, &seed, NULL)
      || !is_direction_list (fields[3]) || strlen (fields[3]) > TC_DRILL_MAX_MOVES
      || !(is_direction_list (fields[4]) || g_str_equal (fields[4], "-")))
    return FALSE;

  while (self->topic < TC_N_DRILL_TOPICS && !g_str_equal (fields[0], topics[self->topic].id))
    self->topic++;
  self->seed = seed;
  for (const char *letter = fields[3]; *letter != '\0'; letter++)
    self->answers[self->move_count++] = parse_direction (*letter);
  for (const char *letter = fields[4]; *letter != '\0' && *letter != '-'; letter++)
    self->alternative_mask |= 1U << parse_direction (*letter);
  return self->topic < TC_N_DRILL_TOPICS && are_answers_legal (self);
}

char *
tc_drill_to_string (const TcDrill *self)
{
  g_autofree char *board = tc_board_to_string (&self->board);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %u ", topics[self->topic].id, board, self->seed);
  for (guint i = 0; i < self->move_count; i++)
    g_string_append_c (text, direction_letters[self->answers[i]]);
  g_string_append (text, self->alternative_mask == 0 ? " -" : " ");
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (self->alternative_mask & 1U << direction)
      g_string_append_c (text, direction_letters[direction]);
  return g_string_free (text, FALSE);
}

TcGame *
tc_drill_create_game (const TcDrill *self)
{
  return tc_game_new_from_position (&(TcPosition){ self->board }, self->seed);
}

gboolean
tc_drill_accepts_move (const TcDrill *self, guint index, TcDirection direction)
{
  g_return_val_if_fail (index < self->move_count, FALSE);

  return direction == self->answers[index]
         || (index + 1 == self->move_count && (self->alternative_mask & 1U << direction));
}

const char *
tc_drill_get_title (const TcDrill *self)
{
  return _ (topics[self->topic].title);
}

char *
tc_drill_describe_task (const TcDrill *self)
{
  const guint rank = tc_board_get_top_rank (&self->board) + (self->topic == TC_DRILL_FINISH_MERGE);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, tc_rank_get_value (rank));
  const guint count = self->move_count;

  /* Translators: in these tasks %s is a tile's value. */
  switch (self->topic)
    {
    case TC_DRILL_KEEP_CORNER:
      return g_strdup_printf (_ ("Find the move that keeps the %s safest in its corner."), tile);
    case TC_DRILL_BUILD_CHAIN:
      return g_strdup_printf (
          _ ("Find the move that keeps the large tiles in a chain from the %s."), tile);
    case TC_DRILL_RECOVER:
      return g_strdup_printf (
          ngettext ("The %s was forced out of its corner. Bring it back in %u move.",
                    "The %s was forced out of its corner. Bring it back in %u moves.", count),
          tile, count);
    case TC_DRILL_FINISH_MERGE:
      return g_strdup_printf (ngettext ("Make %s in the corner in %u move.",
                                        "Make %s in the corner in %u moves.", count),
                              tile, count);
    case TC_DRILL_OWN_GAME:
    default:
      return g_strdup (_ ("You went wrong on this board. Find a better move."));
    }
}

guint
tc_course_get_drill_count (void)
{
  return G_N_ELEMENTS (course);
}

TcDrill
tc_course_get_drill (guint index)
{
  TcDrill drill = { 0 };

  g_return_val_if_fail (index < G_N_ELEMENTS (course), drill);

  if (!tc_drill_parse (&drill, course[index]))
    g_error ("Drill %u of course.inc is invalid: %s", index, course[index]);
  return drill;
}
