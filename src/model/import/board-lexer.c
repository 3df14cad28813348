#include "model/import/board-lexer.h"

#include <string.h>

#define DIGITS "0123456789"

/* Past this, a double no longer tells a power of two from its neighbours. */
#define MAX_EXACT_DOUBLE 0x1p52

static TcTokenKind
classify_character (gunichar c)
{
  switch (c)
    {
    case '\0':
    case '\n':
    case '\r':
    case 0x2028:
    case 0x2029:
      return TC_TOKEN_NEWLINE;
    case '|':
    case U'│':
    case U'┃':
    case U'║':
    case U'┆':
    case U'┊':
    case U'｜':
      return TC_TOKEN_PIPE;
    case ';':
      return TC_TOKEN_SEMICOLON;
    case ',':
    case U'，':
      return TC_TOKEN_COMMA;
    case '\t':
      return TC_TOKEN_TAB;
    case '[':
    case '(':
    case '{':
      return TC_TOKEN_OPEN_BRACKET;
    case ']':
    case ')':
    case '}':
      return TC_TOKEN_CLOSE_BRACKET;
    case '/':
      return TC_TOKEN_ROW_END;
    case ' ':
    case '\v':
    case '\f':
    case '"':
    case '\'':
    case '`':
    case '>':
    case U'“':
    case U'”':
      return TC_TOKEN_SPACE;
    default:
      /* Format characters are invisible: zero-width spaces, direction marks, byte order marks. */
      return c >= 0x80 && (g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT)
                 ? TC_TOKEN_SPACE
                 : TC_TOKEN_WORD;
    }
}

static TcTokenKind
classify_next (const char *text)
{
  return classify_character ((guchar) *text < 0x80 ? (guchar) *text : g_utf8_get_char (text));
}

static gboolean
is_dash (gunichar c)
{
  return c == '-' || c == '_' || c == U'–' || c == U'—' || c == U'−';
}

/* Returns the end of the line if it is a horizontal rule. Lone dashes are empty cells instead. */
static const char *
match_rule (const char *text)
{
  gboolean has_stroke = FALSE, follows_dash = FALSE;
  TcTokenKind kind;

  for (; (kind = classify_next (text)) != TC_TOKEN_NEWLINE; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);
      const gboolean is_box_drawing = c >= U'─' && c <= U'╿' && kind == TC_TOKEN_WORD;

      if (is_box_drawing || c == '+' || c == '=' || c == ':' || c == '~'
          || (is_dash (c) && follows_dash))
        has_stroke = TRUE;
      else if (!is_dash (c) && c != '.' && c != '/' && c != '\\' && kind != TC_TOKEN_PIPE
               && kind != TC_TOKEN_SPACE && kind != TC_TOKEN_TAB)
        return NULL;
      follows_dash = is_dash (c);
    }
  return has_stroke ? text : NULL;
}

static gboolean
set_rank_from_value (TcToken *token, guint64 value)
{
  if (value == 1 || (value & (value - 1)) != 0)
    return FALSE;
  token->rank = value == 0 ? 0 : __builtin_ctzll (value);
  return TRUE;
}

/* Matches "1,024" or "16 384". No 64-bit power of two ends in a group that is a cell by itself, so
 * this never takes two cells for one. */
static gboolean
match_grouped_tile (TcToken *token)
{
  const char *end = token->text;
  guint64 value = 0;

  while (g_ascii_isdigit (*end) && end < token->text + 3)
    value = value * 10 + (*end++ - '0');
  while (value > 0 && value < G_MAXUINT64 / 1000 - 1
         && (*end == ',' || *end == '.' || classify_next (end) == TC_TOKEN_SPACE))
    {
      const char *group = g_utf8_next_char (end);

      if (strspn (group, DIGITS) != 3)
        break;
      value = value * 1000 + g_ascii_strtoull (group, NULL, 10);
      end = group + 3;
      if (classify_next (end) != TC_TOKEN_WORD && set_rank_from_value (token, value))
        {
          token->length = end - token->text;
          return TRUE;
        }
    }
  return FALSE;
}

/* An integer, or a float as numpy and spreadsheets print one: "2.", "2.0", "1.024e+03". */
static gboolean
match_number (TcToken *token)
{
  guint64 value = 0;
  char *end;
  double real;

  if (strspn (token->text, DIGITS) == token->length)
    {
      for (guint i = 0; i < token->length; i++)
        if (!g_uint64_checked_mul (&value, value, 10)
            || !g_uint64_checked_add (&value, value, token->text[i] - '0'))
          return FALSE;
      return set_rank_from_value (token, value);
    }

  if (strspn (token->text, DIGITS ".eE+") != token->length
      || strcspn (token->text, ".+") >= token->length)
    return FALSE;
  real = g_ascii_strtod (token->text, &end);
  return end == token->text + token->length && real <= MAX_EXACT_DOUBLE
         && real == (double) (guint64) real && set_rank_from_value (token, (guint64) real);
}

static gboolean
match_empty_cell (const TcToken *token)
{
  const gunichar c = g_utf8_get_char (token->text);

  if (g_utf8_next_char (token->text) == token->text + token->length)
    return is_dash (c) || c == '.' || c == U'·' || c == U'•';
  return token->length == 4
         && (g_ascii_strncasecmp (token->text, "null", 4) == 0
             || g_ascii_strncasecmp (token->text, "none", 4) == 0);
}

static void
scan_word (TcToken *token)
{
  const char *end = token->text;

  while (classify_next (end) == TC_TOKEN_WORD)
    end = g_utf8_next_char (end);
  token->length = end - token->text;

  if (g_ascii_isdigit (*token->text) ? match_grouped_tile (token) || match_number (token)
                                     : match_empty_cell (token))
    token->kind = TC_TOKEN_CELL;
}

gboolean
tc_token_list_init (TcTokenList *self, const char *text)
{
  gboolean at_line_start = TRUE;
  guint line = 1, newline_count = 0;

  for (self->count = 0; self->count < TC_BOARD_MAX_TOKENS;)
    {
      const char *rule_end = at_line_start ? match_rule (text) : NULL;
      TcToken token;

      text = rule_end != NULL ? rule_end : text;
      token =
          (TcToken){ .kind = rule_end != NULL ? TC_TOKEN_RULE : classify_next (text),
                     .line = line,
                     .length = text[0] == '\r' && text[1] == '\n' ? 2 : g_utf8_skip[(guchar) *text],
                     .text = text };
      if (token.kind == TC_TOKEN_WORD)
        scan_word (&token);

      /* Two line breaks mark a blank line; more would only fill the list. */
      if (token.kind != TC_TOKEN_SPACE)
        {
          newline_count = token.kind == TC_TOKEN_NEWLINE ? newline_count + 1 : 0;
          if (newline_count <= 2)
            self->items[self->count++] = token;
        }
      if (*text == '\0')
        return TRUE;

      at_line_start = token.kind == TC_TOKEN_NEWLINE || token.kind == TC_TOKEN_RULE;
      line += at_line_start;
      text += token.length;
    }
  return FALSE;
}
