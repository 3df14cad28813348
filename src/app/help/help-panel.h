/* How It Works: the side panel that explains the current scene. */

#pragma once

#include <adwaita.h>

#include "scenes/registry.h"

/* Its close button activates "win.guide". */
GtkWidget *tc_help_panel_new (const TcSceneInfo *info);
