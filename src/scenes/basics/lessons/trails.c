#include "scenes/basics/lessons/lesson.h"

/* section: state */
typedef struct State
{
  double time;
  cairo_surface_t *trail;
} State;

static void
init_state (State *state)
{
  state->time = 0;
  state->trail = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
}

static void
clear_state (State *state)
{
  cairo_surface_destroy (state->trail);
}

static void
draw_dot (cairo_t *cr, double time)
{
  cairo_set_source_rgb (cr, 0.502, 0, 0.502);
  cairo_arc (cr, 200 + 150 * cos (2 * time),
             150 + 110 * sin (3 * time), 16, 0, 2 * M_PI);
  cairo_fill (cr);
}

/* section: update */
static void
update (State *state, double seconds)
{
  cairo_t *cr = cairo_create (state->trail);

  state->time += seconds;
  draw_dot (cr, state->time);

  /* Erasing a little fades the trail. */
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_paint_with_alpha (cr, 4 * seconds);
  cairo_destroy (cr);
}

/* section: draw */
static void
draw (cairo_t *cr, const State *state)
{
  cairo_set_source_surface (cr, state->trail, 0, 0);
  cairo_paint (cr);
  draw_dot (cr, state->time);
}

/* section: gallery */
const TcLesson tc_trails_lesson = {
  .name = "trails",
  .draw = draw,
  .state_size = sizeof (State),
  .init_state = init_state,
  .clear_state = clear_state,
  .update = update,
};
