#include "model/2048/move-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define LONGEST_MOVE (sizeof "S:80:79;" - 1)

static const char letters[TC_N_DIRECTIONS] = { 'L', 'R', 'U', 'D' };
static const char kind_letters[] = {
  [TC_MOVE_UNDO] = 'Z', [TC_MOVE_SWAP] = 'S', [TC_MOVE_REMOVE] = 'X', [TC_MOVE_RESIGN] = 'E'
};

static void
skip_spaces (const char **text)
{
  while (**text == ' ' || **text == '\t')
    ++*text;
}

static gboolean
take_char (const char **text, char expected)
{
  skip_spaces (text);
  if (**text != expected)
    return FALSE;
  ++*text;
  return TRUE;
}

static gboolean
take_letter (const char **text, const char *alphabet, gsize length, guint8 *index)
{
  const char *letter = memchr (alphabet, g_ascii_toupper (**text), length);

  if (letter == NULL)
    return FALSE;
  *index = letter - alphabet;
  ++*text;
  return TRUE;
}

/* Stops growing at 255, which is neither a cell nor a new tile. */
static gboolean
take_number (const char **text, guint8 *number)
{
  skip_spaces (text);
  if (!g_ascii_isdigit (**text))
    return FALSE;
  for (*number = 0; g_ascii_isdigit (**text); ++*text)
    *number = MIN (*number * 10 + (**text - '0'), G_MAXUINT8);
  return TRUE;
}

gboolean
tc_moves_append_checked (TcGame *game, TcMove move, GError **error)
{
  const guint number = tc_game_get_cursor (game) + 1;

  if (move.kind == TC_MOVE_SLIDE && move.spawn.rank != 1 && move.spawn.rank != 2)
    return tc_set_invalid_data_error (error, _ ("Move %u is impossible: a new tile is a 2 or a 4"),
                                      number);

  switch (tc_game_append (game, move))
    {
    case TC_MOVE_BLOCKED:
      return tc_set_invalid_data_error (
          error, _ ("Move %u is impossible: no tile can slide that way"), number);
    case TC_MOVE_CELL_TAKEN:
      return tc_set_invalid_data_error (
          error, _ ("Move %u is impossible: its new tile is not on an empty cell"), number);
    case TC_MOVE_UNAVAILABLE:
      return tc_set_invalid_data_error (
          error,
          move.kind == TC_MOVE_RESIGN
              ? _ (
                  "Move %u is impossible: a game is given up only when it needs a power-up to go on")
              : _ ("Move %u is impossible: that power-up is not held, or cannot be used"),
          number);
    case TC_MOVE_INVALID_TARGET:
      return tc_set_invalid_data_error (
          error,
          move.kind == TC_MOVE_SWAP
              ? _ ("Move %u is impossible: a swap needs two tiles of different values")
              : _ ("Move %u is impossible: there is no tile to remove on its cell"),
          number);
    case TC_MOVE_OK:
      break;
    }
  return TRUE;
}

static gboolean
take_slide (const char **text, TcMove *move)
{
  guint8 value;

  if (!take_letter (text, letters, sizeof letters, &move->direction) || !take_char (text, ':')
      || !take_number (text, &move->spawn.cell) || !take_char (text, ':')
      || !take_number (text, &value))
    return FALSE;

  move->spawn.rank = value == 2 || value == 4 ? value / 2 : 0;
  return take_char (text, ';') || **text == '\0';
}

/* The terminator is required, since a cell that lost its last digit is another cell. */
static gboolean
take_cells (const char **text, TcMove *move)
{
  for (guint i = 0; i < tc_move_kind_get_cell_count (move->kind); i++)
    if (!take_char (text, ':') || !take_number (text, &move->cells[i]))
      return FALSE;
  return take_char (text, ';');
}

static gboolean
parse_move (TcGame *game, const char **text, GError **error)
{
  static const char *const examples[] = { "L:4:2", "Z", "S:3:7", "X:5", "E" };
  const char *const start = *text;
  const guint number = tc_game_get_cursor (game) + 1;
  g_autofree char *excerpt = NULL;
  TcMove move = { 0 };

  if (tc_game_get_mode (game) == TC_MODE_POWER_UPS
              && take_letter (text, kind_letters, sizeof kind_letters, &move.kind)
          ? take_cells (text, &move)
          : take_slide (text, &move))
    return tc_moves_append_checked (game, move, error);

  if (**text == '\0')
    return tc_set_invalid_data_error (error, _ ("The file is cut short in move %u"), number);

  excerpt = tc_format_excerpt (start, strcspn (start, ";"));
  /* Translators: %u is the move's number, the first %s its text, the second an example. */
  return tc_set_invalid_data_error (error, _ ("Move %u is “%s”, but a move looks like %s"), number,
                                    excerpt, examples[move.kind]);
}

/* Each move has one letter. */
static gboolean
has_room (const TcGame *game, const char *text)
{
  gsize letter_count = 0;

  for (; *text != '\0'; text++)
    letter_count += *text >= 'A';
  return tc_game_get_move_count (game) + letter_count <= TC_GAME_MAX_MOVES;
}

gboolean
tc_moves_parse (TcGame *game, const char *text, GError **error)
{
  if (!has_room (game, text))
    {
      g_set_error (error, TC_ERROR, TC_ERROR_TOO_LARGE,
                   _ ("The game is longer than the limit of five million moves"));
      return FALSE;
    }

  for (skip_spaces (&text); *text != '\0'; skip_spaces (&text))
    if (!take_char (&text, ';') && !parse_move (game, &text, error))
      return FALSE;
  return TRUE;
}

/* Returns the new end. */
static char *
write_number (char *end, guint8 number)
{
  *end++ = ':';
  if (number >= 10)
    *end++ = '0' + number / 10;
  *end++ = '0' + number % 10;
  return end;
}

void
tc_moves_format (const TcGame *game, guint from, guint to, GString *text)
{
  const gsize start = text->len;
  char *end = g_string_set_size (text, start + (to - from) * LONGEST_MOVE)->str + start;

  for (guint index = from; index < to; index++)
    {
      const TcMove move = tc_game_get_move (game, index);

      if (move.kind == TC_MOVE_SLIDE)
        {
          *end++ = letters[move.direction];
          end = write_number (end, move.spawn.cell);
          end = write_number (end, tc_rank_get_value (move.spawn.rank));
        }
      else
        {
          *end++ = kind_letters[move.kind];
          for (guint i = 0; i < tc_move_kind_get_cell_count (move.kind); i++)
            end = write_number (end, move.cells[i]);
        }
      *end++ = ';';
    }
  g_string_truncate (text, end - text->str);
}
