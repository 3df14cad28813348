#include "scenes/basics/lessons/lesson.h"

/* section: state */
#define BRICK_COUNT 24 /* 8 by 3, each 50 by 20 */
#define BRICK_TOP 40
#define PADDLE_TOP 280
#define RADIUS 6

typedef struct
{
  bool left, right, up, down;
} Keys;

typedef struct State
{
  Keys keys;
  bool broken[BRICK_COUNT];
  bool served;
  double paddle, x, y, dx, dy;
  int score, lives;
} State;

static void
init_state (State *state)
{
  *state = (State){ .paddle = 200, .lives = 3 };
  state->x = state->paddle;
  state->y = PADDLE_TOP - RADIUS;
}

/* section: update */
static void
break_brick (State *state)
{
  const int column = floor (state->x / 50);
  const int row = floor ((state->y - BRICK_TOP) / 20);
  const int i = 8 * row + CLAMP (column, 0, 7);

  if (i < 0 || i >= BRICK_COUNT || state->broken[i])
    return;

  state->broken[i] = true;
  state->dy = -state->dy;
  if (++state->score % BRICK_COUNT == 0)
    {
      memset (state->broken, 0, sizeof state->broken);
      state->served = false;
    }
}

static void
move_ball (State *state, double seconds)
{
  const double offset = state->x - state->paddle;

  state->x += state->dx * seconds;
  state->y += state->dy * seconds;
  if (state->x < RADIUS)
    state->dx = fabs (state->dx);
  if (state->x > WIDTH - RADIUS)
    state->dx = -fabs (state->dx);
  if (state->y < RADIUS)
    state->dy = fabs (state->dy);
  if (state->y > PADDLE_TOP - RADIUS
      && fabs (offset) < 40 + RADIUS)
    {
      state->dx = 5 * offset;
      state->dy = -fabs (state->dy);
    }
  break_brick (state);
}

static void
update (State *state, double seconds)
{
  const Keys keys = state->keys;

  state->paddle +=
      (keys.right - keys.left) * 320 * seconds;
  state->paddle = CLAMP (state->paddle, 40, 360);
  if (state->served)
    move_ball (state, seconds);
  else
    {
      state->x = state->paddle;
      state->y = PADDLE_TOP - RADIUS;
      state->dx = 70;
      state->dy = -220 - 2 * state->score;
      state->served = keys.up;
    }

  if (state->y > HEIGHT)
    {
      state->served = false;
      if (--state->lives == 0)
        init_state (state);
    }
}

/* section: draw */
static void
draw_score (cairo_t *cr, int score)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font =
      pango_font_description_from_string (
          "sans-serif 20px");
  char text[16];

  g_snprintf (text, sizeof text, "%d", score);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  cairo_move_to (
      cr, 10,
      28
          - pango_units_to_double (
              pango_layout_get_baseline (layout)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  pango_font_description_free (font);
  g_object_unref (layout);
}

static void
draw (cairo_t *cr, const State *state)
{
  cairo_set_source_rgb (cr, 1, 0.647, 0);
  for (int i = 0; i < BRICK_COUNT; i++)
    {
      const int x = i % 8 * 50;
      const int y = BRICK_TOP + i / 8 * 20;

      if (!state->broken[i])
        cairo_rectangle (cr, x + 2, y + 2, 46, 16);
    }
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 0.502, 0, 0.502);
  for (int i = 0; i < state->lives; i++)
    cairo_rectangle (cr, 380 - 16 * i, 15, 10, 10);
  cairo_rectangle (cr, state->paddle - 40, PADDLE_TOP, 80,
                   10);
  cairo_fill (cr);
  draw_score (cr, state->score);

  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_arc (cr, state->x, state->y, RADIUS, 0, 2 * M_PI);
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

const TcLesson tc_paddle_game_lesson = {
  .name = "paddle-game",
  .draw = draw,
  .state_size = sizeof (State),
  .init_state = init_state,
  .update = update,
  .set_keys = set_keys,
};
