/* Shows the object "group" of each resource "<scene ID>-preferences.ui". A control there is named
 * after the key that it edits. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *tc_preferences_page_new (void);
