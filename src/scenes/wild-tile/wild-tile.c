#include "scenes/wild-tile/wild-tile.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/daily-seed.h"
#include "scenes/wild-tile/run-clip.h"
#include "scenes/wild-tile/run-text.h"
#include "scenes/wild-tile/wild-tile-painter.h"

/* A longer frame is a stall, during which the player could not see. It is not simulated. */
#define MAX_FRAME_TIME 250000

/* A click this soon after the end of a run was meant to steer. */
#define CLICK_GUARD_SECONDS 0.7

#define COUNTDOWN_STEP_TIME 500000
#define COUNTDOWN_STEP_COUNT 3

typedef enum
{
  PHASE_READY,
  PHASE_RUNNING,
  PHASE_PAUSED,
  PHASE_COUNTDOWN, /* from PHASE_PAUSED to PHASE_RUNNING */
  PHASE_OVER,
} Phase;

typedef enum
{
  PROP_MODE = 1,
  PROP_SHOW_GHOST,
  PROP_PLAYING,
} Property;

struct _TcWildTile
{
  TcScene parent_instance;
  TcWildTileMode mode;
  gboolean show_ghost;
  TcRunHistory *history;
  TcGameStore *store; /* nullable */
  TcRandom random;

  Phase phase;
  TcRun *run;
  TcRun *ghost; /* nullable */
  guint64 start_time;
  guint32 day;
  gboolean was_paused;
  guint figure_to_beat;  /* as tc_run_result_get_figure () gives it */
  gint64 record_time;    /* the run's time when it passed that, or -1 */
  gint64 countdown_time; /* the microseconds that remain */
  double seconds_since_end;
};

static GParamSpec *properties[PROP_PLAYING + 1];
static guint run_changed_signal, results_changed_signal;

static void tc_wild_tile_clip_source_init (TcClipSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TcWildTile, tc_wild_tile, TC_TYPE_SCENE,
                               G_IMPLEMENT_INTERFACE (TC_TYPE_CLIP_SOURCE,
                                                      tc_wild_tile_clip_source_init))

static TcRunMode
get_run_mode (const TcWildTile *self)
{
  return self->mode == TC_WILD_TILE_CLASSIC ? TC_RUN_MODE_CLASSIC : TC_RUN_MODE_TARGETS;
}

static guint32
get_today (const TcWildTile *self)
{
  return self->store != NULL ? tc_game_store_get_today (self->store) : 1;
}

static gboolean
is_playing (const TcWildTile *self)
{
  return self->phase == PHASE_RUNNING || self->phase == PHASE_COUNTDOWN;
}

/* The route is borrowed from the run. */
static TcRunResult
get_current_result (const TcWildTile *self)
{
  return (TcRunResult){
    .start_time = self->start_time,
    .mode = get_run_mode (self),
    .paused = self->was_paused,
    .seed = self->run->seed,
    .day = self->day,
    .score = self->run->score,
    .time_ms = self->run->time / 1000,
    .speed = tc_run_get_speed (self->run),
    .route = self->run->route->str,
  };
}

TcRunResult *
tc_wild_tile_copy_result (TcWildTile *self, TcRunSlot slot)
{
  TcRunResult current;

  g_return_val_if_fail (TC_IS_WILD_TILE (self), NULL);

  current = get_current_result (self);
  if (slot == TC_RUN_SLOT_CURRENT)
    return tc_run_result_copy (&current);
  if (slot == TC_RUN_SLOT_LAST)
    return tc_run_history_copy_last (self->history, current.mode);
  if (self->mode == TC_WILD_TILE_DAILY)
    return tc_run_history_copy_daily_best (self->history,
                                           self->day != 0 ? self->day : get_today (self));
  return tc_run_history_copy_best (self->history, current.mode, FALSE);
}

static const char *
get_title (const TcWildTile *self)
{
  if (self->phase == PHASE_OVER && self->record_time >= 0 && !self->was_paused)
    return _ ("New Record!");
  if (self->phase == PHASE_OVER)
    return self->run->timed_out ? _ ("Time’s Up") : _ ("Game Over");
  if (self->phase == PHASE_READY)
    return _ ("Ready?");
  return self->phase == PHASE_PAUSED ? _ ("Paused") : NULL;
}

static char *
format_prompt (const TcWildTile *self)
{
  const TcRunResult result = get_current_result (self);
  g_autofree char *summary = NULL;

  if (self->phase == PHASE_READY)
    return g_strdup (_ ("Press R or Space, or click, to start"));
  if (self->phase == PHASE_PAUSED)
    return g_strdup (_ ("Press Space or click to play"));
  if (self->phase != PHASE_OVER)
    return NULL;

  summary = tc_run_result_format_summary (&result);
  return g_strjoin ("\n", summary, _ ("Press R or Space, or click, to restart"), NULL);
}

static void
emit_results_changed (TcWildTile *self)
{
  g_signal_emit (self, results_changed_signal, 0);
}

static void
set_phase (TcWildTile *self, Phase phase)
{
  g_autofree char *prompt = NULL, *description = NULL;

  self->phase = phase;
  prompt = format_prompt (self);
  description = g_strjoin ("\n",
                           prompt != NULL             ? get_title (self)
                           : phase == PHASE_COUNTDOWN ? _ ("Ready?")
                                                      : _ ("Playing"),
                           prompt, NULL);
  tc_scene_set_description (TC_SCENE (self), description);
  tc_scene_announce (TC_SCENE (self), description);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  g_signal_emit (self, run_changed_signal, 0);
  emit_results_changed (self);
  tc_scene_queue_frame (TC_SCENE (self));
}

/* The run may never be finished, so one that already leads its ranking is stored as it stands. */
static void
save_unfinished_record (TcWildTile *self)
{
  const TcRunResult result = get_current_result (self);
  g_autoptr (TcRunResult) best = NULL;

  if (self->phase != PHASE_RUNNING)
    return;

  best = self->mode == TC_WILD_TILE_DAILY && !result.paused
             ? tc_wild_tile_copy_result (self, TC_RUN_SLOT_BEST)
             : tc_run_history_copy_best (self->history, result.mode, result.paused);
  if (tc_run_result_get_figure (&result) > tc_run_result_get_figure (best))
    tc_run_history_rank (self->history, &result);
}

/* @run: (transfer full) */
static void
replace_run (TcWildTile *self, TcRun *run)
{
  g_clear_pointer (&self->run, tc_run_free);
  g_clear_pointer (&self->ghost, tc_run_free);
  self->run = run;
  self->start_time = MAX ((guint64) g_get_real_time (), self->start_time + 1);
  self->day = 0;
  self->was_paused = FALSE;
  self->figure_to_beat = 0;
  self->record_time = -1;
  self->seconds_since_end = 0;
}

static void
announce_target (TcWildTile *self)
{
  g_autofree char *text = tc_run_format_target (self->run);

  tc_scene_announce (TC_SCENE (self), text);
}

static void
start_run (TcWildTile *self)
{
  const guint32 day = self->mode == TC_WILD_TILE_DAILY ? get_today (self) : 0;
  guint64 seed = day != 0 ? tc_daily_get_seed (day) : 0;
  g_autoptr (TcRunResult) best = NULL;

  if (self->mode == TC_WILD_TILE_TARGETS)
    seed = tc_random_next (&self->random);
  if (self->figure_to_beat > 0)
    save_unfinished_record (self);
  replace_run (self, tc_run_new (get_run_mode (self), seed, NULL));
  self->day = day;

  /* A route means nothing among other targets. */
  best = tc_wild_tile_copy_result (self, TC_RUN_SLOT_BEST);
  if (self->mode != TC_WILD_TILE_TARGETS && best->route[0] != '\0')
    self->ghost = tc_run_new (best->mode, seed, best->route);
  self->figure_to_beat = best->paused ? 0 : tc_run_result_get_figure (best);

  set_phase (self, PHASE_RUNNING);
  if (self->run->mode == TC_RUN_MODE_TARGETS)
    announce_target (self);
}

static void
pause_run (TcWildTile *self)
{
  if (!is_playing (self))
    return;

  save_unfinished_record (self);
  set_phase (self, PHASE_PAUSED);
}

static void
toggle_play (TcWildTile *self)
{
  if (is_playing (self))
    pause_run (self);
  else if (self->phase != PHASE_PAUSED)
    start_run (self);
  else
    {
      self->was_paused = TRUE;
      self->countdown_time = (gint64) COUNTDOWN_STEP_COUNT * COUNTDOWN_STEP_TIME;
      set_phase (self, PHASE_COUNTDOWN);
    }
}

static void
advance_run (TcWildTile *self, gint64 microseconds)
{
  const TcRunResult before = get_current_result (self);
  const gint64 time_before = self->run->time;
  TcRunResult result;

  tc_run_advance (self->run, microseconds);
  if (self->ghost != NULL)
    tc_run_advance (self->ghost, self->run->time - time_before);
  result = get_current_result (self);
  g_signal_emit (self, run_changed_signal, 0);

  /* A first run beats nothing. */
  if (self->record_time < 0 && !self->was_paused && self->figure_to_beat > 0
      && tc_run_result_get_figure (&result) > self->figure_to_beat)
    self->record_time = self->run->time;

  if (tc_run_is_over (self->run))
    {
      tc_run_history_add (self->history, &result);
      set_phase (self, PHASE_OVER);
      return;
    }

  if (self->record_time == self->run->time && microseconds > 0)
    tc_scene_announce (TC_SCENE (self), _ ("New Record!"));
  if (result.score != before.score)
    announce_target (self);
  else if (result.speed != before.speed)
    {
      g_autofree char *speed = tc_format_run_speed (result.speed);

      tc_scene_announce (TC_SCENE (self), speed);
    }
}

static gboolean
tc_wild_tile_advance (TcScene *scene, gint64 microseconds)
{
  TcWildTile *self = TC_WILD_TILE (scene);
  const gint64 visible_time = microseconds <= MAX_FRAME_TIME ? microseconds : 0;

  if (self->phase == PHASE_OVER)
    self->seconds_since_end += (double) microseconds / G_USEC_PER_SEC;
  else if (self->phase == PHASE_RUNNING)
    advance_run (self, visible_time);
  else if (self->phase == PHASE_COUNTDOWN)
    {
      self->countdown_time -= visible_time;
      if (self->countdown_time <= 0)
        set_phase (self, PHASE_RUNNING);
    }

  if (self->phase == PHASE_OVER)
    return self->seconds_since_end
           < (self->record_time >= 0 ? TC_CONFETTI_SECONDS : TC_CRASH_SECONDS);
  return is_playing (self);
}

/* The tile can only turn aside, so all that matters is which side of its line the click is on. */
static void
steer_towards (TcWildTile *self, double x, double y)
{
  const TcRect tile = tc_wild_tile_locate (tc_scene_get_viewport (TC_SCENE (self)), self->run);
  const gboolean is_horizontal = tc_direction_get_dy (tc_run_get_final_heading (self->run)) == 0;
  const double offset = (is_horizontal ? y - tile.y : x - tile.x) - tile.width / 2;

  if (fabs (offset) < tile.width / 2)
    return;
  if (is_horizontal)
    tc_run_steer (self->run, offset < 0 ? TC_DIRECTION_UP : TC_DIRECTION_DOWN);
  else
    tc_run_steer (self->run, offset < 0 ? TC_DIRECTION_LEFT : TC_DIRECTION_RIGHT);
}

static void
toggle_ghost (TcWildTile *self)
{
  g_autofree char *announcement =
      g_strdup_printf (self->show_ghost ? _ ("%s: off") : _ ("%s: on"), _ ("Ghost"));

  g_object_set (self, "show-ghost", !self->show_ghost, NULL);
  tc_scene_announce (TC_SCENE (self), announcement);
}

/* A layout can put R in a steering position. It then steers during a run, and starts one otherwise.
 */
static gboolean
handle_key (TcWildTile *self, const TcEvent *event)
{
  const gboolean is_direction = event->key == TC_KEY_DIRECTION;
  const gboolean is_in_progress = is_playing (self) || self->phase == PHASE_PAUSED;
  const gboolean is_settled =
      self->phase == PHASE_READY || self->seconds_since_end >= CLICK_GUARD_SECONDS;

  if (is_direction && is_playing (self))
    tc_run_steer (self->run, event->direction);
  else if (event->is_repeat)
    return is_direction || event->key == TC_KEY_ACTIVATE;
  else if (event->character == 'r' && (!is_direction || is_settled))
    start_run (self);
  else if (event->key == TC_KEY_ACTIVATE
           || (event->character == 'p' && is_in_progress && !is_direction))
    toggle_play (self);
  else if (event->key == TC_KEY_ESCAPE && is_playing (self))
    pause_run (self);
  else if (event->character == 'g' && !is_direction)
    toggle_ghost (self);
  else
    return is_direction;
  return TRUE;
}

static gboolean
tc_wild_tile_handle_event (TcScene *scene, const TcEvent *event)
{
  TcWildTile *self = TC_WILD_TILE (scene);

  switch (event->type)
    {
    case TC_EVENT_KEY_PRESS:
      return handle_key (self, event);
    case TC_EVENT_SWIPE:
      if (is_playing (self))
        tc_run_steer (self->run, event->direction);
      return TRUE;
    case TC_EVENT_CLICK:
      if (is_playing (self))
        steer_towards (self, event->x, event->y);
      else if (self->phase != PHASE_OVER || self->seconds_since_end >= CLICK_GUARD_SECONDS)
        toggle_play (self);
      return TRUE;
    case TC_EVENT_SUSPEND:
      pause_run (self);
      return TRUE;
    default:
      return FALSE;
    }
}

static void
tc_wild_tile_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcWildTile *self = TC_WILD_TILE (scene);
  const gboolean is_record = self->record_time >= 0 && !self->was_paused;
  g_autofree char *prompt = format_prompt (self);
  const TcWildTilePicture picture = {
    .viewport = tc_scene_get_viewport (scene),
    .run = self->run,
    .ghost = self->show_ghost ? self->ghost : NULL,
    .since_end = self->seconds_since_end,
    .since_record =
        is_record ? (double) (self->run->time - self->record_time) / G_USEC_PER_SEC : -1,
    .countdown =
        self->phase == PHASE_COUNTDOWN ? (self->countdown_time - 1) / COUNTDOWN_STEP_TIME + 1 : 0,
    .title = get_title (self),
    .detail = prompt,
    .help = tc_run_mode_get_instructions (get_run_mode (self)),
  };

  tc_wild_tile_add_items (&picture, list);
}

static void
tc_wild_tile_start (TcScene *scene)
{
  TcWildTile *self = TC_WILD_TILE (scene);

  g_object_set (self, "mode", TC_WILD_TILE_CLASSIC, NULL);
  replace_run (self, tc_run_new (TC_RUN_MODE_CLASSIC, 0, TC_DEMO_ROUTE));
  set_phase (self, PHASE_RUNNING);
}

static TcClipRange
tc_wild_tile_get_default_range (TcClipSource *source)
{
  g_autoptr (TcRunResult) last = tc_wild_tile_copy_result (TC_WILD_TILE (source), TC_RUN_SLOT_LAST);

  return (TcClipRange){ tc_run_clip_get_default_duration (last) };
}

static TcScene *
tc_wild_tile_create_clip (TcClipSource *source, const TcViewport *viewport,
                          const TcClipRange *range)
{
  g_autoptr (TcRunResult) last = tc_wild_tile_copy_result (TC_WILD_TILE (source), TC_RUN_SLOT_LAST);

  return tc_run_clip_new (last, viewport, range->duration_ms);
}

static void
tc_wild_tile_clip_source_init (TcClipSourceInterface *iface)
{
  iface->get_default_range = tc_wild_tile_get_default_range;
  iface->create_clip = tc_wild_tile_create_clip;
}

/* The waiting run is a classic one in every mode, so that no target shows before the start. */
static void
set_mode (TcWildTile *self, TcWildTileMode mode)
{
  if (self->mode == mode)
    return;

  save_unfinished_record (self);
  self->mode = mode;
  replace_run (self, tc_run_new (TC_RUN_MODE_CLASSIC, 0, NULL));
  set_phase (self, PHASE_READY);
}

static void
tc_wild_tile_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcWildTile *self = TC_WILD_TILE (object);

  if (id == PROP_MODE)
    g_value_set_uint (value, self->mode);
  else if (id == PROP_SHOW_GHOST)
    g_value_set_boolean (value, self->show_ghost);
  else if (id == PROP_PLAYING)
    g_value_set_boolean (value, is_playing (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_wild_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcWildTile *self = TC_WILD_TILE (object);

  if (id == PROP_MODE)
    set_mode (self, g_value_get_uint (value));
  else if (id == PROP_SHOW_GHOST)
    {
      self->show_ghost = g_value_get_boolean (value);
      g_action_group_change_action_state (tc_scene_get_actions (TC_SCENE (self)), "toggle-ghost",
                                          g_variant_new_boolean (self->show_ghost));
    }
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
tc_wild_tile_constructed (GObject *object)
{
  G_OBJECT_CLASS (tc_wild_tile_parent_class)->constructed (object);
  TC_WILD_TILE (object)->random = tc_random_new (tc_scene_get_seed (TC_SCENE (object)), 0);
}

static void
tc_wild_tile_finalize (GObject *object)
{
  TcWildTile *self = TC_WILD_TILE (object);

  tc_run_free (self->run);
  g_clear_pointer (&self->ghost, tc_run_free);
  g_object_unref (self->history);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (tc_wild_tile_parent_class)->finalize (object);
}

static void
tc_wild_tile_class_init (TcWildTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_wild_tile_get_property;
  object_class->set_property = tc_wild_tile_set_property;
  object_class->constructed = tc_wild_tile_constructed;
  object_class->finalize = tc_wild_tile_finalize;
  scene_class->build_display_list = tc_wild_tile_build_display_list;
  scene_class->advance = tc_wild_tile_advance;
  scene_class->handle_event = tc_wild_tile_handle_event;
  scene_class->start = tc_wild_tile_start;

  properties[PROP_MODE] =
      g_param_spec_uint ("mode", NULL, NULL, 0, TC_WILD_TILE_DAILY, 0, TC_PARAM_WRITE);
  properties[PROP_SHOW_GHOST] =
      g_param_spec_boolean ("show-ghost", NULL, NULL, TRUE, TC_PARAM_WRITE);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
  run_changed_signal = g_signal_new ("run-changed", TC_TYPE_WILD_TILE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
  results_changed_signal = g_signal_new ("results-changed", TC_TYPE_WILD_TILE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
new_game_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_run (self);
}

static void
toggle_play_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_play (self);
}

static void
toggle_ghost_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  toggle_ghost (self);
}

static void
tc_wild_tile_init (TcWildTile *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game_cb },
    { "toggle-ghost", toggle_ghost_cb, NULL, "true" },
    { "toggle-play", toggle_play_cb },
  };
  g_autoptr (TcRecordTable) table = tc_record_table_new ();

  self->history = tc_run_history_new (table);
  self->show_ghost = TRUE;
  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
  replace_run (self, tc_run_new (TC_RUN_MODE_CLASSIC, 0, NULL));
  set_phase (self, PHASE_READY);
}

void
tc_wild_tile_attach (TcWildTile *self, TcRunHistory *history, TcGameStore *store)
{
  g_return_if_fail (TC_IS_WILD_TILE (self));
  g_return_if_fail (TC_IS_RUN_HISTORY (history));

  g_set_object (&self->history, history);
  g_set_object (&self->store, store);
  g_signal_connect_object (history, "changed", G_CALLBACK (emit_results_changed), self,
                           G_CONNECT_SWAPPED);
  emit_results_changed (self);
}

TcRunHistory *
tc_wild_tile_get_history (TcWildTile *self)
{
  return self->history;
}

TcWildTileMode
tc_wild_tile_get_mode (TcWildTile *self)
{
  return self->mode;
}
