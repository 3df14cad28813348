/* Counts the time between a player's actions, so it needs no timer. Times are in microseconds. */

#pragma once

#include "model/2048/game.h"

/* A longer gap between two actions counts as this much. */
#define TC_PLAY_CLOCK_MAX_GAP (30 * G_TIME_SPAN_SECOND)

/* All zeros is paused: the gap up to the next action counts for nothing. */
typedef struct
{
  gint64 last_action_time;
} TcPlayClock;

/* After any action. `is_first_move` starts a game's clock; one that was not timed from its first
 * move never is. */
void tc_play_clock_add_action (TcPlayClock *self, TcGame *game, gint64 now, gboolean is_first_move);
