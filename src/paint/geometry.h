/* Rectangles, and the curves that animations follow. */

#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double x, y, width, height;
} TcRect;

static inline gboolean
tc_rect_equal (TcRect a, TcRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
tc_rect_contains (TcRect self, double x, double y)
{
  return x >= self.x && x < self.x + self.width && y >= self.y && y < self.y + self.height;
}

/* Scales about the origin. */
static inline TcRect
tc_rect_scale (TcRect self, double factor)
{
  return (TcRect){ self.x * factor, self.y * factor, self.width * factor, self.height * factor };
}

/* The smallest rectangle with integer edges that contains `self`. */
static inline TcRect
tc_rect_round_outwards (TcRect self)
{
  const double x = floor (self.x), y = floor (self.y);

  return (TcRect){ x, y, ceil (self.x + self.width) - x, ceil (self.y + self.height) - y };
}

/* Has no area if `a` and `b` are disjoint. */
static inline TcRect
tc_rect_intersect (TcRect a, TcRect b)
{
  const double x = MAX (a.x, b.x), y = MAX (a.y, b.y);

  return (TcRect){ x, y, fmax (fmin (a.x + a.width, b.x + b.width) - x, 0),
                   fmax (fmin (a.y + a.height, b.y + b.height) - y, 0) };
}

/* A negative amount grows the rectangle. It never shrinks past nothing. */
static inline TcRect
tc_rect_inset (TcRect self, double amount)
{
  amount = MIN (amount, MIN (self.width, self.height) / 2);
  return (TcRect){ self.x + amount, self.y + amount, self.width - 2 * amount,
                   self.height - 2 * amount };
}

/* The smallest rectangle around both. One with no width counts for nothing. */
static inline TcRect
tc_rect_union (TcRect a, TcRect b)
{
  const double x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  if (a.width == 0 || b.width == 0)
    return a.width == 0 ? b : a;
  return (TcRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                   MAX (a.y + a.height, b.y + b.height) - y };
}

/* The largest rectangle of the given proportions, centred in `self`. */
static inline TcRect
tc_rect_fit (TcRect self, double width, double height)
{
  const double scale = MIN (self.width / width, self.height / height);

  return (TcRect){ self.x + (self.width - width * scale) / 2,
                   self.y + (self.height - height * scale) / 2, width * scale, height * scale };
}

static inline double
tc_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

/* How far `time` is through the span from `start` to `end`, held between 0 and 1. */
static inline double
tc_get_progress (double time, double start, double end)
{
  return CLAMP ((time - start) / (end - start), 0, 1);
}

static inline double
tc_ease_out (double progress)
{
  return 1 - (1 - progress) * (1 - progress) * (1 - progress);
}
