/* The clock of a timed animation, and the frames that sample it. A cap on the frame rate shows
 * fewer samples of the same clock, which is why it cannot change the motion. */

#pragma once

#include "model/timed/easing.h"
#include "model/timed/motion.h"

#define TC_TIMELINE_MAX_FRAMES 48

typedef struct
{
  const TcMotion *motion;
  TcEasing easing; /* linear, for a motion that repeats */
  gboolean playing;
  guint speed;     /* in percent */
  guint frame_cap; /* frames a second, or 0 for none */

  /* The times shown, in milliseconds, the latest first. There is always one. */
  double frames[TC_TIMELINE_MAX_FRAMES];
  guint n_frames;
  double frame_time; /* the recent mean in real milliseconds, or 0 before any */

  /* The error that a sum of each frame's movement would have by now, as a fraction of the field. */
  TcMotionPoint drift;

  gint64 clock;      /* microseconds times percent: whole numbers add up without error */
  gint64 real_clock; /* microseconds of play */
  gint64 meter_start;
  guint meter_frames;
} TcTimeline;

TcTimeline tc_timeline_new (const TcMotion *motion);

/* Playing a finished animation starts it again. */
void tc_timeline_set_playing (TcTimeline *self, gboolean playing);

/* Returns whether there is a new frame to show. */
gboolean tc_timeline_advance (TcTimeline *self, gint64 microseconds);

void tc_timeline_rewind (TcTimeline *self);

/* The time shown, in milliseconds: since the start, and since the start of this lap. */
double tc_timeline_get_elapsed (const TcTimeline *self);
double tc_timeline_get_position (const TcTimeline *self);

/* Moves within this lap. */
void tc_timeline_seek (TcTimeline *self, double position);

/* Moves by @milliseconds, which may be negative, across laps. */
void tc_timeline_step (TcTimeline *self, double milliseconds);

/* The position of the dot at @time, with the easing applied. */
TcMotionPoint tc_timeline_locate (const TcTimeline *self, double time, double width, double height);
