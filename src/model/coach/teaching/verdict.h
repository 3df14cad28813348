/* Classifies a drop in health. Hints, reviews, drills and the guard share this scale. */

#pragma once

#include <glib.h>

typedef enum
{
  TC_VERDICT_FINE,
  TC_VERDICT_INACCURACY,
  TC_VERDICT_MISTAKE,
  TC_VERDICT_BLUNDER,
} TcVerdict;

#define TC_N_VERDICTS 4

/* Less health than this is only a few moves, so a game that is already lost gets no more marks. */
#define TC_MIN_HEALTH_LOSS 0.01

static inline TcVerdict
tc_verdict_classify (double health_before, double health_after)
{
  static const double thresholds[TC_N_VERDICTS] = { 0, 0.03, 0.1, 0.3 };
  const double loss = health_before - health_after;
  TcVerdict verdict = TC_VERDICT_BLUNDER;

  if (loss < TC_MIN_HEALTH_LOSS)
    return TC_VERDICT_FINE;
  while (loss < health_before * thresholds[verdict])
    verdict--;
  return verdict;
}
