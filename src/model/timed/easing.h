/* The easing keywords of CSS. Each names a cubic Bézier curve from (0, 0) to (1, 1). */

#pragma once

typedef enum
{
  TC_EASING_LINEAR,
  TC_EASING_EASE,
  TC_EASING_EASE_IN,
  TC_EASING_EASE_OUT,
  TC_EASING_EASE_IN_OUT,
} TcEasing;

#define TC_N_EASINGS 5

/* The CSS keyword, which is not translated. */
const char *tc_easing_to_string (TcEasing easing);

/* Maps a fraction of the duration to a fraction of the distance. @progress is clamped to [0, 1],
 * and both ends are exact. */
double tc_easing_evaluate (TcEasing easing, double progress);
