#include "model/random.h"

TcRandom
tc_random_new (guint64 seed, guint64 stream)
{
  TcRandom from_seed = { seed };
  TcRandom from_both = { tc_random_next (&from_seed) ^ stream };

  return (TcRandom){ tc_random_next (&from_both) };
}

guint64
tc_random_next (TcRandom *self)
{
  guint64 bits = self->state += 0x9e3779b97f4a7c15;

  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

guint32
tc_random_next_below (TcRandom *self, guint32 bound)
{
  return ((tc_random_next (self) >> 32) * bound) >> 32;
}

double
tc_random_next_double (TcRandom *self)
{
  return (tc_random_next (self) >> 11) * 0x1p-53;
}

guint64
tc_hash_combine (guint64 hash, guint64 value)
{
  return tc_random_new (hash, value).state;
}
