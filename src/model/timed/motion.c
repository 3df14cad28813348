#include "model/timed/motion.h"

#include <math.h>

/* How It Works: chain */
TcMotionSegment
tc_motion_find_segment (const TcMotion *self, double time)
{
  double cycle = 0;
  TcMotionSegment leg = { 0 };

  for (guint i = 0; i < self->n_legs; i++)
    cycle += self->legs[i];

  leg.start = time - fmod (time, cycle);
  while (leg.index + 1 < self->n_legs && time >= leg.start + self->legs[leg.index])
    leg.start += self->legs[leg.index++];
  leg.duration = self->legs[leg.index];
  return leg;
}

/* How It Works: oscillation */
static TcMotionPoint
locate_oscillation (double time, double width, double height)
{
  const double swing = cos (TC_OSCILLATION_RATE * MIN (time, tc_oscillation_motion.duration));

  return (TcMotionPoint){ width / 2 + TC_OSCILLATION_AMPLITUDE * width * swing, height / 2 };
}

/* How It Works: distance */
static TcMotionPoint
locate_distance (double time, double width, double height)
{
  return (TcMotionPoint){ width * MIN (time / tc_distance_motion.duration, 1), height / 2 };
}

/* How It Works: chain */
static TcMotionPoint
locate_chain (double time, double width, double height)
{
  const double left = MIN (TC_CHAIN_INSET, width / 2), right = width - left;
  const double top = MIN (TC_CHAIN_INSET, height / 2), bottom = height - top;
  const TcMotionPoint corners[] = {
    { left, top }, { right, top }, { right, bottom }, { left, bottom }, { left, top },
  };
  const TcMotionSegment leg = tc_motion_find_segment (&tc_chain_motion, time);
  const TcMotionPoint from = corners[leg.index], to = corners[leg.index + 1];
  const double progress = (time - leg.start) / leg.duration;

  return (TcMotionPoint){ from.x + (to.x - from.x) * progress,
                          from.y + (to.y - from.y) * progress };
}

const TcMotion tc_oscillation_motion = {
  locate_oscillation,
  .duration = 5000,
  .n_legs = 1,
  .legs = { G_PI / TC_OSCILLATION_RATE },
};

const TcMotion tc_distance_motion = {
  locate_distance,
  .duration = 2000,
  .n_legs = 1,
  .legs = { 2000 },
};

const TcMotion tc_chain_motion = {
  locate_chain, .duration = 8000, .repeats = TRUE, .n_legs = 4, .legs = { 2000, 1500, 500, 4000 },
};
