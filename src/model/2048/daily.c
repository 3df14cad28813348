#include "model/2048/daily.h"

#include <time.h>

#include "model/daily-seed.h"

/* Time zones span 26 hours. */
#define MAX_DAYS_AHEAD 2

guint32
tc_day_from_unix_time (gint64 seconds)
{
  GDate date = { 0 };

  tzset ();
  g_date_set_time_t (&date, seconds);
  return g_date_get_julian (&date);
}

TcGame *
tc_daily_new (guint32 day)
{
  TcGame *game = tc_game_new (TC_DAILY_SIZE, tc_daily_get_seed (day));

  tc_game_edit_info (game)->daily = day;
  return game;
}

guint
tc_daily_count_streak (GHashTable *days, guint32 today)
{
  guint32 day = today + MAX_DAYS_AHEAD;
  guint streak = 0;

  while (day >= today && !g_hash_table_contains (days, GUINT_TO_POINTER (day)))
    day--;
  for (; g_hash_table_contains (days, GUINT_TO_POINTER (day)); day--)
    streak++;
  return streak;
}
