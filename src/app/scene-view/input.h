/* Turns GTK's keys, pointer, touch and touchpad into scene events. */

#pragma once

#include <gtk/gtk.h>

#include "scenes/event.h"

typedef gboolean (*TcEventFunc) (GtkWidget *widget, const TcEvent *event);

/* Calls `event_func` with the input for `widget`. While it is mapped, that includes the keys that
 * the rest of its window leaves unhandled, so that arrows still steer when a button has the focus.
 */
void tc_input_attach (GtkWidget *widget, TcEventFunc event_func);
