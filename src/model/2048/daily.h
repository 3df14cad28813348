/* One 4x4 game for each day, the same for everyone. Days are counted as GDate counts them. */

#pragma once

#include "model/2048/game.h"

#define TC_DAILY_SIZE ((TcSize){ 4, 4 })

/* The local date at a time in seconds since 1970. */
guint32 tc_day_from_unix_time (gint64 seconds);

TcGame *tc_daily_new (guint32 day);

/* The length of the run of consecutive days that ends yesterday or later. `days` is a set of
 * GUINT_TO_POINTER (day). After a journey west, the run can end tomorrow. */
guint tc_daily_count_streak (GHashTable *days, guint32 today);
