#include "scenes/2048/game-text.h"

#include <glib/gi18n.h>

#include "model/2048/daily.h"
#include "paint/locale-format.h"
#include "paint/result-text.h"
#include "scenes/2048/power-ups/power-up-text.h"

char *
tc_format_move_count (guint count)
{
  g_autofree char *number = tc_format_count (count);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s move", "%s moves", count), number);
}

char *
tc_standing_describe (const TcStanding *standing)
{
  g_autofree char *position = tc_format_count (standing->position);
  g_autofree char *count = tc_format_count (standing->game_count);

  if (standing->ranking == TC_RANKING_NONE)
    return g_strdup (_ ("Not ranked"));
  if (standing->is_best)
    return g_strdup (standing->ranking == TC_RANKING_ASSISTED ? _ ("New best, assisted")
                                                              : _ ("New best"));
  if (standing->position == 0)
    return NULL;

  /* Translators: a game's rank by score among the player's own, as in "No. 3 of 27". */
  return g_strdup_printf (standing->ranking == TC_RANKING_ASSISTED ? _ ("No. %s of %s, assisted")
                                                                   : _ ("No. %s of %s"),
                          position, count);
}

static GStrv
list_facts (const TcDailyResult *result)
{
  g_autoptr (GStrvBuilder) facts = g_strv_builder_new ();
  g_autofree char *score = tc_format_count (result->score);
  g_autofree char *tile = tc_format_count (tc_rank_get_value (result->top_rank));
  /* Translators: %s is a number. */
  g_autofree char *score_fact = g_strdup_printf (_ ("Score %s"), score);
  /* Translators: %s is a tile's value. */
  g_autofree char *tile_fact = g_strdup_printf (_ ("Top tile %s"), tile);
  g_autofree char *moves = tc_format_move_count (result->move_count);

  g_strv_builder_add_many (facts, score_fact, tile_fact, moves, NULL);
  if (!result->over)
    g_strv_builder_add (facts, C_ ("game", "In progress"));
  if (result->assisted)
    g_strv_builder_add (facts, _ ("Assisted"));
  if (result->late)
    g_strv_builder_add (facts, C_ ("daily board", "Played late"));
  return g_strv_builder_end (facts);
}

char *
tc_daily_result_describe (const TcDailyResult *result)
{
  g_auto (GStrv) facts = list_facts (result);

  return g_strjoinv (" · ", facts);
}

static char *
format_result (const TcDailyResult *result, const char *title, guint32 day, const TcGame *dealt)
{
  g_auto (GStrv) facts = list_facts (result);
  g_autofree char *code = tc_game_format_code (dealt);

  return tc_format_result_text (title, day, (const char *const *) facts, code);
}

char *
tc_daily_result_format (const TcDailyResult *result, guint32 day)
{
  g_autoptr (TcGame) dealt = tc_daily_new (day);

  return format_result (result, _ ("Daily Board"), day, dealt);
}

char *
tc_game_format_result (const TcGame *game)
{
  const TcGameInfo *info = tc_game_get_info (game);
  g_autofree char *size = tc_mode_format_label (tc_game_get_mode (game), tc_game_get_size (game));
  TcDailyResult result;
  TcSummary summary;

  tc_summary_init_from_game (&summary, game, TC_LOCATION_IN_PROGRESS);
  tc_daily_result_init (&result, &summary);
  if (info->daily != 0)
    return format_result (&result, _ ("Daily Board"), info->daily, game);
  return format_result (&result, size, tc_day_from_unix_time (info->played), game);
}

char *
tc_game_store_describe_streak (TcGameStore *store)
{
  const guint streak = tc_daily_results_count_streak (tc_game_store_get_records (store),
                                                      tc_game_store_get_today (store));

  return streak > 0
             ? g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", streak), streak)
             : NULL;
}
