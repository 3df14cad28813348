#include "scenes/basics/lessons/lesson.h"

/* section: state */
typedef struct State
{
  double time;
} State;

static void
init_state (State *state)
{
  state->time = 0;
}

/* section: update */
static void
update (State *state, double seconds)
{
  state->time += seconds;
}

/* section: draw */
static void
draw (cairo_t *cr, const State *state)
{
  /* A function of time cannot drift. */
  const double x = 200 + 150 * cos (2 * state->time);
  const double y = 150 + 80 * sin (4 * state->time);

  cairo_set_source_rgb (cr, 0.502, 0, 0.502);
  cairo_arc (cr, x, y, 24, 0, 2 * M_PI);
  cairo_fill (cr);
}

/* section: gallery */
const TcLesson tc_animation_loop_lesson = {
  .name = "animation-loop",
  .draw = draw,
  .state_size = sizeof (State),
  .init_state = init_state,
  .update = update,
};
