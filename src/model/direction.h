#pragma once

/* Directions on the screen, whatever the direction of the text. */
typedef enum
{
  TC_DIRECTION_LEFT,
  TC_DIRECTION_RIGHT,
  TC_DIRECTION_UP,
  TC_DIRECTION_DOWN,
} TcDirection;

#define TC_N_DIRECTIONS 4

static inline int
tc_direction_get_dx (TcDirection direction)
{
  return (direction == TC_DIRECTION_RIGHT) - (direction == TC_DIRECTION_LEFT);
}

static inline int
tc_direction_get_dy (TcDirection direction)
{
  return (direction == TC_DIRECTION_DOWN) - (direction == TC_DIRECTION_UP);
}

/* The untranslated name, for scripts and action targets. */
static inline const char *
tc_direction_to_string (TcDirection direction)
{
  static const char *const names[TC_N_DIRECTIONS] = { "left", "right", "up", "down" };

  return names[direction];
}

/* The translated name. */
const char *tc_direction_get_label (TcDirection direction);
