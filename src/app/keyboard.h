/* What GTK leaves to the application: auto-repeat, and layouts without Latin letters. */

#pragma once

#include <gtk/gtk.h>

/* Call once, before `application` has a window. Its shortcuts then work on every layout. */
void tc_keyboard_init (GtkApplication *application);

/* Whether the last input event was the auto-repeat of a held key. An action that toggles or deletes
 * returns early if so. */
gboolean tc_keyboard_is_repeating (void);

/* The lower-case keyval of a key event. For a letter of another script it is the key's letter on
 * the user's Latin layout, or on the US layout if the user has none. */
guint tc_key_event_get_latin_keyval (GdkEvent *event);
