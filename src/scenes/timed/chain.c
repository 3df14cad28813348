/* Chain: four timed moves, one after another, take the dot round a rectangle. */

#include "scenes/timed/timed-scene.h"

G_DECLARE_FINAL_TYPE (TcChain, tc_chain, TC, CHAIN, TcTimedScene)

struct _TcChain
{
  TcTimedScene parent_instance;
};

G_DEFINE_FINAL_TYPE (TcChain, tc_chain, TC_TYPE_TIMED_SCENE)

static char *
format_formula (const TcTimeline *timeline, double width, double height)
{
  const double time = tc_timeline_get_elapsed (timeline);
  const TcMotionSegment leg = tc_motion_find_segment (&tc_chain_motion, time);
  const TcMotionPoint from = tc_chain_motion.locate (leg.start, width, height);
  const TcMotionPoint to = tc_chain_motion.locate (leg.start + leg.duration, width, height);
  const TcMotionPoint now = tc_chain_motion.locate (time, width, height);
  const gboolean is_level = leg.index % 2 == 0;
  const double length = is_level ? to.x - from.x : to.y - from.y;

  return g_strdup_printf ("%s = %g %s %g × %.0f / %g = %.1f", is_level ? "x" : "y",
                          is_level ? from.x : from.y, length < 0 ? "−" : "+", ABS (length),
                          time - leg.start, leg.duration, is_level ? now.x : now.y);
}

static void
tc_chain_class_init (TcChainClass *klass)
{
  TcTimedSceneClass *timed_class = TC_TIMED_SCENE_CLASS (klass);

  timed_class->motion = &tc_chain_motion;
  timed_class->mark_interval = 250;
  timed_class->format_formula = format_formula;
}

static void
tc_chain_init (TcChain *self)
{
}

const TcSceneInfo tc_chain_info = {
  .id = "chain",
  .get_type = tc_chain_get_type,
  .group = TC_GROUP_DEMOS,
  .title = N_ ("Chain"),
  .how_to_play = TC_TIMED_HOW_TO_PLAY,
  .technique = N_ (
      "The elapsed time picks a side and a share of it. Adding up a little movement each frame would drift; this meets every corner exactly."),
  .lesson = "animation-loop",
  .shortcuts = TC_TIMED_SHORTCUTS,
  .thumbnail_ms = 7000,
};
