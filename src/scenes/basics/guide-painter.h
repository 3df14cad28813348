/* What an example's picture does not show: the axes, the unpainted path, the handles, the pen and
 * the coordinates under the pointer. */

#pragma once

#include "scenes/basics/page-painter.h"

void tc_guides_add_items (const TcGalleryView *view, TcDisplayList *list);
