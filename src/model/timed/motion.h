/* The timed animations. A position is a function of the elapsed time, never a sum of frames, so it
 * cannot drift. Times are in milliseconds. */

#pragma once

#include <glib.h>

#define TC_OSCILLATION_AMPLITUDE 0.375 /* of the field's width */
#define TC_OSCILLATION_RATE 0.0035     /* radians a millisecond */
#define TC_CHAIN_INSET 25
#define TC_MOTION_MAX_LEGS 4

typedef struct
{
  double x, y;
} TcMotionPoint;

typedef struct
{
  TcMotionPoint (*locate) (double time, double width, double height);
  int duration; /* of one lap, if it repeats */
  gboolean repeats;
  guint n_legs;
  double legs[TC_MOTION_MAX_LEGS]; /* how long each straight stretch takes, over and over */
} TcMotion;

typedef struct
{
  guint index;
  double start, duration;
} TcMotionSegment;

extern const TcMotion tc_oscillation_motion;
extern const TcMotion tc_distance_motion;
extern const TcMotion tc_chain_motion;

/* A leg includes its start and leaves its end to the next. */
TcMotionSegment tc_motion_find_segment (const TcMotion *self, double time);
