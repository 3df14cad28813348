/* The next steps after a win or a loss, placed on the scene's card. */

#pragma once

#include <gtk/gtk.h>

#include "scenes/2048/game-scene.h"

/* The child of `overlay` must be the view of `scene`. */
void tc_result_buttons_attach (GtkOverlay *overlay, TcGameScene *scene);
