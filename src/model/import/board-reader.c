/* Reduces the tokens to cells, delimiters and row ends, which board-grid.c then lays out. */

#include "model/import/board-reader.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/2048/board-text.h"
#include "model/error.h"
#include "model/import/board-grid.h"

#define HEX_BOARD_DIGITS 16

/* A shorter run is more likely a number or a word than a hex board with digits missing. */
#define MIN_HEX_DIGITS 10

/* Shorter words may be mistyped cells, and their line a row. */
#define MIN_CAPTION_WORD_LENGTH 3

static gboolean
is_line_end (const TcToken *token)
{
  return token->kind == TC_TOKEN_NEWLINE || token->kind == TC_TOKEN_RULE;
}

static guint
count_tokens (const TcTokenList *tokens, guint start, guint end, TcTokenKind kind)
{
  guint count = 0;

  for (guint i = start; i < end; i++)
    count += tokens->items[i].kind == kind;
  return count;
}

/* Returns `tokens->count` if there is none. */
static guint
find_token (const TcTokenList *tokens, guint start, TcTokenKind kind)
{
  while (start < tokens->count && tokens->items[start].kind != kind)
    start++;
  return start;
}

static void
delete_tokens (TcTokenList *tokens, guint start, guint end, TcTokenKind kind)
{
  for (guint i = start; i < end; i++)
    if (tokens->items[i].kind == kind)
      tokens->items[i].kind = TC_TOKEN_SPACE;
}

/* Returns 0 unless the token is a long run of hex digits, perhaps after "0x". */
static guint
count_hex_digits (const TcToken *token)
{
  const guint prefix_length = g_ascii_strncasecmp (token->text, "0x", 2) == 0 ? 2 : 0;
  const guint count = strspn (token->text + prefix_length, "0123456789abcdefABCDEF");

  return count >= MIN_HEX_DIGITS && prefix_length + count == token->length ? count : 0;
}

/* A caption, such as "Score: 128", is a line that begins with a word and could not be a row. */
static gboolean
is_caption (const TcTokenList *tokens, guint start, guint end)
{
  const TcToken *first = &tokens->items[start];
  gboolean has_long_word = FALSE;

  if (first->kind != TC_TOKEN_WORD
      || (*first->text != '#' && !g_unichar_isalpha (g_utf8_get_char (first->text))))
    return FALSE;

  for (const TcToken *token = first; token < tokens->items + end; token++)
    {
      if (token->kind == TC_TOKEN_TAB || token->kind == TC_TOKEN_PIPE
          || token->kind == TC_TOKEN_SEMICOLON || token->kind == TC_TOKEN_OPEN_BRACKET
          || token->kind == TC_TOKEN_CLOSE_BRACKET || count_hex_digits (token) > 0
          || (token->kind == TC_TOKEN_COMMA && token[1].kind != TC_TOKEN_WORD))
        return FALSE;
      has_long_word |= token->kind == TC_TOKEN_WORD && token->length >= MIN_CAPTION_WORD_LENGTH;
    }
  return has_long_word && count_tokens (tokens, start, end, TC_TOKEN_CELL) <= 1;
}

static gboolean
delete_captions (TcTokenList *tokens, GError **error)
{
  guint caption_line = 0; /* of the first caption after a row */
  gboolean has_rows = FALSE;

  for (guint start = 0, end = 0; start < tokens->count; start = ++end)
    {
      while (!is_line_end (&tokens->items[end]))
        end++;

      if (is_caption (tokens, start, end))
        {
          if (has_rows && caption_line == 0)
            caption_line = tokens->items[start].line;
          for (guint i = start; i < end; i++)
            tokens->items[i].kind = TC_TOKEN_SPACE;
        }
      else if (count_tokens (tokens, start, end, TC_TOKEN_CELL) > 0)
        {
          if (caption_line != 0)
            return tc_set_invalid_data_error (
                error, _ ("Line %u has words between rows of tiles; give one board, not two"),
                caption_line);
          has_rows = TRUE;
        }
    }
  return TRUE;
}

/* Deletes the code around a list: "board = array(" and ", dtype=int32);". */
static void
delete_list_wrapper (TcTokenList *tokens)
{
  const guint start = find_token (tokens, 0, TC_TOKEN_OPEN_BRACKET);
  guint end = tokens->count;

  if (start >= find_token (tokens, 0, TC_TOKEN_CELL))
    return;

  while (tokens->items[end - 1].kind != TC_TOKEN_CELL
         && tokens->items[end - 1].kind != TC_TOKEN_OPEN_BRACKET)
    end--;
  end = find_token (tokens, end, TC_TOKEN_CLOSE_BRACKET);

  delete_tokens (tokens, 0, start, TC_TOKEN_WORD);
  delete_tokens (tokens, end, tokens->count, TC_TOKEN_WORD);
  delete_tokens (tokens, end, tokens->count, TC_TOKEN_COMMA);
  delete_tokens (tokens, end, tokens->count, TC_TOKEN_SEMICOLON);
}

/* Returns the only cell or word, unless it is a tile that may stand among blank cells. */
static const TcToken *
find_sole_value (const TcTokenList *tokens)
{
  const TcToken *value = NULL;
  gboolean has_punctuation = FALSE;

  for (const TcToken *token = tokens->items; token < tokens->items + tokens->count; token++)
    if (token->kind == TC_TOKEN_CELL || token->kind == TC_TOKEN_WORD)
      {
        if (value != NULL)
          return NULL;
        value = token;
      }
    else if (token->kind != TC_TOKEN_SPACE && !is_line_end (token))
      has_punctuation = TRUE;
  return value != NULL && value->kind == TC_TOKEN_CELL && has_punctuation ? NULL : value;
}

static gboolean
read_hex_board (TcBoard *board, const TcToken *token, GError **error)
{
  const guint digit_count = count_hex_digits (token);

  if (digit_count != HEX_BOARD_DIGITS)
    return tc_set_invalid_data_error (
        error,
        ngettext ("There is %u hex digit, but a board needs 16, one for each cell",
                  "There are %u hex digits, but a board needs 16, one for each cell", digit_count),
        digit_count);

  board->size = (TcSize){ 4, 4 };
  for (guint cell = 0; cell < HEX_BOARD_DIGITS; cell++)
    board->cells[cell] = g_ascii_xdigit_value (token->text[token->length - digit_count + cell]);
  return TRUE;
}

static gboolean
check_no_words (const TcTokenList *tokens, GError **error)
{
  const guint index = find_token (tokens, 0, TC_TOKEN_WORD);
  g_autofree char *excerpt = NULL;

  if (find_token (tokens, 0, TC_TOKEN_CELL) == tokens->count)
    {
      g_set_error (error, TC_ERROR, TC_ERROR_UNRECOGNIZED, _ ("The board has no tiles"));
      return FALSE;
    }
  if (index == tokens->count)
    return TRUE;

  excerpt = tc_format_excerpt (tokens->items[index].text, tokens->items[index].length);
  /* Translators: %u is a line's number, %s is what was found in it. */
  return tc_set_invalid_data_error (error,
                                    _ ("Line %u has “%s”, but a cell is 0, 2, 4, 8 and so on"),
                                    tokens->items[index].line, excerpt);
}

/* A leaf is a pair of brackets with no bracket inside. */
typedef struct
{
  guint leaf_count;
  guint max_leaf_cells;
} ListShape;

static gboolean
measure_lists (const TcTokenList *tokens, ListShape *shape, GError **error)
{
  gboolean in_leaf = FALSE, nested_list_ended = FALSE;
  guint cell_count = 0;
  int depth = 0;

  for (guint i = 0; i < tokens->count && depth >= 0; i++)
    switch (tokens->items[i].kind)
      {
      case TC_TOKEN_OPEN_BRACKET:
        depth++;
        in_leaf = TRUE;
        cell_count = 0;
        break;
      case TC_TOKEN_CLOSE_BRACKET:
        depth--;
        shape->leaf_count += in_leaf;
        shape->max_leaf_cells = MAX (shape->max_leaf_cells, in_leaf ? cell_count : 0);
        nested_list_ended |= !in_leaf;
        in_leaf = FALSE;
        break;
      case TC_TOKEN_CELL:
        if (nested_list_ended)
          return tc_set_second_board_error (error, tokens->items[i].line);
        cell_count++;
        break;
      default:
        break;
      }
  return depth == 0
         || tc_set_invalid_data_error (error,
                                       _ ("The brackets do not match; the text may be cut short"));
}

/* Each leaf is a row, however it is spread over lines. */
static void
convert_leaves_to_rows (TcTokenList *tokens)
{
  gboolean in_leaf = FALSE;

  for (TcToken *token = tokens->items; token < tokens->items + tokens->count; token++)
    if (token->kind == TC_TOKEN_OPEN_BRACKET || token->kind == TC_TOKEN_CLOSE_BRACKET)
      {
        in_leaf = token->kind == TC_TOKEN_OPEN_BRACKET;
        token->kind = TC_TOKEN_ROW_END;
      }
    else if (token->kind != TC_TOKEN_CELL && in_leaf == (token->kind == TC_TOKEN_NEWLINE))
      token->kind = TC_TOKEN_SPACE;
}

static gboolean
convert_brackets (TcTokenList *tokens, GError **error)
{
  ListShape shape = { 0 };

  if (!measure_lists (tokens, &shape, error))
    return FALSE;

  if (shape.leaf_count > 1 && shape.max_leaf_cells > 1)
    convert_leaves_to_rows (tokens);
  else if (shape.leaf_count > 1) /* "[2][ ][4]": each leaf is a cell */
    {
      for (guint i = 0; i + 1 < tokens->count; i++)
        if (tokens->items[i].kind == TC_TOKEN_OPEN_BRACKET
            && tokens->items[i + 1].kind == TC_TOKEN_CLOSE_BRACKET)
          tokens->items[i].kind = TC_TOKEN_CELL;
    }
  else if (tc_get_square_side (shape.max_leaf_cells) != 0
           && find_token (tokens, 0, TC_TOKEN_SEMICOLON) == tokens->count)
    {
      /* A flat list, wherever it wraps. */
      delete_tokens (tokens, 0, tokens->count - 1, TC_TOKEN_NEWLINE);
      delete_tokens (tokens, 0, tokens->count, TC_TOKEN_TAB);
    }
  return TRUE;
}

static gboolean
read_tokens (TcBoard *board, TcTokenList *tokens, GError **error)
{
  const TcToken *sole_value = find_sole_value (tokens);

  if (sole_value != NULL && count_hex_digits (sole_value) > 0)
    return read_hex_board (board, sole_value, error);
  return check_no_words (tokens, error) && convert_brackets (tokens, error)
         && tc_board_init_from_tokens (board, tokens, error);
}

gboolean
tc_board_read (TcBoard *self, const char *text, GError **error)
{
  g_autofree TcTokenList *tokens = g_new (TcTokenList, 1);
  TcBoard board = { 0 };

  if (!tc_token_list_init (tokens, text))
    return tc_set_invalid_data_error (error, _ ("The text is too long to be a board"));
  if (!delete_captions (tokens, error))
    return FALSE;
  delete_list_wrapper (tokens);

  if (!read_tokens (&board, tokens, error) || !tc_board_check_tiles (&board, error))
    return FALSE;

  *self = board;
  return TRUE;
}
