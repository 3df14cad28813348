/* Distance: the dot crosses the field in a fixed time, whatever its width. */

#include "scenes/timed/timed-scene.h"

G_DECLARE_FINAL_TYPE (TcDistance, tc_distance, TC, DISTANCE, TcTimedScene)

struct _TcDistance
{
  TcTimedScene parent_instance;
};

G_DEFINE_FINAL_TYPE (TcDistance, tc_distance, TC_TYPE_TIMED_SCENE)

static char *
format_formula (const TcTimeline *timeline, double width, double height)
{
  const double time = tc_timeline_get_elapsed (timeline);
  const double x = tc_timeline_locate (timeline, time, width, height).x;

  if (timeline->easing == TC_EASING_LINEAR)
    return g_strdup_printf ("x = %g × %.0f / %d = %.1f", width, time, tc_distance_motion.duration,
                            x);
  return g_strdup_printf ("x = %g × %s(%.0f / %d) = %.1f", width,
                          tc_easing_to_string (timeline->easing), time, tc_distance_motion.duration,
                          x);
}

static void
tc_distance_class_init (TcDistanceClass *klass)
{
  TcTimedSceneClass *timed_class = TC_TIMED_SCENE_CLASS (klass);

  timed_class->motion = &tc_distance_motion;
  timed_class->mark_interval = 250;
  timed_class->has_easing = TRUE;
  timed_class->format_formula = format_formula;
}

static void
tc_distance_init (TcDistance *self)
{
}

const TcSceneInfo tc_distance_info = {
  .id = "distance",
  .get_type = tc_distance_get_type,
  .group = TC_GROUP_DEMOS,
  .title = N_ ("Distance"),
  .how_to_play = TC_TIMED_HOW_TO_PLAY,
  .technique = N_ (
      "The position is the width times the share of the time that has passed, so the dot arrives exactly on time at any frame rate. An easing curve bends that share, with the same cubic Bézier curves as CSS."),
  .lesson = "animation-loop",
  .shortcuts = tc_eased_shortcuts,
  .thumbnail_ms = 1400,
};
