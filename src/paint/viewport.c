#include "paint/viewport.h"

TcViewport
tc_viewport_new (double width, double height)
{
  return (TcViewport){ width,
                       height,
                       .scale = 1,
                       .text_scale = 1,
                       .animations = TRUE,
                       .theme = tc_theme_get (FALSE, FALSE) };
}

gboolean
tc_viewport_equal (const TcViewport *a, const TcViewport *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale
         && a->text_scale == b->text_scale && a->animations == b->animations
         && a->theme == b->theme;
}

double
tc_viewport_snap (const TcViewport *self, double coordinate)
{
  return round (coordinate * self->scale) / self->scale;
}
