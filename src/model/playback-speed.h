/* The speeds at which every demonstration can be played. */

#pragma once

#include <glib.h>

#define TC_N_PLAYBACK_SPEEDS 5
#define TC_NORMAL_PLAYBACK_SPEED 2

static inline guint
tc_playback_speed_get_percent (guint index)
{
  return 25U << index;
}

/* The index that is @offset above @index, or the nearest that exists. */
static inline guint
tc_playback_speed_offset_index (guint index, int offset)
{
  return CLAMP ((int) index + offset, 0, TC_N_PLAYBACK_SPEEDS - 1);
}
