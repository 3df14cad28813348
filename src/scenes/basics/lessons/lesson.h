/* A lesson is the portable part of a GTK program,
 * compiled into the gallery. Its file is divided into
 * sections, each paired with the section of the same name
 * in the .js file beside it. The last, "gallery", is not
 * shown: it stands in for the GTK code of
 * templates/glue.c.in. */

#pragma once

#include <math.h>
#include <pango/pangocairo.h>
#include <stdbool.h>

#include "model/basics/examples.h"
#include "model/direction.h"

#define WIDTH TC_LESSON_WIDTH
#define HEIGHT TC_LESSON_HEIGHT

/* Each lesson has its own definition. */
struct State;

/* Only name and draw are required. */
typedef struct
{
  const char *name; /* of its TcExample */
  void (*draw) (cairo_t *cr, const struct State *state);
  gsize state_size;
  void (*init_state) (struct State *state);
  void (*clear_state) (struct State *state);
  void (*update) (struct State *state, double seconds);
  void (*set_keys) (struct State *state,
                    const bool held[TC_N_DIRECTIONS]);
  void (*press_pointer) (struct State *state, double x,
                         double y);
  void (*move_pointer) (struct State *state, double x,
                        double y);
  void (*release_pointer) (struct State *state);
} TcLesson;

extern const TcLesson tc_drawing_area_lesson,
    tc_resizing_lesson, tc_animation_loop_lesson,
    tc_many_objects_lesson, tc_trails_lesson,
    tc_keyboard_lesson, tc_pointer_lesson,
    tc_paddle_game_lesson;
