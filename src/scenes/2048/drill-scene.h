/* A sitting of drills, answered by sliding the tiles. Its properties "title", "task", "feedback"
 * and "counter" are text for the page, and "complete" says that the current drill is over. Its
 * actions are "move", "reveal" and "next". Its signals:
 *
 *   "attempted" (const TcDrill *, gboolean solved)   once each time that a drill is asked
 *   "finished" (the result, as a sentence)           after the last drill */

#pragma once

#include "model/coach/teaching/drill-session.h"
#include "scenes/2048/board-scene.h"

#define TC_TYPE_DRILL_SCENE (tc_drill_scene_get_type ())
G_DECLARE_FINAL_TYPE (TcDrillScene, tc_drill_scene, TC, DRILL_SCENE, TcBoardScene)

TcDrillScene *tc_drill_scene_new (void);

/* @drill_count must be at least 1. */
void tc_drill_scene_start_session (TcDrillScene *self, const TcDrill *drills, guint drill_count);
