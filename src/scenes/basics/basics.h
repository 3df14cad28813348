/* The gallery: examples to step through and edit, and lessons that run.
 *
 * Properties: "example" (a name), "grid" and "bug". Actions: "previous", "next", "toggle-play",
 * "reset" and "show-example" (a name). The signal "updated" follows every change to what the
 * functions below return. */

#pragma once

#include "model/basics/examples.h"
#include "scenes/scene.h"

#define TC_MAX_LINE_WIDTH 20

#define TC_TYPE_BASICS (tc_basics_get_type ())
G_DECLARE_FINAL_TYPE (TcBasics, tc_basics, TC, BASICS, TcScene)

/* With the user's edits. */
const TcExample *tc_basics_get_example (TcBasics *self);

/* Increases with each edit and each change of example. */
guint tc_basics_get_edit_count (TcBasics *self);

/* The last step that has been executed, or in a lesson the section that is explained. Setting it
 * stops an example from playing. */
guint tc_basics_get_step (TcBasics *self);
void tc_basics_set_step (TcBasics *self, guint step);

gboolean tc_basics_is_playing (TcBasics *self);

/* The step that the colour or the line width control edits: the latest one with @trait, or else
 * the next. NULL if the example has none. */
const TcStep *tc_basics_get_editable (TcBasics *self, TcCallTraits trait);
void tc_basics_set_color (TcBasics *self, guint32 rgb);
void tc_basics_set_line_width (TcBasics *self, guint width);
