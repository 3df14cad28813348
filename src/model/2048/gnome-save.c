#include "model/2048/gnome-save.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/2048/board-text.h"
#include "model/error.h"

static gboolean
parse_header (const char *line, TcSize *size, GError **error)
{
  char *end;
  const guint64 rows = g_ascii_strtoull (line, &end, 10);
  const guint64 columns = g_ascii_strtoull (end, &end, 10);

  if (*end != '\0' || columns == 0)
    return tc_set_invalid_data_error (
        error, _ ("The file is not a 2048 game: it begins with neither [2048] nor a board size"));
  if (!tc_size_is_valid (columns, rows))
    return tc_set_board_size_error (error);

  *size = (TcSize){ columns, rows };
  return TRUE;
}

/* As GNOME 2048 does: the score if every new tile had been a 2. */
static guint64
estimate_score (const TcBoard *board)
{
  guint64 score = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    if (board->cells[cell] != 0)
      score += tc_rank_get_value (board->cells[cell]) * (board->cells[cell] - 1);
  return score;
}

static gboolean
parse_lines (GPtrArray *lines, TcPosition *position, GError **error)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  TcSize size = { 0 };

  if (!parse_header (lines->pdata[0], &size, error))
    return FALSE;
  if (lines->len < size.rows + 1U)
    return tc_set_invalid_data_error (error,
                                      _ ("The file is cut short: rows of the board are missing"));

  for (guint row = 1; row <= size.rows; row++)
    g_string_append_printf (rows, "%s\n", (const char *) lines->pdata[row]);
  if (!tc_board_parse (&position->board, rows->str, error))
    return FALSE;
  if (!tc_size_equal (position->board.size, size))
    return tc_set_invalid_data_error (error,
                                      _ ("The board is not the size that the first line gives"));

  if (lines->len == size.rows + 1U)
    position->score = estimate_score (&position->board);
  else if (lines->len > size.rows + 2U
           || !g_ascii_string_to_unsigned (lines->pdata[size.rows + 1], 10, 0,
                                           TC_GAME_MAX_START_SCORE, &position->score, NULL))
    return tc_set_invalid_data_error (error, _ ("Only a score may follow the board"));
  return TRUE;
}

gboolean
tc_gnome_save_has_header (const char *text)
{
  return g_regex_match_simple ("^\\s*\\d+ +\\d+ *[\r\n]\\s*\\d+ +\\d+ +\\d", text, 0, 0);
}

TcGame *
tc_gnome_save_parse (const char *text, GError **error)
{
  g_auto (GStrv) all_lines = NULL;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  TcPosition position = { 0 };

  if (strlen (text) > TC_BOARD_TEXT_MAX_BYTES)
    {
      tc_set_invalid_data_error (error, _ ("The text is too long to be a board"));
      return NULL;
    }

  all_lines = g_strsplit_set (text, "\r\n", -1);
  for (char **line = all_lines; *line != NULL; line++)
    if (*g_strstrip (*line) != '\0')
      g_ptr_array_add (lines, *line);

  if (lines->len == 0)
    tc_set_invalid_data_error (error, _ ("The file is empty"));
  else if (parse_lines (lines, &position, error))
    return tc_game_new_from_position (&position, 0);
  return NULL;
}
