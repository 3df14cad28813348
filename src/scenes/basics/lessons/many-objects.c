#include "scenes/basics/lessons/lesson.h"

/* section: state */
#define COUNT 24
#define RADIUS 12

typedef struct
{
  double x, y, dx, dy;
} Ball;

typedef struct State
{
  Ball balls[COUNT];
} State;

static void
init_state (State *state)
{
  for (int i = 0; i < COUNT; i++)
    state->balls[i] = (Ball){
      .x = 200 + (30 + 4 * i) * cos (i),
      .y = 150 + (30 + 4 * i) * sin (i),
      .dx = 120 * cos (i),
      .dy = 120 * sin (i),
    };
}

/* section: update */
static void
update (State *state, double seconds)
{
  for (int i = 0; i < COUNT; i++)
    {
      Ball *ball = &state->balls[i];

      ball->x += ball->dx * seconds;
      ball->y += ball->dy * seconds;
      if (ball->x < RADIUS)
        ball->dx = fabs (ball->dx);
      if (ball->x > WIDTH - RADIUS)
        ball->dx = -fabs (ball->dx);
      if (ball->y < RADIUS)
        ball->dy = fabs (ball->dy);
      if (ball->y > HEIGHT - RADIUS)
        ball->dy = -fabs (ball->dy);
    }
}

/* section: draw */
static void
draw (cairo_t *cr, const State *state)
{
  for (int i = 0; i < COUNT; i++)
    {
      const Ball *ball = &state->balls[i];

      cairo_set_source_rgb (cr, i / 25.5, 0.2, 0.6);
      cairo_arc (cr, ball->x, ball->y, RADIUS, 0,
                 2 * M_PI);
      cairo_fill (cr);
    }
}

/* section: gallery */
const TcLesson tc_many_objects_lesson = {
  .name = "many-objects",
  .draw = draw,
  .state_size = sizeof (State),
  .init_state = init_state,
  .update = update,
};
