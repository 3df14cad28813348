/* Where and how a scene is shown. */

#pragma once

#include "paint/geometry.h"
#include "paint/theme.h"

typedef struct
{
  double width, height; /* in logical units, at least 1 */
  double scale;         /* device pixels to the unit */
  double text_scale;
  gboolean animations; /* FALSE: nothing moves until the user asks it to */
  const TcTheme *theme;
} TcViewport;

/* Light, animated and unscaled. */
TcViewport tc_viewport_new (double width, double height);

gboolean tc_viewport_equal (const TcViewport *a, const TcViewport *b);

/* Rounds `coordinate` to the nearest device pixel. */
double tc_viewport_snap (const TcViewport *self, double coordinate);
