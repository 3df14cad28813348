#include "model/import/board-editor.h"

#include <string.h>

/* The digits of the largest tile, and one more that turns out to begin the next. */
#define MAX_DIGITS 11
#define NO_RANK G_MAXUINT

typedef struct
{
  TcBoard board;
  guint cursor; /* the cell count, once the last cell has been entered */
} State;

/* One way to read a run of digits. */
typedef struct
{
  guint count;
  guint8 ranks[MAX_DIGITS];
  guint top_rank;
  guint first_length;     /* in digits */
  gboolean is_unfinished; /* the last tile has only some of its digits */
} Reading;

struct TcBoardEditor
{
  State committed;
  char digits[MAX_DIGITS + 1];     /* typed since; more digits may yet change their reading */
  State shown;                     /* `committed`, with the reading of `digits` written in */
  GArray *undo_stack, *redo_stack; /* of State */
};

/* The lowest rank whose tile begins with the first @length of @digits, or NO_RANK. */
static guint
find_rank (const char *digits, gsize length, gboolean *is_exact)
{
  for (guint rank = 0; rank <= TC_BOARD_EDITOR_MAX_RANK; rank++)
    {
      char tile[MAX_DIGITS + 1];

      g_snprintf (tile, sizeof tile, "%" G_GUINT64_FORMAT, tc_rank_get_value (rank));
      if (strncmp (tile, digits, length) == 0)
        {
          *is_exact = tile[length] == '\0';
          return rank;
        }
    }
  return NO_RANK;
}

/* A whole tile wins, so "2048" is not 2, 0, 4 and 8. Otherwise the smaller tiles do: "25" is the
 * start of 256 rather than of 2 and 512, but "81" that of 8 and 16. The count is 0 on failure. */
static Reading
read_digits (const char *digits)
{
  const gsize length = strlen (digits);
  Reading best = { .top_rank = NO_RANK };

  for (gsize head_length = length; head_length > 0; head_length--)
    {
      gboolean is_exact = FALSE;
      const guint rank = find_rank (digits, head_length, &is_exact);
      Reading rest;

      if (head_length == length && rank != NO_RANK)
        best = (Reading){ 1, { rank }, rank, length, !is_exact };
      if (!is_exact)
        continue;
      if (head_length == length)
        break;

      rest = read_digits (digits + head_length);
      if (MAX (rank, rest.top_rank) < best.top_rank)
        {
          best = (Reading){
            rest.count + 1, { rank }, MAX (rank, rest.top_rank), head_length, rest.is_unfinished
          };
          memcpy (best.ranks + 1, rest.ranks, rest.count);
          break;
        }
    }
  return best;
}

static guint
get_cell_count (const State *state)
{
  return tc_size_get_cell_count (state->board.size);
}

static void
append_tile (State *state, guint rank)
{
  if (state->cursor < get_cell_count (state))
    state->board.cells[state->cursor++] = rank;
}

static void
update_shown_state (TcBoardEditor *self)
{
  const Reading reading = read_digits (self->digits);

  self->shown = self->committed;
  for (guint i = 0; i < reading.count; i++)
    append_tile (&self->shown, reading.ranks[i]);
  if (reading.is_unfinished)
    self->shown.cursor = self->committed.cursor + reading.count - 1;
}

/* A change of the cursor alone is no step for Undo. */
static void
commit_state (TcBoardEditor *self, const State *state)
{
  if (!tc_board_equal (&state->board, &self->committed.board))
    {
      g_array_append_val (self->undo_stack, self->committed);
      g_array_set_size (self->redo_stack, 0);
    }
  self->committed = *state;
  update_shown_state (self);
}

static void
commit_first_tile (TcBoardEditor *self)
{
  const Reading reading = read_digits (self->digits);
  State state = self->committed;

  memmove (self->digits, self->digits + reading.first_length,
           sizeof self->digits - reading.first_length);
  append_tile (&state, reading.ranks[0]);
  commit_state (self, &state);
}

void
tc_board_editor_commit_digits (TcBoardEditor *self)
{
  while (self->digits[0] != '\0')
    commit_first_tile (self);
}

TcBoardEditor *
tc_board_editor_new (TcSize size)
{
  TcBoardEditor *self = g_new0 (TcBoardEditor, 1);

  self->committed.board.size = self->shown.board.size = size;
  self->undo_stack = g_array_new (FALSE, FALSE, sizeof (State));
  self->redo_stack = g_array_new (FALSE, FALSE, sizeof (State));
  return self;
}

void
tc_board_editor_free (TcBoardEditor *self)
{
  g_array_unref (self->undo_stack);
  g_array_unref (self->redo_stack);
  g_free (self);
}

const TcBoard *
tc_board_editor_get_board (const TcBoardEditor *self)
{
  return &self->shown.board;
}

guint
tc_board_editor_get_cursor (const TcBoardEditor *self)
{
  return MIN (self->shown.cursor, get_cell_count (&self->shown) - 1);
}

gboolean
tc_board_editor_type_digit (TcBoardEditor *self, char digit)
{
  const gsize length = strlen (self->digits);
  gboolean is_exact;

  g_return_val_if_fail (g_ascii_isdigit (digit), FALSE);

  if (length == 0)
    self->committed.cursor = tc_board_editor_get_cursor (self);

  self->digits[length] = digit;
  self->digits[length + 1] = '\0';
  if (read_digits (self->digits).count == 0)
    {
      self->digits[length] = '\0';
      if (find_rank (&digit, 1, &is_exact) == NO_RANK)
        return FALSE;
      tc_board_editor_commit_digits (self);
      self->digits[0] = digit;
      self->digits[1] = '\0';
    }

  while (find_rank (self->digits, strlen (self->digits), &is_exact) == NO_RANK)
    commit_first_tile (self);
  update_shown_state (self);
  return TRUE;
}

void
tc_board_editor_set_cursor (TcBoardEditor *self, guint cell)
{
  g_return_if_fail (cell < get_cell_count (&self->committed));

  tc_board_editor_commit_digits (self);
  commit_state (self, &(State){ self->committed.board, cell });
}

void
tc_board_editor_end_row (TcBoardEditor *self)
{
  const guint columns = self->committed.board.size.columns;

  tc_board_editor_commit_digits (self);
  commit_state (self, &(State){ self->committed.board,
                                (self->committed.cursor + columns - 1) / columns * columns });
}

static void
write_tile (TcBoardEditor *self, guint cell, guint rank, guint new_cursor)
{
  State state = { self->committed.board, new_cursor };

  state.board.cells[cell] = rank;
  self->committed.cursor = cell;
  commit_state (self, &state);
}

void
tc_board_editor_enter_tile (TcBoardEditor *self, guint rank)
{
  g_return_if_fail (rank <= TC_BOARD_EDITOR_MAX_RANK);

  tc_board_editor_commit_digits (self);
  write_tile (self, tc_board_editor_get_cursor (self), rank, tc_board_editor_get_cursor (self) + 1);
}

void
tc_board_editor_replace_tile (TcBoardEditor *self, guint rank)
{
  const guint cell = tc_board_editor_get_cursor (self);

  g_return_if_fail (rank <= TC_BOARD_EDITOR_MAX_RANK);

  tc_board_editor_commit_digits (self);
  write_tile (self, cell, rank, cell);
}

void
tc_board_editor_delete_backward (TcBoardEditor *self)
{
  guint cell;

  tc_board_editor_commit_digits (self);
  cell = MAX (self->committed.cursor, 1) - 1;
  write_tile (self, cell, 0, cell);
}

void
tc_board_editor_set_board (TcBoardEditor *self, const TcBoard *board)
{
  tc_board_editor_commit_digits (self);
  commit_state (self, &(State){ *board, 0 });
}

void
tc_board_editor_resize (TcBoardEditor *self, TcSize size)
{
  const TcBoard *old = &self->shown.board;
  TcBoard board = { size };

  g_return_if_fail (tc_size_is_valid (size.columns, size.rows));

  for (gsize row = 0; row < MIN (size.rows, old->size.rows); row++)
    memcpy (board.cells + row * size.columns, old->cells + row * old->size.columns,
            MIN (size.columns, old->size.columns));
  tc_board_editor_set_board (self, &board);
}

static gboolean
has_uncommitted_change (const TcBoardEditor *self)
{
  return !tc_board_equal (&self->shown.board, &self->committed.board);
}

gboolean
tc_board_editor_can_undo (const TcBoardEditor *self)
{
  return self->undo_stack->len > 0 || has_uncommitted_change (self);
}

gboolean
tc_board_editor_can_redo (const TcBoardEditor *self)
{
  return self->redo_stack->len > 0 && !has_uncommitted_change (self);
}

static void
restore_state (TcBoardEditor *self, GArray *source, GArray *destination)
{
  tc_board_editor_commit_digits (self);
  if (source->len == 0)
    return;

  g_array_append_val (destination, self->committed);
  self->committed = self->shown = g_array_index (source, State, source->len - 1);
  g_array_set_size (source, source->len - 1);
}

void
tc_board_editor_undo (TcBoardEditor *self)
{
  restore_state (self, self->undo_stack, self->redo_stack);
}

void
tc_board_editor_redo (TcBoardEditor *self)
{
  restore_state (self, self->redo_stack, self->undo_stack);
}
