/* Runs a lesson as its GTK program would. */

#pragma once

#include <cairo.h>

#include "model/basics/examples.h"
#include "scenes/event.h"

typedef struct TcLessonPlayer TcLessonPlayer;

TcLessonPlayer *tc_lesson_player_new (const TcExample *example);
void tc_lesson_player_free (TcLessonPlayer *self);

gboolean tc_lesson_player_has_loop (const TcLessonPlayer *self);
gboolean tc_lesson_player_takes_keys (const TcLessonPlayer *self);
void tc_lesson_player_advance (TcLessonPlayer *self, gint64 microseconds);
void tc_lesson_player_draw (const TcLessonPlayer *self, cairo_t *cr);

/* Changes whenever the picture may have. */
guint64 tc_lesson_player_get_revision (const TcLessonPlayer *self);

/* @event is in the lesson's coordinates. Returns whether the lesson takes such events. */
gboolean tc_lesson_player_handle_event (TcLessonPlayer *self, const TcEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcLessonPlayer, tc_lesson_player_free)
