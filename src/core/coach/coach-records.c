#include "core/coach/coach-records.h"

#include "model/2048/board-text.h"

#define DRILLS_GROUP "drills"
#define RATINGS_GROUP "ratings"
#define RETRIES_GROUP "retries"

#define MAX_RATINGS 1000

static char *
format_game_key (guint64 game_id)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, game_id);
}

static const char *
get_game_record (TcRecordTable *table, const char *group, guint64 game_id)
{
  g_autofree char *key = format_game_key (game_id);

  return tc_record_table_get_string (table, group, key);
}

/* Empties @group first if it holds @limit records. @value: (transfer full) */
static void
set_game_record (TcRecordTable *table, const char *group, guint limit, guint64 game_id, char *value)
{
  g_auto (GStrv) keys = tc_record_table_list_keys (table, group);
  g_autofree char *key = format_game_key (game_id);

  if (g_strv_length (keys) >= limit)
    for (char **old_key = keys; *old_key != NULL; old_key++)
      tc_record_table_set_string (table, group, *old_key, NULL);
  tc_record_table_set_string (table, group, key, value);
  g_free (value);
}

static gboolean
get_drill_record (TcRecordTable *table, const TcDrill *drill, TcDrillRecord *record)
{
  g_autofree char *key = tc_board_to_string (&drill->board);
  const char *text = tc_record_table_get_string (table, DRILLS_GROUP, key);

  return text != NULL && tc_drill_record_parse (record, text);
}

/* @record: NULL removes that of @drill */
static void
set_drill_record (TcRecordTable *table, const TcDrill *drill, const TcDrillRecord *record)
{
  g_autofree char *key = tc_board_to_string (&drill->board);
  g_autofree char *text = record != NULL ? tc_drill_record_to_string (record) : NULL;

  tc_record_table_set_string (table, DRILLS_GROUP, key, text);
}

GArray *
tc_coach_records_list_drills (TcRecordTable *table)
{
  g_auto (GStrv) keys = tc_record_table_list_keys (table, DRILLS_GROUP);
  GArray *records = g_array_new (FALSE, FALSE, sizeof (TcDrillRecord));

  for (char **key = keys; *key != NULL; key++)
    {
      TcDrillRecord record;

      if (tc_drill_record_parse (&record, tc_record_table_get_string (table, DRILLS_GROUP, *key)))
        g_array_append_val (records, record);
    }
  return records;
}

void
tc_coach_records_add_drill (TcRecordTable *table, const TcDrill *drill, guint64 order)
{
  g_autoptr (GArray) records = NULL;
  TcDrillRecord record;
  int excess_index;

  if (get_drill_record (table, drill, &record))
    return;

  set_drill_record (table, drill, &(TcDrillRecord){ *drill, TC_DRILL_NEW, .order = order });
  records = tc_coach_records_list_drills (table);
  excess_index = tc_drill_schedule_find_excess (records, TC_MAX_OWN_DRILLS);
  if (excess_index >= 0)
    set_drill_record (table, &g_array_index (records, TcDrillRecord, excess_index).drill, NULL);
}

void
tc_coach_records_add_attempt (TcRecordTable *table, const TcDrill *drill, gboolean solved,
                              guint32 today)
{
  TcDrillRecord record;

  if (!get_drill_record (table, drill, &record))
    record = (TcDrillRecord){ *drill, TC_DRILL_NEW };
  tc_drill_record_add_attempt (&record, solved, today);
  set_drill_record (table, drill, &record);
}

gboolean
tc_coach_records_get_rating (TcRecordTable *table, guint64 game_id, TcGameRating *rating)
{
  const char *text = get_game_record (table, RATINGS_GROUP, game_id);

  return text != NULL && tc_game_rating_parse (rating, text);
}

void
tc_coach_records_set_rating (TcRecordTable *table, guint64 game_id, const TcGameRating *rating)
{
  set_game_record (table, RATINGS_GROUP, MAX_RATINGS, game_id, tc_game_rating_to_string (rating));
}

gboolean
tc_coach_records_get_retry (TcRecordTable *table, guint64 game_id, TcRetry *retry)
{
  const char *text = get_game_record (table, RETRIES_GROUP, game_id);

  return text != NULL && tc_retry_parse (retry, text);
}

void
tc_coach_records_set_retry (TcRecordTable *table, guint64 game_id, const TcRetry *retry)
{
  set_game_record (table, RETRIES_GROUP, 1, game_id, tc_retry_to_string (retry));
}
