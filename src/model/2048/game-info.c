#include "model/2048/game-info.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define LAST_SECOND 253402214400 /* of the year 9999, where GDateTime ends */
#define LAST_DAY 3652059

/* Followed by the tile, as in "time-512". */
#define TILE_TIME_PREFIX "time-"

static const struct
{
  const char *key;
  gsize offset;
  guint64 max;
} number_fields[] = {
  { "seed", offsetof (TcGameInfo, seed), G_MAXUINT64 },
  { "id", offsetof (TcGameInfo, id), G_MAXUINT64 },
  { "previous", offsetof (TcGameInfo, previous_id), G_MAXUINT64 },
  { "next", offsetof (TcGameInfo, next_id), G_MAXUINT64 },
  { "played", offsetof (TcGameInfo, played), LAST_SECOND },
  { "order", offsetof (TcGameInfo, order), G_MAXINT64 },
  { "daily", offsetof (TcGameInfo, daily), LAST_DAY },
  { "play-time", offsetof (TcGameInfo, play_time), G_MAXINT64 },
};

/* Assist flags precede "unplayed", so a journal that is cut short never ranks a game without them.
 */
static const struct
{
  const char *key;
  gsize offset;
  guint mask;
} flag_fields[] = {
  { "used-undo", offsetof (TcGameInfo, assist_flags), TC_ASSIST_UNDO },
  { "used-hint", offsetof (TcGameInfo, assist_flags), TC_ASSIST_HINT },
  { "set-position", offsetof (TcGameInfo, assist_flags), TC_ASSIST_POSITION },
  { "autoplayed", offsetof (TcGameInfo, assist_flags), TC_ASSIST_AUTOPLAY },
  { "repeated", offsetof (TcGameInfo, assist_flags), TC_ASSIST_REPEAT },
  { "kept-going", offsetof (TcGameInfo, flags), TC_GAME_KEPT_GOING },
  { "unplayed", offsetof (TcGameInfo, flags), TC_GAME_UNPLAYED },
  { "late", offsetof (TcGameInfo, flags), TC_GAME_LATE },
};

void
tc_game_info_format (const TcGameInfo *self, const TcGameInfo *base, char terminator, GString *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (number_fields); i++)
    {
      const guint64 number = G_STRUCT_MEMBER (guint64, self, number_fields[i].offset);

      if (number != G_STRUCT_MEMBER (guint64, base, number_fields[i].offset))
        g_string_append_printf (text, "%s=%" G_GUINT64_FORMAT "%c", number_fields[i].key, number,
                                terminator);
    }
  for (guint i = 0; i < TC_N_MILESTONES; i++)
    if (self->tile_times[i] != base->tile_times[i])
      g_string_append_printf (text, TILE_TIME_PREFIX "%u=%u%c", 1U << (TC_FIRST_MILESTONE_RANK + i),
                              self->tile_times[i], terminator);
  for (gsize i = 0; i < G_N_ELEMENTS (flag_fields); i++)
    {
      const guint flags = G_STRUCT_MEMBER (guint, self, flag_fields[i].offset);

      if ((flags ^ G_STRUCT_MEMBER (guint, base, flag_fields[i].offset)) & flag_fields[i].mask)
        g_string_append_printf (text, "%s=%s%c", flag_fields[i].key,
                                flags & flag_fields[i].mask ? "true" : "false", terminator);
    }
}

static gboolean
set_value_error (const char *key, const char *value, GError **error)
{
  g_autofree char *excerpt = tc_format_excerpt (value, strlen (value));

  /* Translators: the first %s is a value found in a file, the second the name of its key. */
  return tc_set_invalid_data_error (error, _ ("“%s” is not a valid value for “%s”"), excerpt, key);
}

gboolean
tc_game_file_parse_number (const char *key, const char *value, guint64 max, guint64 *number,
                           GError **error)
{
  return g_ascii_string_to_unsigned (value, 10, 0, max, number, NULL)
         || set_value_error (key, value, error);
}

static gboolean
parse_tile_time (TcGameInfo *self, const char *key, const char *value, GError **error)
{
  const guint64 tile = g_ascii_strtoull (key + strlen (TILE_TIME_PREFIX), NULL, 10);
  guint64 time;

  for (guint i = 0; i < TC_N_MILESTONES; i++)
    if (tile == 1U << (TC_FIRST_MILESTONE_RANK + i))
      {
        if (!tc_game_file_parse_number (key, value, G_MAXUINT32, &time, error))
          return FALSE;
        self->tile_times[i] = time;
      }
  return TRUE;
}

gboolean
tc_game_info_parse_field (TcGameInfo *self, const char *key, const char *value, GError **error)
{
  if (g_str_has_prefix (key, TILE_TIME_PREFIX))
    return parse_tile_time (self, key, value, error);

  for (gsize i = 0; i < G_N_ELEMENTS (number_fields); i++)
    if (g_str_equal (key, number_fields[i].key))
      return tc_game_file_parse_number (key, value, number_fields[i].max,
                                        G_STRUCT_MEMBER_P (self, number_fields[i].offset), error);

  for (gsize i = 0; i < G_N_ELEMENTS (flag_fields); i++)
    if (g_str_equal (key, flag_fields[i].key))
      {
        guint *flags = G_STRUCT_MEMBER_P (self, flag_fields[i].offset);

        if (g_str_equal (value, "true"))
          *flags |= flag_fields[i].mask;
        else if (g_str_equal (value, "false"))
          *flags &= ~flag_fields[i].mask;
        else
          return set_value_error (key, value, error);
      }
  return TRUE;
}
