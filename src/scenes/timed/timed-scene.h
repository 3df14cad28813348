/* A dot whose place is a function of time, under a transport. A subclass names the motion and
 * writes out its formula. */

#pragma once

#include <glib/gi18n.h>

#include "model/timed/timeline.h"
#include "scenes/registry.h"

#define TC_TIMED_HOW_TO_PLAY                                                                       \
  N_ ("Press Space or click to play. Drag the slider to move through time, and limit the frame rate to see that the motion stays the same.")

#define TC_TYPE_TIMED_SCENE (tc_timed_scene_get_type ())
G_DECLARE_DERIVABLE_TYPE (TcTimedScene, tc_timed_scene, TC, TIMED_SCENE, TcScene)

struct _TcTimedSceneClass
{
  TcSceneClass parent_class;

  const TcMotion *motion;
  double mark_interval; /* milliseconds between the marks on the path */
  gboolean has_easing;  /* whether the property "easing" applies */

  /* The formula, with this moment's numbers in it. */
  char *(*format_formula) (const TcTimeline *timeline, double width, double height);
};

/* What the property "cap-choice" chooses from: frames a second, with 0 for no cap. */
#define TC_TIMED_N_CAPS 5
extern const guint tc_timed_caps[TC_TIMED_N_CAPS];

/* The first is for a scene with easing only; the others start at the second. */
extern const TcShortcut tc_eased_shortcuts[];
#define TC_TIMED_SHORTCUTS (tc_eased_shortcuts + 1)
