#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  double red, green, blue, alpha;
} TcColor;

/* An initialiser, for tables; elsewhere use tc_color_from_rgb (). */
#define TC_RGB(rgb)                                                                                \
  {                                                                                                \
    ((rgb) >> 16) / 255.0, ((rgb) >> 8 & 0xff) / 255.0, ((rgb) &0xff) / 255.0, 1                   \
  }

TcColor tc_color_from_rgb (guint32 rgb);

/* The same colour, `opacity` times as opaque. */
TcColor tc_color_fade (TcColor self, double opacity);
TcColor tc_color_mix (TcColor from, TcColor to, double amount);

/* The WCAG contrast ratio, from 1 to 21. */
double tc_color_get_contrast (TcColor a, TcColor b);

void tc_set_color (cairo_t *cr, TcColor color);
