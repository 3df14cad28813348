/* Leads between a replay, its review and the review's full marks, so that none of these pages knows
 * another. Each function pushes a page on the stack that holds @widget. */

#pragma once

#include <gtk/gtk.h>

#include "core/game-controller.h"

/* Both end at the cursor. @game: (transfer full) */
void tc_widget_push_replay (GtkWidget *widget, TcGameController *controller, TcGame *game);
void tc_widget_push_review (GtkWidget *widget, TcGameController *controller, TcGame *game);
