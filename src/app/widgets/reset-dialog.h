/* The question before a page's Reset Records. */

#pragma once

#include <gtk/gtk.h>

/* `body` says what is lost. If the player agrees, `reset_cb` is called with `page`. */
void tc_widget_confirm_reset (GtkWidget *page, const char *body, GCallback reset_cb);
