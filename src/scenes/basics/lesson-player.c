#include "scenes/basics/lesson-player.h"

#include <string.h>

#include "paint/display-list.h"
#include "scenes/basics/lessons/lesson.h"

/* As in the tick callback of glue.c.in. */
#define MAX_FRAME_SECONDS 0.05

struct TcLessonPlayer
{
  const TcLesson *lesson;
  struct State *state;
  bool held[TC_N_DIRECTIONS];
  bool pressed[TC_N_DIRECTIONS]; /* since the last update, which must see even the shortest tap */
};

static const TcLesson *const lessons[] = {
  &tc_drawing_area_lesson, &tc_resizing_lesson, &tc_animation_loop_lesson, &tc_many_objects_lesson,
  &tc_trails_lesson,       &tc_keyboard_lesson, &tc_pointer_lesson,        &tc_paddle_game_lesson,
};

TcLessonPlayer *
tc_lesson_player_new (const TcExample *example)
{
  const TcLesson *lesson = NULL;
  TcLessonPlayer *self;

  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    if (g_str_equal (lessons[i]->name, example->name))
      lesson = lessons[i];
  g_assert (lesson != NULL);

  self = g_new (TcLessonPlayer, 1);
  *self = (TcLessonPlayer){ lesson, g_malloc0 (lesson->state_size) };
  if (lesson->init_state != NULL)
    lesson->init_state (self->state);
  return self;
}

void
tc_lesson_player_free (TcLessonPlayer *self)
{
  if (self->lesson->clear_state != NULL)
    self->lesson->clear_state (self->state);
  g_free (self->state);
  g_free (self);
}

gboolean
tc_lesson_player_has_loop (const TcLessonPlayer *self)
{
  return self->lesson->update != NULL;
}

gboolean
tc_lesson_player_takes_keys (const TcLessonPlayer *self)
{
  return self->lesson->set_keys != NULL;
}

static void
deliver_keys (TcLessonPlayer *self)
{
  if (tc_lesson_player_takes_keys (self))
    self->lesson->set_keys (self->state, self->pressed);
  memcpy (self->pressed, self->held, sizeof self->pressed);
}

void
tc_lesson_player_advance (TcLessonPlayer *self, gint64 microseconds)
{
  g_return_if_fail (tc_lesson_player_has_loop (self));

  deliver_keys (self);
  self->lesson->update (self->state, MIN (microseconds / 1e6, MAX_FRAME_SECONDS));
}

void
tc_lesson_player_draw (const TcLessonPlayer *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, WIDTH, HEIGHT);
  cairo_clip (cr);
  self->lesson->draw (cr, self->state);
  cairo_restore (cr);
}

guint64
tc_lesson_player_get_revision (const TcLessonPlayer *self)
{
  return tc_revision_add_bytes (tc_revision_add_text (0, self->lesson->name), self->state,
                                self->lesson->state_size);
}

static gboolean
handle_key (TcLessonPlayer *self, const TcEvent *event)
{
  if (event->key != TC_KEY_DIRECTION || !tc_lesson_player_takes_keys (self))
    return FALSE;

  if (event->type == TC_EVENT_KEY_RELEASE)
    {
      self->held[event->direction] = false;
      return TRUE;
    }

  /* Without a loop, each press or auto-repeat is one step. */
  self->pressed[event->direction] = true;
  self->held[event->direction] = tc_lesson_player_has_loop (self);
  if (!tc_lesson_player_has_loop (self))
    deliver_keys (self);
  return TRUE;
}

gboolean
tc_lesson_player_handle_event (TcLessonPlayer *self, const TcEvent *event)
{
  const TcLesson *lesson = self->lesson;

  if (event->type == TC_EVENT_KEY_PRESS || event->type == TC_EVENT_KEY_RELEASE)
    return handle_key (self, event);
  if (event->type == TC_EVENT_SUSPEND)
    *self = (TcLessonPlayer){ lesson, self->state };
  if (lesson->move_pointer == NULL)
    return FALSE;

  if (event->type == TC_EVENT_POINTER_MOVE)
    lesson->move_pointer (self->state, CLAMP (event->x, 0, WIDTH), CLAMP (event->y, 0, HEIGHT));
  else if (event->type == TC_EVENT_PRESS)
    lesson->press_pointer (self->state, CLAMP (event->x, 0, WIDTH), CLAMP (event->y, 0, HEIGHT));
  else if (event->type == TC_EVENT_RELEASE || event->type == TC_EVENT_SUSPEND)
    lesson->release_pointer (self->state);
  else
    return FALSE;
  return TRUE;
}
