/* The graph above a replay's scrubber: the score and its milestone tiles, or a review's verdicts on
 * the game's health. */

#pragma once

#include "model/2048/score-series.h"
#include "model/coach/review.h"
#include "scenes/2048/palette.h"
#include "scenes/scene.h"

typedef struct
{
  TcScoreSeries series;
  const TcReview *review; /* may be NULL */
  guint length;
  guint cursor;
  TcPalette palette;
} TcReplayGraph;

void tc_replay_graph_draw (const TcReplayGraph *self, cairo_t *cr, const TcViewport *viewport);
