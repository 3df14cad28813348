/* Which drills are due. A drill that is solved at the first attempt is retired. A missed one is due
 * again at once, and then 1, 3 and 7 days after each success. Days are counted as GDate does. */

#pragma once

#include "model/coach/teaching/drill.h"

typedef enum
{
  TC_DRILL_NEW,
  TC_DRILL_MISSED,
  TC_DRILL_RETIRED,
} TcDrillState;

/* A drill of the course has no record until it is attempted. */
typedef struct
{
  TcDrill drill;
  TcDrillState state;
  guint32 success_count; /* since the last miss */
  guint32 due_day;       /* while it is missed */
  guint64 order;         /* larger for the drills of later games */
} TcDrillRecord;

/* One line: "STATE SUCCESS_COUNT DUE_DAY ORDER DRILL". */
gboolean tc_drill_record_parse (TcDrillRecord *self, const char *text);
char *tc_drill_record_to_string (const TcDrillRecord *self);

void tc_drill_record_add_attempt (TcDrillRecord *self, gboolean solved, guint32 today);

/* Whether the drill was missed, and is due after @today. */
gboolean tc_drill_record_is_postponed (const TcDrillRecord *self, guint32 today);

/* The functions below take an array of TcDrillRecord. */

/* An array of TcDrill: missed drills that are due, then new ones from the player's games, the
 * newest first, alternating with new ones from the course. */
GArray *tc_drill_schedule_list_due (const GArray *records, guint32 today);

/* The index of the record to drop if more than @limit are from the player's games, or -1. It is
 * the oldest retired one, or else the oldest new one, or else the oldest. */
int tc_drill_schedule_find_excess (const GArray *records, guint limit);
