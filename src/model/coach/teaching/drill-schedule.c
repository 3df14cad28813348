#include "model/coach/teaching/drill-schedule.h"

#define MAX_INTERVAL_DAYS 7

/* The days until the next attempt, after each success since the last miss. */
static const guint32 intervals[] = { 1, 3, MAX_INTERVAL_DAYS };

static const char *const state_ids[] = {
  [TC_DRILL_NEW] = "new",
  [TC_DRILL_MISSED] = "missed",
  [TC_DRILL_RETIRED] = "retired",
};

gboolean
tc_drill_record_parse (TcDrillRecord *self, const char *text)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", 5);
  guint64 success_count, due_day;

  if (g_strv_length (fields) != 5
      || !g_ascii_string_to_unsigned (fields[1], 10, 0, G_MAXUINT32, &success_count, NULL)
      || !g_ascii_string_to_unsigned (fields[2], 10, 0, G_MAXUINT32, &due_day, NULL)
      || !g_ascii_string_to_unsigned (fields[3], 10, 0, G_MAXUINT64, &self->order, NULL))
    return FALSE;

  self->success_count = success_count;
  self->due_day = due_day;
  for (self->state = 0; self->state < G_N_ELEMENTS (state_ids); self->state++)
    if (g_str_equal (fields[0], state_ids[self->state]))
      return tc_drill_parse (&self->drill, fields[4]);
  return FALSE;
}

char *
tc_drill_record_to_string (const TcDrillRecord *self)
{
  g_autofree char *drill = tc_drill_to_string (&self->drill);

  return g_strdup_printf ("%s %u %u %" G_GUINT64_FORMAT " %s", state_ids[self->state],
                          self->success_count, self->due_day, self->order, drill);
}

gboolean
tc_drill_record_is_postponed (const TcDrillRecord *self, guint32 today)
{
  /* A due day beyond the longest interval means that the clock was set back. */
  return self->state == TC_DRILL_MISSED && self->due_day > today
         && self->due_day - today <= MAX_INTERVAL_DAYS;
}

void
tc_drill_record_add_attempt (TcDrillRecord *self, gboolean solved, guint32 today)
{
  /* An early success says little about memory. */
  if (solved && tc_drill_record_is_postponed (self, today))
    return;

  if (!solved)
    *self = (TcDrillRecord){ self->drill, TC_DRILL_MISSED, 0, today, self->order };
  else if (self->state == TC_DRILL_MISSED && self->success_count < G_N_ELEMENTS (intervals))
    self->due_day = today + intervals[self->success_count++];
  else
    self->state = TC_DRILL_RETIRED;
}

static const TcDrillRecord *
get_record (const GArray *records, guint index)
{
  return &g_array_index (records, TcDrillRecord, index);
}

static gboolean
has_record (const GArray *records, const TcDrill *drill)
{
  for (guint i = 0; i < records->len; i++)
    if (tc_board_equal (&get_record (records, i)->drill.board, &drill->board))
      return TRUE;
  return FALSE;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const TcDrillRecord *first = a, *second = b;

  return (first->order < second->order) - (first->order > second->order);
}

GArray *
tc_drill_schedule_list_due (const GArray *records, guint32 today)
{
  g_autoptr (GArray) new_records = g_array_new (FALSE, FALSE, sizeof (TcDrillRecord));
  GArray *drills = g_array_new (FALSE, FALSE, sizeof (TcDrill));
  guint index;

  for (guint i = 0; i < records->len; i++)
    {
      const TcDrillRecord *record = get_record (records, i);

      if (record->state == TC_DRILL_MISSED && !tc_drill_record_is_postponed (record, today))
        g_array_append_vals (drills, &record->drill, 1);
      else if (record->state == TC_DRILL_NEW)
        g_array_append_vals (new_records, record, 1);
    }

  index = drills->len;
  for (guint i = 0; i < tc_course_get_drill_count (); i++)
    {
      const TcDrill drill = tc_course_get_drill (i);

      if (!has_record (records, &drill))
        g_array_append_val (drills, drill);
    }

  g_array_sort (new_records, compare_newest_first);
  for (guint i = 0; i < new_records->len; i++)
    {
      g_array_insert_vals (drills, index, &get_record (new_records, i)->drill, 1);
      index = MIN (index + 2, drills->len);
    }
  return drills;
}

static gboolean
is_dropped_before (const TcDrillRecord *record, const TcDrillRecord *other)
{
  static const int priorities[] = {
    [TC_DRILL_RETIRED] = 0, [TC_DRILL_NEW] = 1, [TC_DRILL_MISSED] = 2
  };

  if (record->state != other->state)
    return priorities[record->state] < priorities[other->state];
  return record->order < other->order;
}

int
tc_drill_schedule_find_excess (const GArray *records, guint limit)
{
  guint own_count = 0;
  int index = -1;

  for (guint i = 0; i < records->len; i++)
    if (get_record (records, i)->drill.topic == TC_DRILL_OWN_GAME)
      {
        own_count++;
        if (index < 0 || is_dropped_before (get_record (records, i), get_record (records, index)))
          index = i;
      }
  return own_count > limit ? index : -1;
}
