/* What is kept of a run of Wild Tile. */

#pragma once

#include "model/wild-tile/run.h"

typedef struct
{
  guint64 start_time; /* Unix time in microseconds, which identifies the run; 0 if it is unknown */
  TcRunMode mode;
  gboolean paused;
  guint64 seed;
  guint32 day; /* of a daily run, as GDate counts days; otherwise 0 */
  guint score, time_ms, speed;
  char *route;
} TcRunResult;

TcRunResult *tc_run_result_copy (const TcRunResult *self);
void tc_run_result_free (TcRunResult *self);

/* What a record must exceed: the time in the classic mode, and the score in Targets. */
guint tc_run_result_get_figure (const TcRunResult *self);

/* Negative if @a ranks above @b. In the classic mode the longer run does; in Targets the higher
 * score, and then the shorter run. */
int tc_run_result_compare (const TcRunResult *a, const TcRunResult *b);

/* The fields in their order, separated by commas. */
char *tc_run_result_format (const TcRunResult *self);

/* Returns NULL if @text is malformed. Fields after the route are ignored. */
TcRunResult *tc_run_result_parse (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcRunResult, tc_run_result_free)
