#include "scenes/basics/lessons/lesson.h"

/* section: state */
#define COUNT 3
#define RADIUS 50

typedef struct
{
  double x, y;
} Point;

typedef struct State
{
  Point discs[COUNT];
  Point pointer;
  int hovered; /* an index, or -1 */
  bool pressed;
} State;

static void
init_state (State *state)
{
  *state = (State){
    { { 110, 120 }, { 180, 180 }, { 300, 130 } },
    .hovered = -1,
  };
}

/* section: hit-test */
static int
find_disc (const State *state, double x, double y)
{
  for (int i = COUNT - 1; i >= 0; i--)
    {
      const Point disc = state->discs[i];

      if (hypot (x - disc.x, y - disc.y) <= RADIUS)
        return i;
    }
  return -1;
}

static void
move_pointer (State *state, double x, double y)
{
  if (!state->pressed)
    state->hovered = find_disc (state, x, y);
  else if (state->hovered >= 0)
    {
      Point *disc = &state->discs[state->hovered];

      disc->x += x - state->pointer.x;
      disc->y += y - state->pointer.y;
    }
  state->pointer = (Point){ x, y };
}

static void
press_pointer (State *state, double x, double y)
{
  move_pointer (state, x, y);
  state->pressed = true;
}

static void
release_pointer (State *state)
{
  state->pressed = false;
}

/* section: draw */
static void
draw (cairo_t *cr, const State *state)
{
  for (int i = 0; i < COUNT; i++)
    {
      const Point disc = state->discs[i];

      if (i == state->hovered)
        cairo_set_source_rgb (cr, 1, 0.647, 0);
      else
        cairo_set_source_rgb (cr, 0.4 * i, 0.2, 0.6);
      cairo_arc (cr, disc.x, disc.y, RADIUS, 0, 2 * M_PI);
      cairo_fill (cr);
    }
}

/* section: gallery */
#define KEY_STEP 10

/* The arrow keys drag the topmost disc. */
static void
set_keys (State *state, const bool held[TC_N_DIRECTIONS])
{
  const Point disc = state->discs[COUNT - 1];
  const int dx =
      held[TC_DIRECTION_RIGHT] - held[TC_DIRECTION_LEFT];
  const int dy =
      held[TC_DIRECTION_DOWN] - held[TC_DIRECTION_UP];

  if (state->pressed || (dx == 0 && dy == 0))
    return;

  press_pointer (state, disc.x, disc.y);
  move_pointer (
      state, CLAMP (disc.x + KEY_STEP * dx, 0, WIDTH),
      CLAMP (disc.y + KEY_STEP * dy, 0, HEIGHT));
  release_pointer (state);
}

const TcLesson tc_pointer_lesson = {
  .name = "pointer",
  .draw = draw,
  .state_size = sizeof (State),
  .init_state = init_state,
  .set_keys = set_keys,
  .press_pointer = press_pointer,
  .move_pointer = move_pointer,
  .release_pointer = release_pointer,
};
