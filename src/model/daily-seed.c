#include "model/daily-seed.h"

#include "model/random.h"

#define DAILY_STREAM 2048

/* Low enough for a short game code. */
#define SEED_COUNT (1U << 30)

guint64
tc_daily_get_seed (guint32 day)
{
  TcRandom random = tc_random_new (day, DAILY_STREAM);

  return tc_random_next_below (&random, SEED_COUNT);
}
