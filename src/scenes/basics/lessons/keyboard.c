#include "scenes/basics/lessons/lesson.h"

/* section: state */
#define SIZE 40
#define SPEED 220

typedef struct
{
  bool left, right, up, down;
} Keys;

typedef struct State
{
  Keys keys;
  double x, y;
} State;

static void
init_state (State *state)
{
  *state = (State){ .x = 180, .y = 130 };
}

/* section: update */
static void
update (State *state, double seconds)
{
  const Keys keys = state->keys;
  const double step = SPEED * seconds;

  state->x += (keys.right - keys.left) * step;
  state->y += (keys.down - keys.up) * step;
  state->x = CLAMP (state->x, 0, WIDTH - SIZE);
  state->y = CLAMP (state->y, 0, HEIGHT - SIZE);
}

/* section: draw */
static void
draw (cairo_t *cr, const State *state)
{
  cairo_set_source_rgb (cr, 0.502, 0, 0.502);
  cairo_rectangle (cr, state->x, state->y, SIZE, SIZE);
  cairo_fill (cr);
}

/* section: gallery */
static void
set_keys (State *state, const bool held[TC_N_DIRECTIONS])
{
  state->keys = (Keys){ held[TC_DIRECTION_LEFT],
                        held[TC_DIRECTION_RIGHT],
                        held[TC_DIRECTION_UP],
                        held[TC_DIRECTION_DOWN] };
}

const TcLesson tc_keyboard_lesson = {
  .name = "keyboard",
  .draw = draw,
  .state_size = sizeof (State),
  .init_state = init_state,
  .update = update,
  .set_keys = set_keys,
};
