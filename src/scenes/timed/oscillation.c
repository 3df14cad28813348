/* Oscillation: a cosine of the time swings the dot from side to side. */

#include "scenes/timed/timed-scene.h"

G_DECLARE_FINAL_TYPE (TcOscillation, tc_oscillation, TC, OSCILLATION, TcTimedScene)

struct _TcOscillation
{
  TcTimedScene parent_instance;
};

G_DEFINE_FINAL_TYPE (TcOscillation, tc_oscillation, TC_TYPE_TIMED_SCENE)

static char *
format_formula (const TcTimeline *timeline, double width, double height)
{
  const double time = tc_timeline_get_elapsed (timeline);

  return g_strdup_printf ("x = %g + %g × cos(%g × %.0f) = %.1f", width / 2,
                          TC_OSCILLATION_AMPLITUDE * width, TC_OSCILLATION_RATE, time,
                          tc_oscillation_motion.locate (time, width, height).x);
}

static void
tc_oscillation_class_init (TcOscillationClass *klass)
{
  TcTimedSceneClass *timed_class = TC_TIMED_SCENE_CLASS (klass);

  timed_class->motion = &tc_oscillation_motion;
  timed_class->mark_interval = tc_oscillation_motion.legs[0] / 12;
  timed_class->format_formula = format_formula;
}

static void
tc_oscillation_init (TcOscillation *self)
{
}

const TcSceneInfo tc_oscillation_info = {
  .id = "oscillation",
  .get_type = tc_oscillation_get_type,
  .group = TC_GROUP_DEMOS,
  .title = N_ ("Oscillation"),
  .how_to_play = TC_TIMED_HOW_TO_PLAY,
  .technique = N_ (
      "The position is a cosine of the elapsed time. The marks on the path are equal times apart, so they crowd where the dot is slow."),
  .lesson = "animation-loop",
  .shortcuts = TC_TIMED_SHORTCUTS,
  .thumbnail_ms = 4250,
};
