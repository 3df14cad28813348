/* Draws one moment of Wild Tile. Every effect is a function of the run's clock or of the time since
 * its end, so there are no particles to keep. */

#pragma once

#include "model/wild-tile/run.h"
#include "paint/field.h"

/* After this many seconds nothing of a crash moves any more. */
#define TC_CRASH_SECONDS 1.0
#define TC_CONFETTI_SECONDS 2.6

typedef struct
{
  const TcViewport *viewport;
  const TcRun *run;
  const TcRun *ghost;  /* may be NULL */
  double since_end;    /* in seconds */
  double since_record; /* seconds since the run passed the best one, or negative */
  guint countdown;     /* the number on show before a run resumes, or 0 */
  const char *title;   /* of the overlay, or NULL for none */
  const char *detail;
  const char *help;
} TcWildTilePicture;

void tc_wild_tile_add_items (const TcWildTilePicture *self, TcDisplayList *list);

TcFieldLayout tc_wild_tile_layout (const TcViewport *viewport);

/* Where in the view a run's tile is drawn. */
TcRect tc_wild_tile_locate (const TcViewport *viewport, const TcRun *run);
