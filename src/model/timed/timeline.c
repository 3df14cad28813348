#include "model/timed/timeline.h"

#include <math.h>
#include <string.h>

#define NORMAL_SPEED 100
#define CLOCK_PER_MS ((gint64) 1000 * NORMAL_SPEED)

/* A figure that changed with every frame could not be read. */
#define METER_TIME 400000

#define DRIFT_FIELD_WIDTH 600
#define DRIFT_FIELD_HEIGHT 300
#define VELOCITY_INTERVAL 0.5 /* milliseconds */

TcTimeline
tc_timeline_new (const TcMotion *motion)
{
  return (TcTimeline){ motion, .speed = NORMAL_SPEED, .n_frames = 1 };
}

static gboolean
is_finished (const TcTimeline *self)
{
  return !self->motion->repeats && self->clock >= self->motion->duration * CLOCK_PER_MS;
}

/* Naive code moves by the velocity at the start of a frame, for the whole frame. */
static void
accumulate_drift (TcTimeline *self, double from, double to)
{
  const double width = DRIFT_FIELD_WIDTH, height = DRIFT_FIELD_HEIGHT;
  const TcMotionPoint start = tc_timeline_locate (self, from, width, height);
  const TcMotionPoint next = tc_timeline_locate (self, from + VELOCITY_INTERVAL, width, height);
  const TcMotionPoint end = tc_timeline_locate (self, to, width, height);
  const double interval_count = (to - from) / VELOCITY_INTERVAL;

  self->drift.x += (start.x + (next.x - start.x) * interval_count - end.x) / width;
  self->drift.y += (start.y + (next.y - start.y) * interval_count - end.y) / height;
}

static void
show_frame (TcTimeline *self)
{
  accumulate_drift (self, self->frames[0], (double) self->clock / CLOCK_PER_MS);
  self->n_frames = MIN (self->n_frames + 1, TC_TIMELINE_MAX_FRAMES);
  memmove (self->frames + 1, self->frames, (self->n_frames - 1) * sizeof self->frames[0]);
  self->frames[0] = (double) self->clock / CLOCK_PER_MS;
}

static void
jump (TcTimeline *self, double time)
{
  self->clock = llround (time * CLOCK_PER_MS);
  self->n_frames = 0;
  show_frame (self);
  self->drift = (TcMotionPoint){ 0, 0 };
}

static void
meter_frame (TcTimeline *self)
{
  const gint64 span = self->real_clock - self->meter_start;

  self->meter_frames++;
  if (span >= METER_TIME || self->meter_start == 0)
    self->frame_time = span / 1000.0 / self->meter_frames;
  if (span >= METER_TIME)
    {
      self->meter_start = self->real_clock;
      self->meter_frames = 0;
    }
}

void
tc_timeline_set_playing (TcTimeline *self, gboolean playing)
{
  if (playing && !self->playing && is_finished (self))
    tc_timeline_rewind (self);
  else if (!playing && self->playing)
    show_frame (self); /* under a cap, the picture lags behind the clock */
  self->playing = playing;
}

static gint64
count_capped_frames (const TcTimeline *self)
{
  return self->real_clock * self->frame_cap / G_USEC_PER_SEC;
}

/* How It Works: oscillation distance chain */
gboolean
tc_timeline_advance (TcTimeline *self, gint64 microseconds)
{
  const gint64 frames_before = count_capped_frames (self);

  if (!self->playing)
    return FALSE;

  self->real_clock += microseconds;
  self->clock += microseconds * self->speed;
  if (is_finished (self))
    {
      self->clock = self->motion->duration * CLOCK_PER_MS;
      self->playing = FALSE;
    }
  else if (self->frame_cap != 0 && count_capped_frames (self) == frames_before)
    return FALSE;

  show_frame (self);
  meter_frame (self);
  return TRUE;
}

void
tc_timeline_rewind (TcTimeline *self)
{
  jump (self, 0);
}

double
tc_timeline_get_elapsed (const TcTimeline *self)
{
  return self->frames[0];
}

double
tc_timeline_get_position (const TcTimeline *self)
{
  return self->motion->repeats ? fmod (self->frames[0], self->motion->duration) : self->frames[0];
}

void
tc_timeline_seek (TcTimeline *self, double position)
{
  const double lap_start = tc_timeline_get_elapsed (self) - tc_timeline_get_position (self);
  /* The very end of a lap is the start of the next. */
  const double last = self->motion->duration - (self->motion->repeats ? 1 : 0);

  jump (self, lap_start + CLAMP (position, 0, last));
}

void
tc_timeline_step (TcTimeline *self, double milliseconds)
{
  const double last = self->motion->repeats ? G_MAXDOUBLE : self->motion->duration;

  jump (self, CLAMP (tc_timeline_get_elapsed (self) + milliseconds, 0, last));
}

TcMotionPoint
tc_timeline_locate (const TcTimeline *self, double time, double width, double height)
{
  const double duration = self->motion->duration;

  if (self->easing != TC_EASING_LINEAR)
    time = duration * tc_easing_evaluate (self->easing, time / duration);
  return self->motion->locate (time, width, height);
}
