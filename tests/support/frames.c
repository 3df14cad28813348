#include "support/frames.h"

gint64
tc_take_frame (guint pace, TcRandom *random, gint64 *left)
{
  static const guint rates[TC_N_PACES - 1] = { 30, 60, 144, 240 };
  const gint64 whole = pace < G_N_ELEMENTS (rates) ? G_USEC_PER_SEC / rates[pace]
                                                   : tc_random_next_below (random, 700 * TC_MS);
  const gint64 frame = MIN (whole, *left);

  *left -= frame;
  return frame;
}
