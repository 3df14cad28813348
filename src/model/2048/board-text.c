#include "model/2048/board-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define SPACES " \t"

gboolean
tc_set_board_size_error (GError **error)
{
  return tc_set_invalid_data_error (error, _ ("A board needs 2 to 9 rows and 2 to 9 columns"));
}

static gboolean
parse_tile (const char *text, gsize length, guint row, guint8 *rank, GError **error)
{
  g_autofree char *digits = g_strndup (text, length);
  guint64 value;

  if (length == 0)
    return tc_set_invalid_data_error (error,
                                      _ ("Row %u has a blank cell; write 0 for an empty one"), row);

  if (!g_ascii_string_to_unsigned (digits, 10, 0, G_MAXUINT64, &value, NULL) || value == 1
      || (value & (value - 1)) != 0)
    {
      g_autofree char *excerpt = tc_format_excerpt (text, length);

      /* Translators: %u is a row's number, %s is what was found in it. */
      return tc_set_invalid_data_error (
          error, _ ("Row %u has “%s”, but a cell is 0, 2, 4, 8 and so on"), row, excerpt);
    }

  *rank = value == 0 ? 0 : __builtin_ctzll (value);
  return TRUE;
}

static gboolean
append_row (TcBoard *self, const char *text, GError **error)
{
  guint8 *cells = self->cells + tc_size_get_cell_count (self->size);
  const guint row = self->size.rows + 1;
  guint columns = 0;

  while (*text != '\0')
    {
      const gsize length = strcspn (text, SPACES ",");

      if (columns == TC_BOARD_MAX_SIDE || row > TC_BOARD_MAX_SIDE)
        return tc_set_board_size_error (error);
      if (!parse_tile (text, length, row, &cells[columns++], error))
        return FALSE;

      text += length;
      text += strspn (text, SPACES);
      text += *text == ',';
      text += strspn (text, SPACES);
    }

  if (row > 1 && columns != self->size.columns)
    return tc_set_invalid_data_error (error, _ ("Row %u is not as long as the first row"), row);

  self->size = (TcSize){ columns, row };
  return TRUE;
}

gboolean
tc_board_check_tiles (const TcBoard *self, GError **error)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    {
      sum += tc_rank_get_value (self->cells[cell]);
      if (sum > TC_BOARD_MAX_TILE_SUM)
        return tc_set_invalid_data_error (error, _ ("The tiles add up to more than 2⁵⁶"));
    }
  return sum > 0 || tc_set_invalid_data_error (error, _ ("The board has no tiles"));
}

gboolean
tc_board_parse (TcBoard *self, const char *text, GError **error)
{
  g_auto (GStrv) rows = NULL;
  TcBoard board = { 0 };

  if (strnlen (text, TC_BOARD_TEXT_MAX_BYTES + 1) > TC_BOARD_TEXT_MAX_BYTES)
    return tc_set_invalid_data_error (error, _ ("The text is too long to be a board"));

  rows = g_strsplit_set (text, "/\r\n", -1);
  for (char **row = rows; *row != NULL; row++)
    if (*g_strstrip (*row) != '\0' && !append_row (&board, *row, error))
      return FALSE;

  if (!tc_size_is_valid (board.size.columns, board.size.rows))
    return tc_set_board_size_error (error);
  if (!tc_board_check_tiles (&board, error))
    return FALSE;

  *self = board;
  return TRUE;
}

char *
tc_board_to_string (const TcBoard *self)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < tc_size_get_cell_count (self->size); cell++)
    {
      if (cell > 0)
        g_string_append_c (text, cell % self->size.columns == 0 ? '/' : ',');
      g_string_append_printf (text, "%" G_GUINT64_FORMAT, tc_rank_get_value (self->cells[cell]));
    }
  return g_string_free (text, FALSE);
}

gboolean
tc_size_parse (TcSize *size, const char *text, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text, "xX", 3);
  guint64 columns, rows;

  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_unsigned (g_strstrip (sides[0]), 10, 0, G_MAXUINT, &columns, NULL)
      || !g_ascii_string_to_unsigned (g_strstrip (sides[1]), 10, 0, G_MAXUINT, &rows, NULL))
    return tc_set_invalid_data_error (error, _ ("A size is columns by rows, such as 4x4"));
  if (!tc_size_is_valid (columns, rows))
    return tc_set_board_size_error (error);

  *size = (TcSize){ columns, rows };
  return TRUE;
}

char *
tc_size_to_string (TcSize size)
{
  return g_strdup_printf ("%ux%u", size.columns, size.rows);
}
