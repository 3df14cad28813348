#include "scenes/basics/lessons/lesson.h"

/* section: draw */
static void
draw (cairo_t *cr, int width, int height)
{
  const double radius = fmin (width, height) / 3;

  cairo_set_source_rgb (cr, 1, 0.843, 0);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 0.502, 0, 0.502);
  cairo_arc (cr, width / 2.0, height / 2.0, radius, 0,
             2 * M_PI);
  cairo_fill (cr);

  cairo_move_to (cr, width, height - 30);
  cairo_line_to (cr, width, height);
  cairo_line_to (cr, width - 30, height);
  cairo_fill (cr);
}

/* section: gallery */
#define MIN_SIDE 40
#define KEY_STEP 20

/* The size of the simulated window. */
typedef struct State
{
  int width, height;
  bool resizing;
} State;

static void
set_size (State *state, double width, double height)
{
  state->width = CLAMP (width, MIN_SIDE, WIDTH);
  state->height = CLAMP (height, MIN_SIDE, HEIGHT);
}

static void
init_state (State *state)
{
  set_size (state, WIDTH, HEIGHT);
}

static void
draw_state (cairo_t *cr, const State *state)
{
  draw (cr, state->width, state->height);
}

static void
set_keys (State *state, const bool held[TC_N_DIRECTIONS])
{
  const int dx =
      held[TC_DIRECTION_RIGHT] - held[TC_DIRECTION_LEFT];
  const int dy =
      held[TC_DIRECTION_DOWN] - held[TC_DIRECTION_UP];

  set_size (state, state->width + KEY_STEP * dx,
            state->height + KEY_STEP * dy);
}

static void
press_pointer (State *state, double x, double y)
{
  state->resizing = true;
}

static void
move_pointer (State *state, double x, double y)
{
  if (state->resizing)
    set_size (state, x + 10, y + 10);
}

static void
release_pointer (State *state)
{
  state->resizing = false;
}

const TcLesson tc_resizing_lesson = {
  .name = "resizing",
  .draw = draw_state,
  .state_size = sizeof (State),
  .init_state = init_state,
  .set_keys = set_keys,
  .press_pointer = press_pointer,
  .move_pointer = move_pointer,
  .release_pointer = release_pointer,
};
