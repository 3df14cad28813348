/* Where the page and the table of state lie in the viewport. */

#pragma once

#include "model/basics/examples.h"
#include "paint/viewport.h"

/* The space for the rulers' numbers, to the left of the page and above it, in layout units. */
#define TC_RULER_WIDTH 28
#define TC_RULER_HEIGHT 18

#define TC_STATE_CELL_COUNT 6

typedef struct
{
  TcRect viewport, page, panel;
  guint panel_columns;
  double unit; /* the scale of guides and numbers; 1 is normal */
  double zoom; /* viewport units for each unit of the page */
} TcGalleryLayout;

/* The table goes below the page or beside it, whichever leaves the page larger. A lesson has
 * neither a table nor rulers. */
TcGalleryLayout tc_gallery_layout_compute (const TcExample *example, const TcViewport *viewport);

/* From the page to the viewport. */
cairo_matrix_t tc_gallery_layout_get_matrix (const TcGalleryLayout *self);
