#include "core/store/daily-results.h"

#include "model/2048/daily.h"

#define STREAK_GROUP "streak-days"
#define LAST_MOVE_GROUP "daily-last-move"
#define RESULT_TYPE "(ttuubbb)"
#define SECONDS_PER_DAY (G_TIME_SPAN_DAY / G_USEC_PER_SEC)

static char *
build_key (guint32 day)
{
  return g_strdup_printf ("%u", day);
}

void
tc_daily_result_init (TcDailyResult *self, const TcSummary *game)
{
  *self = (TcDailyResult){
    .id = game->info.id,
    .score = game->score,
    .top_rank = tc_board_get_top_rank (&game->board),
    .move_count = game->cursor,
    .over = game->over,
    .assisted = game->info.assist_flags != 0,
    .late = (game->info.flags & TC_GAME_LATE) != 0,
  };
}

gboolean
tc_daily_results_get (TcRecordTable *records, guint32 day, TcDailyResult *result)
{
  g_autofree char *key = build_key (day);
  const char *text = tc_record_table_get_string (records, TC_DAILY_RESULTS_GROUP, key);
  g_autoptr (GVariant) value =
      text != NULL ? g_variant_parse (G_VARIANT_TYPE (RESULT_TYPE), text, NULL, NULL, NULL) : NULL;

  if (value != NULL)
    g_variant_get (value, RESULT_TYPE, &result->id, &result->score, &result->top_rank,
                   &result->move_count, &result->over, &result->assisted, &result->late);
  return value != NULL && result->top_rank < 64;
}

static void
add_streak_day (TcRecordTable *records, guint32 day)
{
  g_autofree char *key = build_key (day);

  tc_record_table_raise_number (records, STREAK_GROUP, key, 1);
}

void
tc_daily_results_add_game (TcRecordTable *records, const TcSummary *game)
{
  g_autofree char *key = NULL, *text = NULL;
  g_autoptr (GVariant) value = NULL;
  TcDailyResult first, result;

  if (game->info.daily == 0 || game->move_count == 0
      || (tc_daily_results_get (records, game->info.daily, &first) && first.id != game->info.id))
    return;

  key = build_key (game->info.daily);
  tc_daily_result_init (&result, game);
  value = g_variant_ref_sink (g_variant_new (RESULT_TYPE, result.id, result.score, result.top_rank,
                                             result.move_count, result.over, result.assisted,
                                             result.late));
  text = g_variant_print (value, FALSE);
  tc_record_table_set_string (records, TC_DAILY_RESULTS_GROUP, key, text);
  if (!result.late)
    add_streak_day (records, game->info.daily);
}

/* Crossing the date line can skip a date. One cannot have been missed within 24 hours. */
void
tc_daily_results_add_move (TcRecordTable *records, guint32 today, guint64 now)
{
  g_autofree char *day_text = build_key (today),
                  *time_text = g_strdup_printf ("%" G_GUINT64_FORMAT, now);

  if (tc_record_table_get_number (records, LAST_MOVE_GROUP, "day") + 2 == today
      && now < tc_record_table_get_number (records, LAST_MOVE_GROUP, "time") + SECONDS_PER_DAY)
    add_streak_day (records, today - 1);

  add_streak_day (records, today);
  tc_record_table_set_string (records, LAST_MOVE_GROUP, "day", day_text);
  tc_record_table_set_string (records, LAST_MOVE_GROUP, "time", time_text);
}

guint
tc_daily_results_count_streak (TcRecordTable *records, guint32 today)
{
  g_auto (GStrv) keys = tc_record_table_list_keys (records, STREAK_GROUP);
  g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    g_hash_table_add (days, GUINT_TO_POINTER (g_ascii_strtoull (*key, NULL, 10)));
  return tc_daily_count_streak (days, today);
}
