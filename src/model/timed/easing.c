#include "model/timed/easing.h"

#include <glib.h>

#define BISECTION_COUNT 30

/* The two inner control points, as in cubic-bezier (x1, y1, x2, y2). */
static const struct
{
  const char *keyword;
  double x1, y1, x2, y2;
} curves[TC_N_EASINGS] = {
  [TC_EASING_LINEAR] = { "linear", 0, 0, 1, 1 },
  [TC_EASING_EASE] = { "ease", 0.25, 0.1, 0.25, 1 },
  [TC_EASING_EASE_IN] = { "ease-in", 0.42, 0, 1, 1 },
  [TC_EASING_EASE_OUT] = { "ease-out", 0, 0, 0.58, 1 },
  [TC_EASING_EASE_IN_OUT] = { "ease-in-out", 0.42, 0, 0.58, 1 },
};

const char *
tc_easing_to_string (TcEasing easing)
{
  return curves[easing].keyword;
}

/* One coordinate of the curve at the parameter @t. */
static double
evaluate_bezier (double first, double second, double t)
{
  return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
}

double
tc_easing_evaluate (TcEasing easing, double progress)
{
  double low = 0, high = 1;

  if (easing == TC_EASING_LINEAR || progress <= 0 || progress >= 1)
    return CLAMP (progress, 0, 1);

  /* @progress is the curve's x, not its parameter. x is monotonic, so bisection finds that. */
  for (int i = 0; i < BISECTION_COUNT; i++)
    {
      const double middle = (low + high) / 2;

      if (evaluate_bezier (curves[easing].x1, curves[easing].x2, middle) < progress)
        low = middle;
      else
        high = middle;
    }
  return evaluate_bezier (curves[easing].y1, curves[easing].y2, (low + high) / 2);
}
