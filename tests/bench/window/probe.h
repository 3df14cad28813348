/* Measures a program from outside: what its window shows and when, and what that costs it. */

#pragma once

#include <X11/extensions/Xdamage.h>

#include "e2e/harness/program.h"
#include "e2e/harness/x-input.h"

typedef struct
{
  TcProgram program;
  Damage damage;
  double start_ms; /* from being spawned to having drawn something */
} TcProbe;

typedef struct
{
  const char *name;
  const char *executable;
} TcBuild;

#define TC_MAX_BUILD_COUNT 2

/* $TILECADE_BASELINE, if it is set, and then $TILECADE. The last element's name is NULL. */
const TcBuild *tc_get_builds (void);

/* A desktop where the programs open a window of this many pixels. `settings` may add key-file
 * groups. */
TcDesktop *tc_probe_create_desktop (int width, int height, int scale, const char *settings);

/* Returns once the window is idle. */
TcProbe tc_probe_start (TcDesktop *desktop, const char *const *argv);
void tc_probe_end (TcProbe *self);

/* Returns FALSE if nothing is drawn in that time. */
gboolean tc_probe_wait_for_drawing (TcProbe *self, double timeout_ms);

/* The same, but consumes the drawing that follows at once, as part of the same frame. */
gboolean tc_probe_wait_for_frame (TcProbe *self, double timeout_ms);

/* Returns the time of the last drawing. */
double tc_probe_wait_until_idle (TcProbe *self);

/* Presses the keys and returns the time until a pixel changes, or a negative number if none does.
 */
double tc_probe_measure_latency (TcProbe *self, const char *keys);

/* Of all threads, in the kernel too. The X server's work is not counted. */
double tc_probe_get_cpu_ms (const TcProbe *self);
double tc_probe_get_resident_mb (const TcProbe *self);
guint64 tc_probe_get_wake_up_count (const TcProbe *self);

double tc_get_time_ms (void);

/* Of an array of double, which it sorts. */
double tc_compute_quantile (GArray *samples, double fraction);
