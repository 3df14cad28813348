#include "paint/color.h"

#include <math.h>

#include "paint/geometry.h"

TcColor
tc_color_from_rgb (guint32 rgb)
{
  return (TcColor) TC_RGB (rgb);
}

TcColor
tc_color_fade (TcColor self, double opacity)
{
  self.alpha *= opacity;
  return self;
}

TcColor
tc_color_mix (TcColor from, TcColor to, double amount)
{
  return (TcColor){ tc_lerp (from.red, to.red, amount), tc_lerp (from.green, to.green, amount),
                    tc_lerp (from.blue, to.blue, amount), tc_lerp (from.alpha, to.alpha, amount) };
}

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (TcColor self)
{
  return 0.2126 * to_linear (self.red) + 0.7152 * to_linear (self.green)
         + 0.0722 * to_linear (self.blue);
}

double
tc_color_get_contrast (TcColor a, TcColor b)
{
  const double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

void
tc_set_color (cairo_t *cr, TcColor color)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
}
