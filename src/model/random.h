/* SplitMix64. Seeds, game codes and daily boards depend on its output, so it must never change;
 * GRand makes no such promise. */

#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} TcRandom;

/* Each (seed, stream) pair starts an unrelated sequence. */
TcRandom tc_random_new (guint64 seed, guint64 stream);

guint64 tc_random_next (TcRandom *self);

/* From 0 to bound - 1. */
guint32 tc_random_next_below (TcRandom *self, guint32 bound);

/* From 0 up to, but not including, 1. */
double tc_random_next_double (TcRandom *self);

/* Folds `value` into a hash. */
guint64 tc_hash_combine (guint64 hash, guint64 value);
