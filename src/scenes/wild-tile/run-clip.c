#include "scenes/wild-tile/run-clip.h"

#include "scenes/wild-tile/run-text.h"
#include "scenes/wild-tile/wild-tile-painter.h"

#define ENDING_MS 2000
#define MAX_DEFAULT_DURATION_MS 30000

struct _TcRunClip
{
  TcScene parent_instance;
  TcRun *run;
  gboolean was_paused;
  double seconds_since_end;
};

G_DEFINE_FINAL_TYPE (TcRunClip, tc_run_clip, TC_TYPE_SCENE)

static TcRun *
create_run (const TcRunResult *result)
{
  return result->route[0] != '\0' ? tc_run_new (result->mode, result->seed, result->route)
                                  : tc_run_new (TC_RUN_MODE_CLASSIC, 0, TC_DEMO_ROUTE);
}

/* Every run ends soon after its route does. */
static guint
measure_run_ms (const TcRunResult *result)
{
  g_autoptr (TcRun) run = create_run (result);

  tc_run_advance (run, G_MAXINT64 / 2);
  return run->time / 1000;
}

static gboolean
tc_run_clip_advance (TcScene *scene, gint64 microseconds)
{
  TcRunClip *self = TC_RUN_CLIP (scene);

  if (tc_run_is_over (self->run))
    self->seconds_since_end += (double) microseconds / G_USEC_PER_SEC;
  tc_run_advance (self->run, microseconds);
  return self->seconds_since_end < TC_CRASH_SECONDS;
}

static void
tc_run_clip_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcRunClip *self = TC_RUN_CLIP (scene);
  const TcRunResult result = {
    .mode = self->run->mode,
    .paused = self->was_paused,
    .score = self->run->score,
    .time_ms = self->run->time / 1000,
    .speed = tc_run_get_speed (self->run),
  };
  g_autofree char *headline = tc_run_result_format_headline (&result);
  g_autofree char *summary = tc_run_result_format_summary (&result);
  const TcWildTilePicture picture = {
    .viewport = tc_scene_get_viewport (scene),
    .run = self->run,
    .since_end = self->seconds_since_end,
    .since_record = -1,
    .title = tc_run_is_over (self->run) ? headline : NULL,
    .help = summary,
  };

  tc_wild_tile_add_items (&picture, list);
}

static void
tc_run_clip_finalize (GObject *object)
{
  tc_run_free (TC_RUN_CLIP (object)->run);
  G_OBJECT_CLASS (tc_run_clip_parent_class)->finalize (object);
}

static void
tc_run_clip_class_init (TcRunClipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tc_run_clip_finalize;
  TC_SCENE_CLASS (klass)->advance = tc_run_clip_advance;
  TC_SCENE_CLASS (klass)->build_display_list = tc_run_clip_build_display_list;
}

static void
tc_run_clip_init (TcRunClip *self)
{
}

guint
tc_run_clip_get_default_duration (const TcRunResult *result)
{
  return MIN ((measure_run_ms (result) + 99) / 100 * 100 + ENDING_MS, MAX_DEFAULT_DURATION_MS);
}

TcScene *
tc_run_clip_new (const TcRunResult *result, const TcViewport *viewport, guint duration_ms)
{
  TcRunClip *self = g_object_new (TC_TYPE_RUN_CLIP, NULL);
  const gint64 shown_ms = duration_ms - MIN (ENDING_MS, duration_ms / 3);

  self->run = create_run (result);
  self->was_paused = result->paused;
  tc_run_advance (self->run, MAX (measure_run_ms (result) - shown_ms, 0) * 1000);
  tc_scene_set_viewport (TC_SCENE (self), viewport);
  return TC_SCENE (self);
}
