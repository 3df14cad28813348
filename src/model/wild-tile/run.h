/* One run of Wild Tile. Every step falls at a fixed time, so the mode, the seed and the route
 * determine a run: the ghost is only another run that follows a recorded route. Times are in
 * microseconds. */

#pragma once

#include <glib.h>

#include "model/direction.h"

#define TC_RUN_COLUMNS 16
#define TC_RUN_ROWS 9
#define TC_RUN_FIRST_SPEED 5
#define TC_RUN_LEVEL_TIME ((gint64) 3 * G_USEC_PER_SEC)
#define TC_RUN_MAX_TURNS 3

typedef enum
{
  TC_RUN_MODE_CLASSIC,
  TC_RUN_MODE_TARGETS,
} TcRunMode;

#define TC_N_RUN_MODES 2

typedef struct
{
  int column, row;
} TcRunCell;

typedef struct
{
  TcRunCell cell;
  gint64 start_time, deadline;
} TcRunTarget;

typedef struct
{
  TcRunMode mode;
  guint64 seed;
  gint64 time;
  guint n_steps;
  TcRunCell cell; /* always on the field */
  TcDirection heading;
  gboolean crashed;
  gboolean timed_out;
  GString *route; /* L, R, U or D for each step, and for the fatal one */

  /* In TC_RUN_MODE_TARGETS only. */
  guint score; /* the number of targets reached */
  TcRunTarget target;
  TcRunCell previous_target;

  TcDirection turns[TC_RUN_MAX_TURNS];
  guint n_turns;
  GString *script;
} TcRun;

/* The run steers itself along @script, a route, for as long as that lasts. It may be NULL. The
 * sequence of targets depends on @seed alone. */
TcRun *tc_run_new (TcRunMode mode, guint64 seed, const char *script);
void tc_run_free (TcRun *self);

/* Queues a turn. A reversal, or the way that the tile will be going anyway, is ignored, and
 * so is a turn that finds TC_RUN_MAX_TURNS in the queue. */
void tc_run_steer (TcRun *self, TcDirection direction);

/* Takes every step that falls due. The clock stops at the moment of a crash or a timeout. */
void tc_run_advance (TcRun *self, gint64 microseconds);

gboolean tc_run_is_over (const TcRun *self);

/* The interval at which the speed rises by 1. */
gint64 tc_run_get_level_time (const TcRun *self);

/* In cells a second. */
guint tc_run_get_speed (const TcRun *self);

/* The heading of the next step, and the heading once every queued turn is taken. */
TcDirection tc_run_get_next_heading (const TcRun *self);
TcDirection tc_run_get_final_heading (const TcRun *self);

/* How much of the time from the last step to the next has passed, from 0 to 1. */
double tc_run_get_progress (const TcRun *self);

/* Where the tile was. Before the start it was in the first cell. */
TcRunCell tc_run_get_past_cell (const TcRun *self, guint steps_ago);

/* Until the crash, at this speed, if the tile keeps its next heading. */
double tc_run_get_seconds_to_edge (const TcRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcRun, tc_run_free)
