/* A month of daily boards, each day with its result. Emits "selected" when the day changes. */

#pragma once

#include <gtk/gtk.h>

#include "core/game-store.h"

#define TC_TYPE_CALENDAR (tc_calendar_get_type ())
G_DECLARE_FINAL_TYPE (TcCalendar, tc_calendar, TC, CALENDAR, GtkBox)

/* Once only. Selects today. */
void tc_calendar_set_store (TcCalendar *self, TcGameStore *store);

guint32 tc_calendar_get_day (TcCalendar *self);

/* `format` is that of strftime (). */
char *tc_day_format (guint32 day, const char *format);

/* "Thursday 7 January". */
char *tc_day_format_long (guint32 day);
