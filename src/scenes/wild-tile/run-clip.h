/* Replays a run of Wild Tile, and ends on its result. */

#pragma once

#include "model/wild-tile/run-result.h"
#include "scenes/clip-source.h"

/* A classic run for thumbnails, and for a clip before the player has made one. */
#define TC_DEMO_ROUTE                                                                              \
  "RRDDDRRRRDDDRRRRUUUURRRDDDDDLLLLLLLLLLUUUUURRRRRRDDDRRRRUUUULLLLLLLLDDDDDRRRR"

#define TC_TYPE_RUN_CLIP (tc_run_clip_get_type ())
G_DECLARE_FINAL_TYPE (TcRunClip, tc_run_clip, TC, RUN_CLIP, TcScene)

/* For a @result without a route, both use the demonstration. */
guint tc_run_clip_get_default_duration (const TcRunResult *result);

/* If @duration_ms is too short for the whole run, the clip shows its end. */
TcScene *tc_run_clip_new (const TcRunResult *result, const TcViewport *viewport, guint duration_ms);
