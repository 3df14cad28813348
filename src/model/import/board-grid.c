#include "model/import/board-grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/2048/board-text.h"
#include "model/error.h"

/* A flat list is one row or one column, and may have a border on each side. */
#define MAX_LENGTH (TC_BOARD_MAX_CELLS + 2)

/* The rank of a field with nothing in it, which may be an empty cell or mere padding. */
#define BLANK G_MAXUINT8

typedef struct
{
  guint line;
  guint length;
  guint blank_count;
  guint dash_count;
  guint rules_before;
  gboolean follows_blank_line;
  guint8 ranks[MAX_LENGTH];
} Row;

typedef struct
{
  TcTokenKind delimiter; /* TC_TOKEN_SPACE if there is none */
  gboolean has_written_empty_cell;
  guint rule_count;
  guint row_count;
  Row rows[MAX_LENGTH];
} Grid;

guint
tc_get_square_side (guint cell_count)
{
  for (guint side = TC_BOARD_MIN_SIDE; side <= TC_BOARD_MAX_SIDE; side++)
    if (side * side == cell_count)
      return side;
  return 0;
}

gboolean
tc_set_second_board_error (GError **error, guint line)
{
  return tc_set_invalid_data_error (
      error, _ ("A second board seems to begin on line %u; give one board, not two"), line);
}

static gboolean
is_row_end (TcTokenKind kind)
{
  return kind == TC_TOKEN_ROW_END || kind == TC_TOKEN_NEWLINE || kind == TC_TOKEN_RULE;
}

/* The delimiter is the punctuation that stands between every two cells of a row. */
static TcTokenKind
choose_delimiter (const TcTokenList *tokens)
{
  guint seen = 0, common = G_MAXUINT, since_cell = G_MAXUINT; /* sets of TcTokenKind */

  for (guint i = 0; i < tokens->count; i++)
    {
      const TcTokenKind kind = tokens->items[i].kind;

      seen |= 1U << kind;
      if (kind == TC_TOKEN_CELL)
        common &= since_cell;
      since_cell = is_row_end (kind)       ? G_MAXUINT
                   : kind == TC_TOKEN_CELL ? 0
                                           : since_cell | 1U << kind;
    }
  for (TcTokenKind kind = TC_TOKEN_PIPE; kind <= TC_TOKEN_TAB; kind++)
    if (seen & common & 1U << kind)
      return kind;
  return TC_TOKEN_SPACE;
}

static gboolean
append_rank (Row *row, guint rank)
{
  if (row->length == MAX_LENGTH)
    return FALSE;
  row->ranks[row->length++] = rank;
  row->blank_count += rank == BLANK;
  return TRUE;
}

static gboolean
split_rows (Grid *self, const TcTokenList *tokens, GError **error)
{
  TcTokenKind previous = TC_TOKEN_ROW_END;
  gboolean field_is_blank = TRUE;
  Row row = { 0 };

  for (const TcToken *token = tokens->items; token < tokens->items + tokens->count; token++)
    {
      const gboolean is_delimiter = token->kind == self->delimiter;
      /* Where semicolons do not delimit cells they end rows, as in "[2 0; 0 4]". */
      const gboolean ends_row =
          is_row_end (token->kind) || (token->kind == TC_TOKEN_SEMICOLON && !is_delimiter);

      if (token->kind == TC_TOKEN_SPACE)
        continue;
      if (token->kind == TC_TOKEN_COMMA && previous == TC_TOKEN_COMMA && !is_delimiter)
        return tc_set_invalid_data_error (
            error, _ ("Row %u has a blank cell; write 0 for an empty one"), self->row_count + 1);

      if (token->kind == TC_TOKEN_CELL)
        {
          if (!append_rank (&row, token->rank))
            return tc_set_board_size_error (error);
          row.dash_count += *token->text == '-';
          self->has_written_empty_cell |= token->rank == 0;
          field_is_blank = FALSE;
        }
      else if (is_delimiter || (ends_row && row.length > 0))
        {
          if (field_is_blank && !append_rank (&row, BLANK))
            return tc_set_board_size_error (error);
          field_is_blank = TRUE;
        }

      if (ends_row && row.length > 0)
        {
          if (self->row_count == MAX_LENGTH)
            return tc_set_board_size_error (error);
          row.line = token->line;
          self->rows[self->row_count++] = row;
          row = (Row){ 0 };
        }
      row.follows_blank_line |= token->kind == TC_TOKEN_NEWLINE
                                && (previous == TC_TOKEN_NEWLINE || previous == TC_TOKEN_RULE);
      row.rules_before += token->kind == TC_TOKEN_RULE;
      self->rule_count += token->kind == TC_TOKEN_RULE;
      previous = token->kind;
    }
  return TRUE;
}

static gboolean
is_blank_row (const Row *row)
{
  return row->blank_count == row->length;
}

static void
remove_row (Grid *self, guint index)
{
  memmove (&self->rows[index], &self->rows[index + 1], (--self->row_count - index) * sizeof (Row));
}

static void
remove_blank (Row *row, guint index)
{
  memmove (&row->ranks[index], &row->ranks[index + 1], --row->length - index);
  row->blank_count--;
}

/* Returns the index of the first row whose length is not the first row's, or 0. */
static guint
find_ragged_row (const Grid *self)
{
  for (guint index = 1; index < self->row_count; index++)
    if (self->rows[index].length != self->rows[0].length)
      return index;
  return 0;
}

static gboolean
is_square (const Grid *self)
{
  return find_ragged_row (self) == 0 && self->rows[0].length == self->row_count;
}

static gboolean
is_blank_column (const Grid *self, guint column)
{
  for (guint index = 0; index < self->row_count; index++)
    if (self->rows[index].ranks[column] != BLANK)
      return FALSE;
  return TRUE;
}

/* A pipe at both ends of every row is a border, and not the edge of a blank cell. */
static gboolean
remove_borders (Grid *self)
{
  for (const Row *row = self->rows; row < self->rows + self->row_count; row++)
    if (row->length < 3 || row->ranks[0] != BLANK || row->ranks[row->length - 1] != BLANK)
      return FALSE;

  for (Row *row = self->rows; row < self->rows + self->row_count; row++)
    {
      remove_blank (row, row->length - 1);
      remove_blank (row, 0);
    }
  return TRUE;
}

/* Where rules part the lines into bands of one height, with tiles on only one line of each, a band
 * is a single row of tall cells. */
static void
merge_tall_rows (Grid *self)
{
  guint height = 1, tile_line = G_MAXUINT;

  while (height < self->row_count && self->rows[height].rules_before == 0)
    height++;
  if (height == 1 || height == self->row_count || self->row_count % height != 0)
    return;

  for (guint index = 0; index < self->row_count; index++)
    {
      const Row *row = &self->rows[index];

      if (!is_blank_row (row) && tile_line == G_MAXUINT)
        tile_line = index % height;
      if ((index > 0 && (row->rules_before > 0) != (index % height == 0))
          || (!is_blank_row (row) && index % height != tile_line))
        return;
    }

  self->row_count /= height;
  for (guint index = 0; index < self->row_count; index++)
    self->rows[index] = self->rows[index * height + tile_line];
}

/* Markdown's second line is a rule, which may be as thin as "|-|-|"; a blank header is no row. */
static gboolean
remove_markdown_header (Grid *self, GError **error)
{
  Row *rows = self->rows;
  guint dash_count = 0;

  if (self->row_count < 3)
    return TRUE;

  if (self->rule_count == 0 && rows[1].dash_count == rows[1].length)
    {
      for (guint index = 0; index < self->row_count; index++)
        dash_count += rows[index].dash_count;

      if (is_blank_row (&rows[0]) || (dash_count == rows[1].length && !is_square (self)))
        remove_row (self, 1);
      else
        return self->row_count != rows[0].length + 1
               || tc_set_invalid_data_error (
                   error,
                   _ ("Line %u may be a table’s rule or an empty row; write 0 in empty cells"),
                   rows[1].line);
    }
  else if (self->rule_count != 1 || rows[1].rules_before == 0)
    return TRUE;

  if (is_blank_row (&rows[0]))
    remove_row (self, 0);
  return TRUE;
}

/* Removes the blanks that could be padding: indentation, alignment by tabs, trailing delimiters. */
static void
remove_padding (Grid *self)
{
  for (guint index = self->row_count; index-- > 0;)
    {
      Row *row = &self->rows[index];

      for (guint column = row->length; column-- > 0;)
        if (row->ranks[column] == BLANK
            && (self->delimiter == TC_TOKEN_TAB || column == 0 || column == row->length - 1))
          remove_blank (row, column);
      if (row->length == 0)
        remove_row (self, index);
    }
}

/* Whether a blank shares both its row and its column with written cells, or, in a board that writes
 * no empty cell, stands between them. Padding never does. The grid is rectangular. */
static gboolean
has_blank_cell (const Grid *self)
{
  for (const Row *row = self->rows; row < self->rows + self->row_count; row++)
    for (guint column = 0; column < row->length; column++)
      if (row->ranks[column] == BLANK)
        {
          const gboolean is_at_edge = column == 0 || column == row->length - 1;

          if (self->has_written_empty_cell ? !is_blank_row (row) && !is_blank_column (self, column)
                                           : !is_at_edge || !is_blank_column (self, column))
            return TRUE;
        }
  return FALSE;
}

/* Spreadsheets add trailing blank rows and columns of their own. Where those alone keep the board
 * from being square, nothing says which size is meant. */
static gboolean
check_size_is_certain (const Grid *self, GError **error)
{
  const guint width = self->rows[0].length;
  guint min_width = width, min_height = self->row_count;

  while (min_width > 0 && is_blank_column (self, min_width - 1))
    min_width--;
  /* A first pipe may be a left border. */
  if (self->delimiter == TC_TOKEN_PIPE && min_width > 0 && is_blank_column (self, 0))
    min_width--;
  while (min_height > 0 && is_blank_row (&self->rows[min_height - 1]))
    min_height--;

  if (width == self->row_count || MAX (min_width, min_height) > MIN (width, self->row_count))
    return TRUE;
  return tc_set_invalid_data_error (
      /* Translators: the numbers are two sizes, each columns by rows. */
      error,
      _ ("Blank cells make the board either %1$u × %2$u or %3$u × %3$u; write 0 in empty cells"),
      width, self->row_count, MIN (width, self->row_count));
}

/* Decides whether the blanks of a grid without borders are cells. */
static gboolean
resolve_blanks (Grid *self, GError **error)
{
  const gboolean is_ragged = find_ragged_row (self) != 0;
  g_autofree Grid *unpadded = NULL;
  guint blank_count = 0;

  for (guint index = 0; index < self->row_count; index++)
    blank_count += self->rows[index].blank_count;
  if (blank_count == 0)
    return TRUE;

  if (is_ragged || !has_blank_cell (self))
    {
      unpadded = g_memdup2 (self, sizeof *self);
      remove_padding (unpadded);
      if (find_ragged_row (unpadded) == 0
          && (self->has_written_empty_cell || (is_square (unpadded) && !is_square (self))))
        {
          *self = *unpadded;
          return TRUE;
        }
    }
  return is_ragged || check_size_is_certain (self, error);
}

/* Two square boards, parted by a blank line or a double rule, would pass for one tall board. */
static gboolean
check_single_board (const Grid *self, GError **error)
{
  const guint width = self->rows[0].length;

  if (self->row_count <= width || self->row_count % width != 0)
    return TRUE;
  for (guint index = 1; index < self->row_count; index++)
    if ((self->rows[index].follows_blank_line || self->rows[index].rules_before > 1)
        != (index % width == 0))
      return TRUE;
  return tc_set_second_board_error (error, self->rows[width].line);
}

static gboolean
check_rectangular (const Grid *self, GError **error)
{
  const guint index = find_ragged_row (self), length = self->rows[index].length;

  return index == 0
         || tc_set_invalid_data_error (
             error,
             ngettext ("Row %u has %u cell, but row 1 has %u; write 0 in empty cells",
                       "Row %u has %u cells, but row 1 has %u; write 0 in empty cells", length),
             index + 1, length, self->rows[0].length);
}

static gboolean
is_single_column (const Grid *self)
{
  /* A blank line in a column may be an empty cell, so it leaves the count in doubt. */
  for (guint index = 0; index < self->row_count; index++)
    if (self->rows[index].length != 1 || (index > 0 && self->rows[index].follows_blank_line))
      return FALSE;
  return self->delimiter != TC_TOKEN_PIPE;
}

static gboolean
compute_size (const Grid *self, TcSize *size, GError **error)
{
  const guint cell_count = self->row_count * self->rows[0].length;

  if (self->row_count == 1 || is_single_column (self))
    {
      size->columns = size->rows = tc_get_square_side (cell_count);
      return size->rows != 0
             || tc_set_invalid_data_error (
                 error,
                 ngettext (
                     "The list has %u cell, but a square board has 4, 9, 16 and so on up to 81",
                     "The list has %u cells, but a square board has 4, 9, 16 and so on up to 81",
                     cell_count),
                 cell_count);
    }
  if (!check_rectangular (self, error) || !check_single_board (self, error))
    return FALSE;

  *size = (TcSize){ self->rows[0].length, self->row_count };
  return tc_size_is_valid (size->columns, size->rows) || tc_set_board_size_error (error);
}

gboolean
tc_board_init_from_tokens (TcBoard *self, const TcTokenList *tokens, GError **error)
{
  g_autofree Grid *grid = g_new0 (Grid, 1);
  gboolean has_borders = FALSE;
  guint cell = 0;

  grid->delimiter = choose_delimiter (tokens);
  if (!split_rows (grid, tokens, error))
    return FALSE;

  if (grid->delimiter == TC_TOKEN_PIPE)
    {
      has_borders = remove_borders (grid);
      merge_tall_rows (grid);
      if (!remove_markdown_header (grid, error))
        return FALSE;
    }
  /* In a single row, as in a bordered grid, every blank is a cell. */
  if (!has_borders && (grid->row_count > 1 || tc_get_square_side (grid->rows[0].length) == 0)
      && !resolve_blanks (grid, error))
    return FALSE;
  if (!compute_size (grid, &self->size, error))
    return FALSE;

  for (const Row *row = grid->rows; row < grid->rows + grid->row_count; row++)
    for (guint column = 0; column < row->length; column++)
      self->cells[cell++] = row->ranks[column] == BLANK ? 0 : row->ranks[column];
  return TRUE;
}
