/* Balls that flee a pointer and return home. They move in fixed steps, so their paths do not depend
 * on the frame rate; velocities are in units per step. */

#pragma once

#include "model/balls/pattern.h"
#include "model/random.h"

#define TC_PARTICLE_SYSTEM_STEP 16667 /* microseconds */

/* The two axes of a ball share nothing but the pointer's push. */
typedef struct
{
  float position, velocity, home;
} TcBallAxis;

typedef struct
{
  TcBallAxis x, y;
} TcBall;

/* Read the fields freely; change them through the functions. */
typedef struct
{
  TcPattern *pattern;
  TcBall *balls; /* one for each of the pattern's spots */
  guint n_balls;
  float width, height, radius;
  TcPoint pointer;
  TcPoint pointer_velocity;
  guint push_steps; /* left until the pointer lets go */
  gint64 remainder; /* microseconds since the last step */
  gboolean moving;
} TcParticleSystem;

TcParticleSystem *tc_particle_system_new (double width, double height);
void tc_particle_system_free (TcParticleSystem *self);

/* Takes the pattern. With `travel`, the new balls set out from where the old ones were. */
void tc_particle_system_set_pattern (TcParticleSystem *self, TcPattern *pattern, gboolean travel);

/* Fits the pattern to the field, and brings every ball inside. */
void tc_particle_system_resize (TcParticleSystem *self, double width, double height);

/* The pointer pushes until it is withdrawn or has been still for a second and a half, and glides
 * on at `velocity` meanwhile. */
void tc_particle_system_point (TcParticleSystem *self, TcPoint position, TcPoint velocity);
void tc_particle_system_withdraw (TcParticleSystem *self);

/* Throws every ball in a random direction, leaning away from `origin`. */
void tc_particle_system_scatter (TcParticleSystem *self, TcPoint origin, TcRandom *random);

/* Returns whether anything is still to move. A stall counts as a quarter of a second at most. */
gboolean tc_particle_system_advance (TcParticleSystem *self, gint64 microseconds);

/* Where to draw things: on the way from the last step to the next. */
void tc_particle_system_locate_balls (const TcParticleSystem *self, TcPoint *centers);
TcPoint tc_particle_system_locate_pointer (const TcParticleSystem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcParticleSystem, tc_particle_system_free)
