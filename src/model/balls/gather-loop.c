#include "model/balls/gather-loop.h"

/* In microseconds. A longer loop only rests for longer; a shorter one is scaled as a whole. */
#define NOMINAL_DURATION 3000000.0
#define GATHER_TIME 1000000.0
#define SCATTER_TIME 550000.0

/* The part of a phase by which the rightmost ball lags behind the leftmost. */
#define STAGGER 0.3
#define CURVATURE 0.15

static double
apply_stagger (double progress, double lag)
{
  return CLAMP ((progress - STAGGER * lag) / (1 - STAGGER), 0, 1);
}

/* Starts and ends at rest, and is fastest in its first third. */
static double
ease (double progress)
{
  const double remainder = 1 - progress;

  return 1 - remainder * remainder * remainder * (1 + 3 * progress);
}

void
tc_gather_loop_position_balls (TcParticleSystem *system, guint64 seed, gint64 time, gint64 duration)
{
  const double scale = MIN (duration / NOMINAL_DURATION, 1);
  const double gathering = time % duration / (GATHER_TIME * scale);
  const double scattering = 1 - (duration - time % duration) / (SCATTER_TIME * scale);
  const double radius = system->radius;
  const double right = system->width - radius, bottom = system->height - radius;
  TcRandom random = tc_random_new (seed, 1);

  for (guint i = 0; i < system->n_balls; i++)
    {
      TcBall *ball = &system->balls[i];
      const double dx = radius + (right - radius) * tc_random_next_double (&random) - ball->x.home;
      const double dy = radius + (bottom - radius) * tc_random_next_double (&random) - ball->y.home;
      const double lag = ball->x.home / system->width;
      /* From 0 at home to 1 at the scattered position. */
      const double offset =
          1 - ease (apply_stagger (gathering, lag)) + ease (apply_stagger (scattering, lag));
      const double bend = (scattering > 0 ? -4 : 4) * CURVATURE * offset * (1 - offset);

      ball->x.position = CLAMP (ball->x.home + offset * dx - bend * dy, radius, right);
      ball->y.position = CLAMP (ball->y.home + offset * dy + bend * dx, radius, bottom);
      ball->x.velocity = ball->y.velocity = 0;
    }
}
