/* Games and positions to and from the outside: files, drops and the clipboard. */

#pragma once

#include <gtk/gtk.h>

#include "core/game-controller.h"

/* The actions use the window of `widget`, and last as long as it does. */
void tc_import_export_add_actions (GActionMap *actions, GtkWidget *widget,
                                   TcGameController *controller);

/* Asks where to save a copy of the game, and says how that went. */
void tc_widget_save_game (GtkWidget *widget, const TcGame *game);
