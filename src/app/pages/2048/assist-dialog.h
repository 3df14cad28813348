/* The first time that the coach would make a game assisted, the player is told and can decline. */

#pragma once

#include <gtk/gtk.h>

#include "core/game-controller.h"

/* Puts the question before the actions "hint" and "autoplay" of `actions`. */
void tc_assist_dialog_guard_actions (GActionMap *actions, GtkWidget *widget,
                                     TcGameController *controller);
