#include "core/import/import.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/import/android-record.h"
#include "core/import/web-state.h"
#include "model/2048/board-text.h"
#include "model/2048/game-code.h"
#include "model/2048/game-file.h"
#include "model/2048/gnome-save.h"
#include "model/error.h"
#include "model/import/board-reader.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define GAME_FILE_GROUP "[2048]"
#define MEBIBYTE ((gsize) 1024 * 1024)

/* About 480,000 moves from andstatus/game2048: four times the longest game reported. */
#define MAX_JSON_BYTES (256 * MEBIBYTE)

static TcSpan
create_span (const char *data, gsize size)
{
  TcSpan span = { size > 0 ? data : "" };

  span.end = span.start + size;
  if (size >= strlen (BYTE_ORDER_MARK)
      && memcmp (data, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    span.start += strlen (BYTE_ORDER_MARK);
  return span;
}

static gboolean
is_line_break (char c)
{
  return c == '\n' || c == '\r';
}

/* Finds the next line that is `marker`, followed by nothing but characters of `trailer`. */
static gboolean
find_marker_line (TcSpan text, const char *marker, const char *trailer, TcSpan *line)
{
  for (const char *from = text.start;
       (line->start = memmem (from, text.end - from, marker, strlen (marker))) != NULL;
       from = line->end)
    {
      const char *before = line->start;

      line->end = line->start + strlen (marker);
      while (before > text.start && (before[-1] == ' ' || before[-1] == '\t'))
        before--;
      while (line->end < text.end && *line->end != '\0' && strchr (trailer, *line->end) != NULL)
        line->end++;
      if ((before == text.start || is_line_break (before[-1]))
          && (line->end == text.end || is_line_break (*line->end)))
        return TRUE;
    }
  return FALSE;
}

/* Narrows a text with exactly one fenced code block to the block's contents. */
static TcSpan
remove_code_fence (TcSpan text)
{
  static const char trailer[] = "` \tabcdefghijklmnopqrstuvwxyz";
  TcSpan open, close, next;

  if (text.end - text.start <= TC_BOARD_TEXT_MAX_BYTES
      && find_marker_line (text, "```", trailer, &open)
      && find_marker_line ((TcSpan){ open.end, text.end }, "```", trailer, &close)
      && !find_marker_line ((TcSpan){ close.end, text.end }, "```", trailer, &next))
    return (TcSpan){ open.end + (open.end[0] == '\r' && open.end[1] == '\n') + 1, close.start };
  return text;
}

static gboolean
is_quote (char c)
{
  return c == '"' || c == '\'' || c == '`';
}

/* A brace and a quoted key; a brace and a number begin a list in C. */
static gboolean
is_json (TcSpan text)
{
  if (tc_span_skip_spaces (&text) && is_quote (*text.start))
    text.start++;
  return text.start < text.end && *text.start++ == '{' && tc_span_skip_spaces (&text)
         && (*text.start == '"' || *text.start == '\\');
}

static TcGame *
read_json_objects (TcSpan text, GError **error)
{
  g_autoptr (JsonNode) root = NULL;
  TcSpan first;

  if (tc_json_take_value (&text, &first))
    root = tc_json_parse (first);

  if (root == NULL)
    tc_set_invalid_data_error (error, _ ("The JSON is not valid; it may be cut short"));
  else if (tc_android_record_is_header (root))
    return tc_android_record_parse (root, text, error);
  else if (tc_json_get_member (root, "grid") == NULL)
    /* Translators: keep gameState and andstatus/game2048, which are names. */
    tc_set_invalid_data_error (
        error, _ ("The JSON is neither a gameState nor a game from andstatus/game2048"));
  else if (tc_span_skip_spaces (&text))
    tc_set_invalid_data_error (error, _ ("More text follows the gameState; give it alone"));
  else
    return tc_web_state_parse (root, error);
  return NULL;
}

/* A browser's console prints a string in quotation marks, with or without escapes. */
static TcGame *
read_json (TcSpan text, GError **error)
{
  g_autoptr (JsonNode) string = NULL;
  const char *unescaped;
  TcSpan value;

  tc_span_skip_spaces (&text);
  while (g_ascii_isspace (text.end[-1]))
    text.end--;
  if (!is_quote (*text.start))
    return read_json_objects (text, error);

  if (text.start[2] == '\\' && tc_json_take_value (&(TcSpan){ text.start, text.end }, &value)
      && value.end == text.end)
    string = tc_json_parse (value);
  unescaped = tc_json_get_string (string);
  return read_json_objects (
      unescaped != NULL ? create_span (unescaped, strlen (unescaped))
                        : (TcSpan){ text.start + 1, text.end - (text.end[-1] == *text.start) },
      error);
}

/* Rows from a spreadsheet can pass for a save once their blank cells are dropped. A real save
 * writes its empty cells, and has one space in its first line. */
static gboolean
may_be_spreadsheet (const char *text, const TcGame *save)
{
  const char *line = text + strspn (text, " \r\n");
  const gsize length = strcspn (line, "\r\n");

  return memchr (line, '\t', length) != memrchr (line, '\t', length)
         && tc_board_count_empty (tc_game_get_board (save)) == 0;
}

static TcGame *
read_small_text (const char *text, TcImportSource source, TcImportKind *kind, GError **error)
{
  g_autoptr (GError) board_error = NULL, save_error = NULL, code_error = NULL;
  g_autoptr (TcGame) save = NULL;
  TcPosition position = { 0 };
  const gboolean is_board = tc_board_read (&position.board, text, &board_error);
  TcMode mode;
  TcSize size;
  guint64 seed;

  if (!is_board || source == TC_IMPORT_SOURCE_FILE)
    save = tc_gnome_save_parse (text, &save_error);
  if (save != NULL && !(is_board && may_be_spreadsheet (text, save)))
    return g_steal_pointer (&save);

  *kind = is_board ? TC_IMPORT_KIND_BOARD : TC_IMPORT_KIND_CODE;
  if (is_board)
    return tc_game_new_from_position (&position, 0);
  if (tc_game_code_find (text, &mode, &size, &seed, &code_error))
    return tc_game_new_with_mode (mode, size, seed);

  /* The error comes from the format that the text most resembles. */
  if (code_error->code != TC_ERROR_UNRECOGNIZED)
    g_propagate_error (error, g_steal_pointer (&code_error));
  else if (tc_gnome_save_has_header (text))
    g_propagate_error (error, g_steal_pointer (&save_error));
  else if (board_error->code != TC_ERROR_UNRECOGNIZED)
    g_propagate_error (error, g_steal_pointer (&board_error));
  else
    g_set_error (error, TC_ERROR, TC_ERROR_UNRECOGNIZED,
                 _ ("There is no board, game or game code in it"));
  return NULL;
}

static gboolean
check_small_text (TcSpan text, GError **error)
{
  if (!g_utf8_validate_len (text.start, text.end - text.start, NULL))
    return tc_set_invalid_data_error (error, _ ("It is not UTF-8 text"));
  return tc_import_check_size (text.end - text.start, TC_BOARD_TEXT_MAX_BYTES, error);
}

gsize
tc_import_get_size_limit (const char *prefix, gsize prefix_size, TcImportSource source)
{
  TcSpan text = create_span (prefix, prefix_size);

  if (is_json (text))
    return MAX_JSON_BYTES;
  if (source == TC_IMPORT_SOURCE_TEXT && tc_span_skip_spaces (&text) && *text.start != '['
      && *text.start != '#')
    return TC_BOARD_TEXT_MAX_BYTES;
  return TC_GAME_FILE_MAX_BYTES;
}

gboolean
tc_import_check_size (guint64 size, gsize limit, GError **error)
{
  if (size <= limit)
    return TRUE;

  if (limit == TC_BOARD_TEXT_MAX_BYTES)
    g_set_error (error, TC_ERROR, TC_ERROR_TOO_LARGE,
                 _ ("It is not a game, and is larger than the limit of 64 KiB for a board"));
  else
    g_set_error (error, TC_ERROR, TC_ERROR_TOO_LARGE, _ ("It is larger than the limit of %u MiB"),
                 (guint) (limit / MEBIBYTE));
  return FALSE;
}

TcGame *
tc_import_bytes (GBytes *bytes, TcImportSource source, TcImportKind *kind, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const TcSpan text = remove_code_fence (create_span (data, size));
  g_autofree char *small_text = NULL;
  TcImportKind unused_kind;
  TcSpan group_line;

  kind = kind != NULL ? kind : &unused_kind;
  *kind = TC_IMPORT_KIND_GAME;
  if (!tc_import_check_size (size, tc_import_get_size_limit (data, size, source), error))
    return NULL;

  if (is_json (text))
    return read_json (text, error);
  if (find_marker_line (text, GAME_FILE_GROUP, " \t", &group_line))
    {
      g_autoptr (GBytes) contents = g_bytes_new_static (text.start, text.end - text.start);

      return tc_game_file_parse (contents, error);
    }
  if (source == TC_IMPORT_SOURCE_FILE && !tc_span_skip_spaces (&(TcSpan){ text.start, text.end }))
    {
      tc_set_invalid_data_error (error, _ ("The file is empty"));
      return NULL;
    }
  if (!check_small_text (text, error))
    return NULL;

  small_text = g_strndup (text.start, text.end - text.start);
  return read_small_text (small_text, source, kind, error);
}

TcGame *
tc_import_text (const char *text, TcImportKind *kind, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return tc_import_bytes (bytes, TC_IMPORT_SOURCE_TEXT, kind, error);
}
