/* Something that takes input, advances in time and draws. A scene sees no GDK type and touches no
 * disk, so the same object serves the window, an export and a test.
 *
 * Its counters and options are properties; those named in the schema "<application ID>.<scene ID>"
 * are stored. Its commands are actions, which the window offers as "scene.<name>". */

#pragma once

#include <gio/gio.h>

#include "paint/display-list.h"
#include "paint/viewport.h"
#include "scenes/event.h"

#define TC_PARAM_READ (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define TC_PARAM_WRITE (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)

/* One frame at 60 Hz, in microseconds. */
#define TC_FRAME_TIME 16667

#define TC_TYPE_SCENE (tc_scene_get_type ())
G_DECLARE_DERIVABLE_TYPE (TcScene, tc_scene, TC, SCENE, GObject)

struct _TcSceneClass
{
  GObjectClass parent_class;

  /* A scene implements one of these two, to draw over the theme's background. With a display list
   * the window repaints only the items that change; with draw (), the whole viewport. */
  void (*build_display_list) (TcScene *self, TcDisplayList *list);
  void (*draw) (TcScene *self, cairo_t *cr);

  /* Returns whether more frames are wanted. */
  gboolean (*advance) (TcScene *self, gint64 microseconds);

  /* Returns whether the event was the scene's. */
  gboolean (*handle_event) (TcScene *self, const TcEvent *event);

  void (*viewport_changed) (TcScene *self);

  /* Whether an export omits the background. */
  gboolean (*is_transparent) (TcScene *self);

  /* Replaces the background and the display list in an export, to omit an editor's guides. */
  void (*draw_export) (TcScene *self, cairo_t *cr);

  /* Starts playing as if the user had asked, for a thumbnail or a rendering. */
  void (*start) (TcScene *self);

  /* A scene that is a grid tells a screen reader its shape, and each cell's name and place. */
  void (*get_grid) (TcScene *self, guint *columns, guint *rows);
  char *(*describe_cell) (TcScene *self, guint column, guint row, TcRect *area);
};

void tc_scene_build_display_list (TcScene *self, TcDisplayList *list);

/* Draws the display list directly. */
void tc_scene_draw (TcScene *self, cairo_t *cr);

/* As tc_scene_draw (), with the background painted first. */
void tc_scene_draw_opaque (TcScene *self, cairo_t *cr);

/* Opaque, unless the scene is transparent. */
void tc_scene_draw_for_export (TcScene *self, cairo_t *cr);
gboolean tc_scene_is_transparent (TcScene *self);

gboolean tc_scene_advance (TcScene *self, gint64 microseconds);
gboolean tc_scene_handle_event (TcScene *self, const TcEvent *event);

/* Starts the scene and advances it, frame by frame, to the given time. */
void tc_scene_play_until (TcScene *self, gint64 microseconds);

const TcViewport *tc_scene_get_viewport (TcScene *self);
void tc_scene_set_viewport (TcScene *self, const TcViewport *viewport);

/* 0 by 0 for a scene that is no grid. */
void tc_scene_get_grid (TcScene *self, guint *columns, guint *rows);
char *tc_scene_describe_cell (TcScene *self, guint column, guint row, TcRect *area);

guint64 tc_scene_get_seed (TcScene *self);
const char *tc_scene_get_description (TcScene *self);
GActionGroup *tc_scene_get_actions (TcScene *self);

/* For subclasses: */

/* Emits "changed", which asks for a frame: one advance () and one draw (). */
void tc_scene_queue_frame (TcScene *self);

/* Emits "announce", with words for a screen reader to say at once. */
void tc_scene_announce (TcScene *self, const char *text);

/* The scene's state in a sentence. Set it when the state changes, not on every frame. */
void tc_scene_set_description (TcScene *self, const char *description);

/* The callbacks get the scene as their data. */
void tc_scene_add_actions (TcScene *self, const GActionEntry *entries, int n_entries);
void tc_scene_enable_action (TcScene *self, const char *name, gboolean enabled);
