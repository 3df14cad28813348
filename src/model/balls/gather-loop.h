/* The motion of a clip: the balls gather, rest, and scatter to where they started. Simulated forces
 * never return to the same state, so here a position is a periodic function of time. */

#pragma once

#include "model/balls/particle-system.h"

/* Puts every ball at its position at @time in a loop of @duration, both in
 * microseconds. @seed determines the scattered positions. */
void tc_gather_loop_position_balls (TcParticleSystem *system, guint64 seed, gint64 time,
                                    gint64 duration);
