#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/commands.h"
#include "core/coach/coach-loader.h"
#include "core/file-io.h"
#include "core/import/import.h"
#include "model/2048/board-text.h"
#include "model/coach/teaching/sentences.h"
#include "model/error.h"

/* Writes the digits itself: five calls of printf () would cost more than reading the board. */
static void
append_fraction (GString *answer, char separator, const char *name, double fraction)
{
  const guint scaled = (guint) (CLAMP (fraction, 0, 1) * 10000 + 0.5);

  g_string_append_c (answer, separator);
  g_string_append (answer, name);
  g_string_append (answer, scaled == 10000 ? "=1." : "=0.");
  for (guint divisor = 1000; divisor > 0; divisor /= 10)
    g_string_append_c (answer, '0' + scaled / divisor % 10);
}

static void
print_reason (const TcBoard *board, const TcMoveEvaluation *evaluation)
{
  const TcAdvice advice = tc_advice_compute (board, evaluation);
  g_autofree char *sentence = tc_advice_describe (&advice);

  g_print ("reason=%s\nadvice=%s\n", tc_reason_kind_to_string (advice.reason.kind), sentence);
}

static void
print_answer (TcCoach *coach, const TcGame *game, TcCoachLevel level, char separator)
{
  const TcBoard *board = tc_game_get_board (game);
  const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, board, level);
  g_autoptr (GString) answer = g_string_new (
      evaluation.can_move ? tc_direction_to_string (tc_advice_choose_direction (board, &evaluation))
                          : "none");

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (evaluation.legal[direction])
      append_fraction (answer, separator, tc_direction_to_string (direction),
                       evaluation.share[direction]);
  append_fraction (answer, separator, "health", evaluation.health);
  g_print ("%s\n", answer->str);

  /* A stream of boards is for programs, which would only pay for the search for a reason. */
  if (separator == '\n' && evaluation.can_move)
    print_reason (board, &evaluation);
}

/* Keeps one byte past the limit of a board's text, for the reader to refuse, and drops the rest. */
static gboolean
read_line (GString *line)
{
  int c;

  g_string_truncate (line, 0);
  while ((c = getchar_unlocked ()) != EOF && c != '\n')
    if (line->len <= TC_BOARD_TEXT_MAX_BYTES)
      g_string_append_c (line, c);
  return c != EOF || line->len > 0;
}

static gboolean
answer_lines (TcCoach *coach, TcCoachLevel level, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  guint error_count = 0;

  while (read_line (line))
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (line->str, line->len);
      g_autoptr (GError) line_error = NULL;
      g_autoptr (TcGame) game = tc_import_bytes (bytes, TC_IMPORT_SOURCE_TEXT, NULL, &line_error);

      if (game != NULL)
        print_answer (coach, game, level, ' ');
      else
        g_print ("error %s\n", g_strdelimit (line_error->message, "\n", ' '));
      error_count += game == NULL;
    }

  if (ferror (stdin))
    return tc_set_errno_error (error, "/dev/stdin");
  return error_count == 0
         || tc_set_invalid_data_error (
             error, ngettext ("%u line was not a board", "%u lines were not boards", error_count),
             error_count);
}

/* GOption would take "- - 2 -/4 - - 2" for options. A leading space hides it, and keeps the board.
 */
static void
protect_leading_dashes (char **argv)
{
  for (; *argv != NULL; argv++)
    if (**argv == '-' && !g_ascii_isalpha ((*argv)[strspn (*argv, "-")])
        && strpbrk (*argv, "0123456789") != NULL)
      {
        g_autofree char *argument = *argv;

        *argv = g_strconcat (" ", argument, NULL);
      }
}

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  g_autofree char *level_text = NULL;
  const GOptionEntry options[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &level_text, N_ ("How hard to think"),
      "fast|normal|deep" },
    { NULL },
  };
  TcCoachLevel level = TC_COACH_NORMAL;
  g_autoptr (TcCoach) coach = NULL;
  g_autoptr (TcGame) game = NULL;

  protect_leading_dashes (*argv);
  if (!tc_command_parse (self, options, argv, 1, 1, error)
      || !tc_option_parse_level (level_text, &level, error))
    return FALSE;
  if (!g_str_equal ((*argv)[0], "-") && (game = tc_import_text ((*argv)[0], NULL, error)) == NULL)
    return FALSE;

  coach = tc_coach_load (error);
  if (coach == NULL)
    return FALSE;
  if (game == NULL)
    return answer_lines (coach, level, error);

  print_answer (coach, game, level, '\n');
  return TRUE;
}

const TcCommand tc_hint_command = {
  "hint", "BOARD", N_ ("Print the best move; with “-”, for each line of standard input"), run
};
