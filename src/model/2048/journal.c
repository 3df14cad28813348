#include "model/2048/journal.h"

#include <string.h>

#include "model/2048/move-text.h"

#define PREFIX TC_JOURNAL_KEY "="

void
tc_journal_base_init (TcJournalBase *self, const TcGame *game)
{
  const guint move_count = tc_game_get_move_count (game);

  *self = (TcJournalBase){ *tc_game_get_info (game), tc_game_get_cursor (game), move_count,
                           move_count };
}

void
tc_journal_format (const TcGame *game, const TcJournalBase *base, GString *text)
{
  const guint move_count = tc_game_get_move_count (game);
  const gboolean truncated = base->common_move_count < base->move_count;
  const gboolean extended = base->common_move_count < move_count;

  tc_game_info_format (tc_game_get_info (game), &base->info, ';', text);
  if (truncated)
    g_string_append_printf (text, "length=%u;", base->common_move_count);
  tc_moves_format (game, base->common_move_count, move_count, text);
  if (tc_game_get_cursor (game) != (truncated || extended ? move_count : base->cursor))
    g_string_append_printf (text, "cursor=%u;", tc_game_get_cursor (game));
}

/* `record` ends in ";". The game stays at its last move, and `cursor` is where it will be left. */
static gboolean
apply_record (TcGame *game, char *record, guint64 *cursor, GError **error)
{
  char *value = strchr (record, '=');

  if (value == NULL)
    {
      const gboolean parsed = tc_moves_parse (game, record, error);

      *cursor = tc_game_get_cursor (game);
      return parsed;
    }

  *value++ = '\0';
  value[strlen (value) - 1] = '\0';
  g_strstrip (record);
  g_strstrip (value);
  if (!g_str_equal (record, "cursor") && !g_str_equal (record, "length"))
    return tc_game_info_parse_field (tc_game_edit_info (game), record, value, error);
  if (!tc_game_file_parse_number (record, value, tc_game_get_move_count (game), cursor, error))
    return FALSE;

  if (g_str_equal (record, "length"))
    {
      tc_game_seek (game, *cursor);
      tc_game_truncate (game);
    }
  return TRUE;
}

gboolean
tc_journal_apply (TcGame *game, const char *text, GError **error)
{
  guint64 cursor = tc_game_get_cursor (game);

  tc_game_seek (game, tc_game_get_move_count (game));
  for (const char *end; (end = strchr (text, ';')) != NULL; text = end + 1)
    {
      g_autofree char *record = g_strndup (text, end + 1 - text);

      if (!apply_record (game, record, &cursor, error))
        return FALSE;
    }
  tc_game_seek (game, cursor);
  return TRUE;
}

gsize
tc_journal_measure_file (const char *data, gsize size, gboolean *ends_in_journal)
{
  const gsize text_size = strnlen (data, size);
  const char *newline = memrchr (data, '\n', text_size);
  const char *line = newline != NULL ? newline + 1 : data, *terminator;
  const gsize line_size = data + text_size - line;

  *ends_in_journal = FALSE;
  if (newline == NULL || memcmp (line, PREFIX, MIN (line_size, strlen (PREFIX))) != 0)
    return size;

  terminator = memrchr (line, ';', line_size);
  *ends_in_journal = terminator != NULL;
  return (terminator != NULL ? terminator + 1 : line) - data;
}
