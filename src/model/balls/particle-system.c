#include "model/balls/particle-system.h"

#include <math.h>

#define STEP_MS (TC_PARTICLE_SYSTEM_STEP / 1000.0F)
#define PULL (0.002F * STEP_MS)
#define FRICTION (0.0005F * STEP_MS)
#define SOFTENING 8.0F /* keeps the push finite when the pointer is on a ball's centre */
#define WALL_BOUNCE 0.7F

/* Friction alone would leave the word swinging for twenty seconds after the pointer has gone. */
#define HOME_BRAKE 0.5F
#define LANDING_DISTANCE 0.25F
#define LANDING_SPEED 0.15F

#define PUSH_STEPS 90
#define LONGEST_FRAME (G_USEC_PER_SEC / 4)
#define SMALLEST_RADIUS 1.0

/* The parts of the field's width and height that the pattern may fill. */
#define FILLED_WIDTH 0.92
#define FILLED_HEIGHT 0.8

/* A NaN ends at `low`. */
static inline float
confine (float value, float low, float high)
{
  value = value > low ? value : low;
  return value < high ? value : high;
}

TcParticleSystem *
tc_particle_system_new (double width, double height)
{
  TcParticleSystem *self = g_new (TcParticleSystem, 1);

  *self =
      (TcParticleSystem){ .width = width, .height = height, .pointer = { width / 2, height / 2 } };
  return self;
}

void
tc_particle_system_free (TcParticleSystem *self)
{
  g_clear_pointer (&self->pattern, tc_pattern_free);
  g_free (self->balls);
  g_free (self);
}

static void
move_home (TcBallAxis *axis, float home, float stretch, float radius, float length)
{
  home = confine (home, radius, length - radius);
  axis->position =
      confine (home + (axis->position - axis->home) * stretch, radius, length - radius);
  axis->home = home;
}

void
tc_particle_system_resize (TcParticleSystem *self, double width, double height)
{
  const TcPattern *pattern = self->pattern;
  const TcPoint stretch = { width / self->width, height / self->height };
  double scale;

  self->pointer = (TcPoint){ self->pointer.x * stretch.x, self->pointer.y * stretch.y };
  self->width = width;
  self->height = height;
  if (pattern == NULL)
    return;

  scale = MIN (FILLED_WIDTH * width / pattern->width, FILLED_HEIGHT * height / pattern->height);
  self->radius = MIN (MAX (pattern->radius * scale, SMALLEST_RADIUS), MIN (width, height) / 2);
  for (guint i = 0; i < self->n_balls; i++)
    {
      const TcPoint spot = g_array_index (pattern->spots, TcParticleTarget, i).center;

      move_home (&self->balls[i].x, width / 2 + (spot.x - pattern->width / 2) * scale, stretch.x,
                 self->radius, width);
      move_home (&self->balls[i].y, height / 2 + (spot.y - pattern->height / 2) * scale, stretch.y,
                 self->radius, height);
    }
}

static void
take_over (TcBallAxis *axis, const TcBallAxis *old, float radius, float length)
{
  axis->position = confine (old->position, radius, length - radius);
  axis->velocity = old->velocity;
}

void
tc_particle_system_set_pattern (TcParticleSystem *self, TcPattern *pattern, gboolean travel)
{
  g_autofree TcBall *old_balls = self->balls;
  const guint64 n_old = self->n_balls;

  g_clear_pointer (&self->pattern, tc_pattern_free);
  self->pattern = pattern;
  self->n_balls = pattern->spots->len;
  self->balls = g_new0 (TcBall, self->n_balls);
  tc_particle_system_resize (self, self->width, self->height);
  if (!travel || n_old == 0)
    return;

  for (guint i = 0; i < self->n_balls; i++)
    {
      const TcBall *old = &old_balls[i * n_old / self->n_balls];

      take_over (&self->balls[i].x, &old->x, self->radius, self->width);
      take_over (&self->balls[i].y, &old->y, self->radius, self->height);
    }
  self->moving = TRUE;
}

static TcPoint
pointer_after (const TcParticleSystem *self, float steps)
{
  return (TcPoint){ confine (self->pointer.x + self->pointer_velocity.x * steps, 0, self->width),
                    confine (self->pointer.y + self->pointer_velocity.y * steps, 0, self->height) };
}

void
tc_particle_system_point (TcParticleSystem *self, TcPoint position, TcPoint velocity)
{
  self->pointer = position;
  self->pointer_velocity = velocity;
  self->pointer = pointer_after (self, 0);
  self->push_steps = PUSH_STEPS;
  self->moving = TRUE;
}

void
tc_particle_system_withdraw (TcParticleSystem *self)
{
  self->pointer_velocity = (TcPoint){ 0, 0 };
  self->push_steps = 0;
}

void
tc_particle_system_scatter (TcParticleSystem *self, TcPoint origin, TcRandom *random)
{
  /* Enough to cross half of the field. */
  const float top_speed = sqrtf ((PULL + FRICTION) * MIN (self->width, self->height));

  origin = (TcPoint){ confine (origin.x, 0, self->width), confine (origin.y, 0, self->height) };
  for (guint i = 0; i < self->n_balls; i++)
    {
      TcBall *ball = &self->balls[i];
      const float dx = ball->x.position - origin.x, dy = ball->y.position - origin.y;
      const float lean = 0.3F / (sqrtf (dx * dx + dy * dy) + SOFTENING);
      const float angle = 2 * G_PI * tc_random_next_double (random);
      const float speed = top_speed * sqrtf (tc_random_next_double (random));

      ball->x.velocity = speed * (cosf (angle) + lean * dx);
      ball->y.velocity = speed * (sinf (angle) + lean * dy);
    }
  self->moving = TRUE;
}

/* How It Works: balls */
/* Returns whether the ball is still under way on this axis. */
static inline gboolean
step_axis (TcBallAxis *axis, float push, float brake, float low, float high)
{
  const float position = axis->position + axis->velocity;
  const float to_home = axis->home - position;
  float velocity = axis->velocity;

  if (fabsf (to_home) < LANDING_DISTANCE && fabsf (velocity) < LANDING_SPEED
      && fabsf (push) < PULL + FRICTION)
    {
      *axis = (TcBallAxis){ axis->home, 0, axis->home };
      return FALSE;
    }

  if (to_home * (axis->home - axis->position) < 0)
    velocity *= brake;
  velocity += (to_home != 0 ? copysignf (PULL, to_home) : 0) + push;
  velocity -= confine (velocity, -FRICTION, FRICTION);
  if ((position < low && velocity < 0) || (position > high && velocity > 0))
    velocity *= -WALL_BOUNCE;

  axis->position = confine (position, low, high);
  axis->velocity = velocity;
  return TRUE;
}

/* How It Works: balls */
static void
step (TcParticleSystem *self)
{
  const gboolean pushing = self->push_steps > 0;
  const float strength = pushing ? STEP_MS : 0, brake = pushing ? 1 : HOME_BRAKE;
  const float radius = self->radius, right = self->width - radius, bottom = self->height - radius;
  const TcPoint pointer = pointer_after (self, 1);
  gboolean moving = pushing;

  for (guint i = 0; i < self->n_balls; i++)
    {
      TcBall *ball = &self->balls[i];
      const float dx = ball->x.position + ball->x.velocity - pointer.x;
      const float dy = ball->y.position + ball->y.velocity - pointer.y;
      /* One distance makes (dx, dy) a direction, and the other weakens the push. */
      const float push = strength / (dx * dx + dy * dy + SOFTENING * SOFTENING);

      moving |= step_axis (&ball->x, push * dx, brake, radius, right);
      moving |= step_axis (&ball->y, push * dy, brake, radius, bottom);
    }

  if (pushing && self->pointer_velocity.x == 0 && self->pointer_velocity.y == 0)
    self->push_steps--;
  self->pointer = pointer;
  self->moving = moving;
}

/* How It Works: balls */
gboolean
tc_particle_system_advance (TcParticleSystem *self, gint64 microseconds)
{
  self->remainder += CLAMP (microseconds, 0, LONGEST_FRAME);
  for (; self->moving && self->remainder >= TC_PARTICLE_SYSTEM_STEP;
       self->remainder -= TC_PARTICLE_SYSTEM_STEP)
    step (self);
  if (!self->moving)
    self->remainder = 0;
  return self->moving;
}

/* A step begins by adding the velocity, so the next position is known and drawing need not lag. */
void
tc_particle_system_locate_balls (const TcParticleSystem *self, TcPoint *centers)
{
  const float part = (float) self->remainder / TC_PARTICLE_SYSTEM_STEP;
  const float radius = self->radius, right = self->width - radius, bottom = self->height - radius;

  for (guint i = 0; i < self->n_balls; i++)
    {
      const TcBall *ball = &self->balls[i];

      centers[i] =
          (TcPoint){ confine (ball->x.position + ball->x.velocity * part, radius, right),
                     confine (ball->y.position + ball->y.velocity * part, radius, bottom) };
    }
}

TcPoint
tc_particle_system_locate_pointer (const TcParticleSystem *self)
{
  return pointer_after (self, (float) self->remainder / TC_PARTICLE_SYSTEM_STEP);
}
