#include "model/coach/teaching/retry.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/coach/teaching/sentences.h"

#define MIN_SCORE_CHANGE 0.01

/* Keeps the percentage within an int. */
#define MAX_SCORE_CHANGE 1e7

TcRetry
tc_retry_create (const TcGame *original, guint start_cursor)
{
  return (TcRetry){ start_cursor, tc_game_get_cursor (original), tc_game_get_score (original) };
}

TcGame *
tc_retry_create_game (const TcRetry *self, const TcGame *original)
{
  TcGame *game = tc_game_copy (original);

  tc_game_seek (game, self->start_cursor);
  tc_game_truncate (game);
  return game;
}

gboolean
tc_retry_parse (TcRetry *self, const char *text)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", 4);
  guint64 start, end;

  if (g_strv_length (fields) != 3
      || !g_ascii_string_to_unsigned (fields[0], 10, 0, TC_GAME_MAX_MOVES, &start, NULL)
      || !g_ascii_string_to_unsigned (fields[1], 10, start, TC_GAME_MAX_MOVES, &end, NULL))
    return FALSE;

  self->start_cursor = start;
  self->original_cursor = end;
  return g_ascii_string_to_unsigned (fields[2], 10, 0, G_MAXUINT64, &self->original_score, NULL);
}

char *
tc_retry_to_string (const TcRetry *self)
{
  return g_strdup_printf ("%u %u %" G_GUINT64_FORMAT, self->start_cursor, self->original_cursor,
                          self->original_score);
}

static char *
describe_score (guint64 score, guint64 original_score)
{
  const double change = ((double) score - original_score) / MAX (original_score, 1);
  g_autofree char *percentage = tc_format_percentage (fmin (fabs (change), MAX_SCORE_CHANGE));

  /* Translators: "Its" is the second attempt, and %s is a percentage. */
  if (change >= MIN_SCORE_CHANGE)
    return g_strdup_printf (_ ("Its score is %s higher."), percentage);
  if (change <= -MIN_SCORE_CHANGE)
    return g_strdup_printf (_ ("Its score is %s lower."), percentage);
  return g_strdup (_ ("Its score is about the same."));
}

char *
tc_retry_describe (const TcRetry *self, const TcGame *practice)
{
  const guint original_count = self->original_cursor - self->start_cursor;
  const guint count = MAX (tc_game_get_cursor (practice), self->start_cursor) - self->start_cursor;

  if (tc_game_is_over (practice))
    return tc_join_sentences (
        g_strdup_printf (ngettext ("This try lasted %u move, against the original’s %u.",
                                   "This try lasted %u moves, against the original’s %u.", count),
                         count, original_count),
        describe_score (tc_game_get_score (practice), self->original_score));
  if (count > original_count)
    return g_strdup (_ ("You have outlasted the original game."));
  return g_strdup_printf (ngettext ("Trying again from move %u. The original lasted %u more move.",
                                    "Trying again from move %u. The original lasted %u more moves.",
                                    original_count),
                          self->start_cursor + 1, original_count);
}
