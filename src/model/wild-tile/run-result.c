#include "model/wild-tile/run-result.h"

#define NUMBER_COUNT 8
#define MAX_DAY 3652059 /* 31 December 9999 */

TcRunResult *
tc_run_result_copy (const TcRunResult *self)
{
  TcRunResult *copy = g_memdup2 (self, sizeof *self);

  copy->route = g_strdup (self->route);
  return copy;
}

void
tc_run_result_free (TcRunResult *self)
{
  g_free (self->route);
  g_free (self);
}

guint
tc_run_result_get_figure (const TcRunResult *self)
{
  return self->mode == TC_RUN_MODE_CLASSIC ? self->time_ms : self->score;
}

int
tc_run_result_compare (const TcRunResult *a, const TcRunResult *b)
{
  const int longer_first = (a->time_ms < b->time_ms) - (a->time_ms > b->time_ms);

  if (a->score != b->score)
    return a->score > b->score ? -1 : 1;
  return a->mode == TC_RUN_MODE_CLASSIC ? longer_first : -longer_first;
}

char *
tc_run_result_format (const TcRunResult *self)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT ",%u,%d,%" G_GUINT64_FORMAT ",%u,%u,%u,%u,%s",
                          self->start_time, self->mode, self->paused, self->seed, self->day,
                          self->score, self->time_ms, self->speed, self->route);
}

TcRunResult *
tc_run_result_parse (const char *text)
{
  static const guint64 maxima[NUMBER_COUNT] = {
    G_MAXINT64, TC_N_RUN_MODES - 1, TRUE, G_MAXUINT64, MAX_DAY, G_MAXUINT, G_MAXUINT, G_MAXUINT
  };
  g_auto (GStrv) fields = g_strsplit (text, ",", -1);
  guint64 numbers[NUMBER_COUNT];

  if (g_strv_length (fields) <= NUMBER_COUNT)
    return NULL;
  for (guint i = 0; i < NUMBER_COUNT; i++)
    if (!g_ascii_string_to_unsigned (fields[i], 10, 0, maxima[i], &numbers[i], NULL))
      return NULL;

  return tc_run_result_copy (&(TcRunResult){
      .start_time = numbers[0],
      .mode = numbers[1],
      .paused = numbers[2],
      .seed = numbers[3],
      .day = numbers[4],
      .score = numbers[5],
      .time_ms = numbers[6],
      .speed = numbers[7],
      .route = fields[NUMBER_COUNT],
  });
}
