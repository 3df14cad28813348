/* Speech for a screen reader. */

#pragma once

#include <gtk/gtk.h>

/* Call once, before `application` has a window. */
void tc_announcer_init (GtkApplication *application);

/* Has `text` spoken once, wherever the focus is in the window of `widget`. Calls from one main loop
 * iteration are spoken together, in order, and an equal `text` among them only once. */
void tc_announce (GtkWidget *widget, const char *text);

/* Sets the accessible description of `widget`, so that it outlasts announcements. A change is
 * spoken if `widget` has the focus and nothing is announced in the same main loop iteration. */
void tc_widget_set_description (GtkWidget *widget, const char *description);
