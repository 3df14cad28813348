/* A game's result in words. */

#pragma once

#include "core/store/daily-results.h"
#include "core/store/standing.h"

/* "1 move", "1,204 moves". */
char *tc_format_move_count (guint count);

/* "New best", "No. 3 of 27", or NULL while that is not known. */
char *tc_standing_describe (const TcStanding *standing);

/* The lines of Copy Result. */
char *tc_game_format_result (const TcGame *game);
char *tc_daily_result_format (const TcDailyResult *result, guint32 day);

/* The second of those lines. */
char *tc_daily_result_describe (const TcDailyResult *result);

/* "3 days in a row", or NULL if the streak is 0. */
char *tc_game_store_describe_streak (TcGameStore *store);
