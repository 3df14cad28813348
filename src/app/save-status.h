/* Tells the player when the store cannot save, and asks before a window closes over unsaved moves.
 */

#pragma once

#include "app/widgets/notification-area.h"
#include "core/game-store.h"

/* `area` must be in `window`. */
void tc_save_status_attach (GtkWindow *window, TcNotificationArea *area, TcGameStore *store);
