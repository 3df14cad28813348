/* The context's current state, as a table of cells under the names that the code uses. */

#pragma once

#include "scenes/basics/page-painter.h"

void tc_state_panel_add_items (const TcGalleryView *view, TcDisplayList *list);
