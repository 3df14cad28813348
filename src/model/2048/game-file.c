#include "model/2048/game-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/2048/board-text.h"
#include "model/2048/gnome-save.h"
#include "model/2048/journal.h"
#include "model/2048/move-text.h"
#include "model/error.h"

#define GROUP "2048"

/* A classic game is written as version 1, which release 1.0 reads. Version 2 adds the mode. */
#define CLASSIC_VERSION 1
#define VERSION 2

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* GKeyFile slows down on thousands of keys, and a game needs a dozen. */
#define MAX_LINES 1000

static const char *const held_keys[] = {
  [TC_MOVE_UNDO] = "start-undos",
  [TC_MOVE_SWAP] = "start-swaps",
  [TC_MOVE_REMOVE] = "start-removals",
};

static char *
get_value (GKeyFile *file, const char *key)
{
  char *value = g_key_file_get_value (file, GROUP, key, NULL);

  return value != NULL ? g_strstrip (value) : NULL;
}

/* An absent key leaves `number` alone. */
static gboolean
read_number (GKeyFile *file, const char *key, guint64 max, guint64 *number, GError **error)
{
  g_autofree char *value = get_value (file, key);

  return value == NULL || tc_game_file_parse_number (key, value, max, number, error);
}

static gboolean
require_key (GKeyFile *file, const char *key, GError **error)
{
  return g_key_file_has_key (file, GROUP, key, NULL)
         /* Translators: %s is the untranslated name of a key in the file. */
         || tc_set_invalid_data_error (
             error, _ ("The file has no “%s” line; it may have been cut short"), key);
}

/* Missing keys are looked for before wrong values, because a cut leaves one of each. */
static gboolean
check_outline (GKeyFile *file, guint64 *version, GError **error)
{
  if (read_number (file, "version", G_MAXUINT64, version, NULL) && *version > VERSION)
    {
      g_set_error (error, TC_ERROR, TC_ERROR_TOO_NEW,
                   _ ("The file needs a newer version of Tilecade"));
      return FALSE;
    }
  return require_key (file, "version", error) && require_key (file, "start", error)
         && require_key (file, "moves", error)
         && read_number (file, "version", VERSION, version, error)
         && (*version > 0
             || tc_set_invalid_data_error (error, _ ("“%s” is not a valid value for “%s”"), "0",
                                           "version"));
}

static gboolean
read_start (GKeyFile *file, TcPosition *start, GError **error)
{
  g_autofree char *board = get_value (file, "start");

  return tc_board_parse (&start->board, board, error)
         && read_number (file, "start-score", TC_GAME_MAX_START_SCORE, &start->score, error);
}

static gboolean
read_mode (GKeyFile *file, TcPosition *start, GError **error)
{
  g_autofree char *name = get_value (file, "mode");
  g_autofree char *excerpt = NULL;

  if (!require_key (file, "mode", error))
    return FALSE;
  for (start->mode = TC_MODE_CLASSIC; start->mode <= TC_MODE_POWER_UPS; start->mode++)
    if (g_str_equal (name, tc_mode_to_string (start->mode)))
      return TRUE;

  excerpt = tc_format_excerpt (name, strlen (name));
  return tc_set_invalid_data_error (error, _ ("“%s” is not a valid value for “%s”"), excerpt,
                                    "mode");
}

static gboolean
read_held_power_ups (GKeyFile *file, TcPosition *start, GError **error)
{
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind <= TC_LAST_POWER_UP; kind++)
    {
      guint64 count = 0;

      if (!read_number (file, held_keys[kind], TC_MAX_HELD_POWER_UPS, &count, error))
        return FALSE;
      start->held[kind] = count;
    }
  return TRUE;
}

static gboolean
read_info (GKeyFile *file, TcGameInfo *info, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, GROUP, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = get_value (file, *key);

      if (!tc_game_info_parse_field (info, *key, value, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_moves (GKeyFile *file, TcGame *game, GError **error)
{
  g_autofree char *moves = get_value (file, "moves");
  g_autofree char *undone = get_value (file, "undone");
  g_autofree char *journal = get_value (file, TC_JOURNAL_KEY);
  guint64 expected_count = 0;
  guint cursor;

  if (!read_number (file, "length", G_MAXUINT64, &expected_count, error)
      || !tc_moves_parse (game, moves, error))
    return FALSE;

  cursor = tc_game_get_cursor (game);
  if (undone != NULL && !tc_moves_parse (game, undone, error))
    return FALSE;
  if (tc_game_get_move_count (game) < expected_count)
    return tc_set_invalid_data_error (
        error,
        _ ("The file has fewer moves than its “length” line says; it may have been cut short"));

  tc_game_seek (game, cursor);
  return journal == NULL || tc_journal_apply (game, journal, error);
}

/* Refuses what GKeyFile would take in silence: of a key given twice, it keeps only the last. */
static gboolean
check_lines (const char *text, GError **error)
{
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint line = 1; *text != '\0'; line++)
    {
      const gsize length = strcspn (text, "=\n");
      g_autofree char *key = g_strstrip (g_strndup (text, length));

      if (line > MAX_LINES)
        return tc_set_invalid_data_error (error, _ ("The file exceeds the limit of %d lines"),
                                          MAX_LINES);

      if (*key != '#' && *key != '\0')
        {
          if (text[length] != '=' && !(*key == '[' && g_str_has_suffix (key, "]")))
            return tc_set_invalid_data_error (
                error,
                _ ("Line %u is not of the form key=value; it may have been wrapped or cut short"),
                line);
          if (!g_hash_table_add (keys, g_steal_pointer (&key)))
            return tc_set_invalid_data_error (error, _ ("Line %u repeats an earlier key"), line);
        }

      text = strchrnul (text + length, '\n');
      text += *text == '\n';
    }
  return TRUE;
}

static TcGame *
parse_key_file (const char *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (TcGame) game = NULL;
  TcPosition start = { 0 };
  guint64 version = 0;

  if (!check_lines (text, error))
    return NULL;
  if (!g_key_file_load_from_data (file, text, -1, G_KEY_FILE_NONE, NULL)
      || !g_key_file_has_group (file, GROUP))
    {
      tc_set_invalid_data_error (
          error, _ ("The file does not begin with a [2048] line, or has a broken line"));
      return NULL;
    }
  if (!check_outline (file, &version, error) || !read_start (file, &start, error)
      || (version > CLASSIC_VERSION && !read_mode (file, &start, error))
      || (start.mode == TC_MODE_POWER_UPS && !read_held_power_ups (file, &start, error)))
    return NULL;

  game = tc_game_new_from_position (&start, 0);
  if (!read_info (file, tc_game_edit_info (game), error) || !read_moves (file, game, error))
    return NULL;
  return g_steal_pointer (&game);
}

/* In lower case, on which no key or value depends, and with every line ending in a line feed. */
static char *
normalize (const char *data, gsize size)
{
  char *text = g_ascii_strdown (size > 0 ? data : "", size);

  for (char *end = text; (end = strchr (end, '\r')) != NULL;)
    *end = end[1] == '\n' ? ' ' : '\n';
  return text;
}

TcGame *
tc_game_file_parse (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *normalized = NULL;
  const char *text, *first;
  gboolean ends_in_journal;

  if (size > TC_GAME_FILE_MAX_BYTES)
    {
      g_set_error (error, TC_ERROR, TC_ERROR_TOO_LARGE,
                   _ ("The file is larger than the limit of 48 MiB"));
      return NULL;
    }
  if (size > 0)
    size = tc_journal_measure_file (data, size, &ends_in_journal);
  if (size > 0 && !g_utf8_validate_len (data, size, NULL))
    {
      tc_set_invalid_data_error (error, _ ("The file is not UTF-8 text"));
      return NULL;
    }

  text = normalized = normalize (data, size);
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  first = text + strspn (text, " \t\n");
  if (g_ascii_isdigit (*first))
    return tc_gnome_save_parse (first, error);
  if (*first == '[' || *first == '#')
    return parse_key_file (text, error);

  if (*first == '\0')
    tc_set_invalid_data_error (error, _ ("The file is empty"));
  else
    tc_set_invalid_data_error (
        error, _ ("The file is not a 2048 game: it does not begin with a [2048] line"));
  return NULL;
}

static void
format_start (const TcPosition *start, GString *text)
{
  g_autofree char *board = tc_board_to_string (&start->board);

  if (start->mode == TC_MODE_CLASSIC)
    g_string_append_printf (text, "version=%d\n", CLASSIC_VERSION);
  else
    g_string_append_printf (text, "version=%d\nmode=%s\n", VERSION,
                            tc_mode_to_string (start->mode));

  g_string_append_printf (text, "start=%s\n", board);
  if (start->score != 0)
    g_string_append_printf (text, "start-score=%" G_GUINT64_FORMAT "\n", start->score);
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind <= TC_LAST_POWER_UP; kind++)
    if (start->held[kind] != 0)
      g_string_append_printf (text, "%s=%u\n", held_keys[kind], start->held[kind]);
}

GBytes *
tc_game_file_format (const TcGame *game)
{
  /* GKeyFile would copy the moves three times over, on every save. */
  GString *text = g_string_new ("[" GROUP "]\n");

  format_start (tc_game_get_start (game), text);
  tc_game_info_format (tc_game_get_info (game), &(TcGameInfo){ 0 }, '\n', text);

  /* The length comes first, so that a file cut between two moves can be told from a whole one. */
  g_string_append_printf (text, "length=%u\nmoves=", tc_game_get_move_count (game));
  tc_moves_format (game, 0, tc_game_get_cursor (game), text);
  if (tc_game_get_cursor (game) < tc_game_get_move_count (game))
    {
      g_string_append (text, "\nundone=");
      tc_moves_format (game, tc_game_get_cursor (game), tc_game_get_move_count (game), text);
    }
  g_string_append_c (text, '\n');
  return g_string_free_to_bytes (text);
}
