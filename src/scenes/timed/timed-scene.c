#include "scenes/timed/timed-scene.h"

#include "model/playback-speed.h"
#include "paint/field.h"
#include "scenes/clip-source.h"
#include "scenes/timed/timed-painter.h"

#define SEEK_STEP 100 /* milliseconds */
#define CLIP_PAUSE_MS 500

typedef struct
{
  TcTimeline timeline;
  guint speed_choice;
  guint cap_choice;
  gboolean trail;
  gboolean drift_bug;
  gboolean was_playing; /* as last published */
} TcTimedScenePrivate;

/* Times are in milliseconds. */
typedef enum
{
  PROP_PLAYING = 1,
  PROP_ELAPSED,
  PROP_POSITION,
  PROP_DURATION,
  PROP_FRAME_TIME,
  PROP_SPEED_CHOICE,
  PROP_CAP_CHOICE,
  PROP_EASING,
  PROP_HAS_EASING,
  PROP_DRIFT_BUG,
  PROP_TRAIL,
} Property;

static GParamSpec *properties[PROP_TRAIL + 1];

const guint tc_timed_caps[TC_TIMED_N_CAPS] = { 0, 60, 30, 15, 5 };

const TcShortcut tc_eased_shortcuts[] = {
  /* Translators: the curve by which an animation speeds up and slows down. */
  { "e", N_ ("Easing") },
  { "space", N_ ("Play or Pause") },
  { "r", N_ ("Restart") },
  { "Left Right", N_ ("Move Through Time") },
  { "Up Down", N_ ("Speed") },
  { "f", N_ ("Frame Rate Limit") },
  { "t", N_ ("Trail") },
  { "b", N_ ("Bug: Summed Frames") },
  { NULL },
};

static void tc_timed_scene_clip_source_init (TcClipSourceInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (TcTimedScene, tc_timed_scene, TC_TYPE_SCENE,
                                  G_ADD_PRIVATE (TcTimedScene)
                                      G_IMPLEMENT_INTERFACE (TC_TYPE_CLIP_SOURCE,
                                                             tc_timed_scene_clip_source_init))

static TcTimedScenePrivate *
get_private (gpointer self)
{
  return tc_timed_scene_get_instance_private (TC_TIMED_SCENE (self));
}

static char *
format_formula (TcScene *scene)
{
  const TcRect field = tc_timed_layout (tc_scene_get_viewport (scene)).field;

  return TC_TIMED_SCENE_GET_CLASS (scene)->format_formula (&get_private (scene)->timeline,
                                                           field.width, field.height);
}

static void
update_description (TcScene *scene)
{
  const TcTimeline *timeline = &get_private (scene)->timeline;
  g_autofree char *time = tc_format_milliseconds (tc_timeline_get_elapsed (timeline), 0);
  g_autofree char *formula = format_formula (scene);
  g_autofree char *paused = g_strjoin ("\n", _ ("Paused"), time, formula, NULL);

  tc_scene_set_description (scene, timeline->playing ? _ ("Playing") : paused);
}

static void
publish_state (TcScene *scene)
{
  TcTimedScenePrivate *priv = get_private (scene);
  const gboolean toggled = priv->was_playing != priv->timeline.playing;

  priv->was_playing = priv->timeline.playing;
  g_object_notify_by_pspec (G_OBJECT (scene), properties[PROP_ELAPSED]);
  g_object_notify_by_pspec (G_OBJECT (scene), properties[PROP_POSITION]);
  g_object_notify_by_pspec (G_OBJECT (scene), properties[PROP_FRAME_TIME]);
  if (toggled || !priv->timeline.playing)
    update_description (scene);
  if (toggled)
    {
      g_object_notify_by_pspec (G_OBJECT (scene), properties[PROP_PLAYING]);
      tc_scene_announce (scene, tc_scene_get_description (scene));
    }
}

static void
set_playing (TcScene *scene, gboolean playing)
{
  tc_timeline_set_playing (&get_private (scene)->timeline, playing);
  publish_state (scene);
  tc_scene_queue_frame (scene);
}

static void
toggle_play (TcScene *scene)
{
  set_playing (scene, !get_private (scene)->timeline.playing);
}

static void
restart (TcScene *scene)
{
  tc_timeline_rewind (&get_private (scene)->timeline);
  set_playing (scene, TRUE);
}

static void
seek (TcScene *scene, double position)
{
  tc_timeline_seek (&get_private (scene)->timeline, position);
  publish_state (scene);
  tc_scene_queue_frame (scene);
}

static void
step (TcScene *scene, int step_count)
{
  tc_timeline_step (&get_private (scene)->timeline, SEEK_STEP * step_count);
  publish_state (scene);
  tc_scene_queue_frame (scene);
}

static gboolean
tc_timed_scene_advance (TcScene *scene, gint64 microseconds)
{
  TcTimeline *timeline = &get_private (scene)->timeline;

  if (tc_timeline_advance (timeline, microseconds))
    publish_state (scene);
  return timeline->playing;
}

static void
handle_direction (TcScene *scene, TcDirection direction)
{
  const TcTimedScenePrivate *priv = get_private (scene);

  if (tc_direction_get_dx (direction) != 0)
    step (scene, tc_direction_get_dx (direction));
  else
    g_object_set (
        scene, "speed-choice",
        tc_playback_speed_offset_index (priv->speed_choice, -tc_direction_get_dy (direction)),
        NULL);
}

/* The commands that act once for each press. */
static gboolean
handle_command (TcScene *scene, const TcEvent *event)
{
  const TcTimedScenePrivate *priv = get_private (scene);

  if (event->type == TC_EVENT_CLICK || event->key == TC_KEY_ACTIVATE)
    toggle_play (scene);
  else if (event->character == 'r')
    restart (scene);
  else if (event->character == 'f')
    g_object_set (scene, "cap-choice", (priv->cap_choice + 1) % TC_TIMED_N_CAPS, NULL);
  else if (event->character == 't')
    g_object_set (scene, "trail", !priv->trail, NULL);
  else if (event->character == 'b')
    g_object_set (scene, "drift-bug", !priv->drift_bug, NULL);
  else if (event->character == 'e' && TC_TIMED_SCENE_GET_CLASS (scene)->has_easing)
    g_object_set (scene, "easing", (priv->timeline.easing + 1) % TC_N_EASINGS, NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
tc_timed_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  if (event->type != TC_EVENT_KEY_PRESS && event->type != TC_EVENT_CLICK)
    return FALSE;

  if (event->key == TC_KEY_DIRECTION)
    handle_direction (scene, event->direction);
  else if (event->key == TC_KEY_HOME || event->key == TC_KEY_END)
    seek (scene, event->key == TC_KEY_END ? get_private (scene)->timeline.motion->duration : 0);
  else
    return !event->is_repeat && handle_command (scene, event);
  return TRUE;
}

static TcClipRange
tc_timed_scene_get_default_range (TcClipSource *source)
{
  const TcTimeline *timeline = &get_private (source)->timeline;

  return (TcClipRange){ timeline->motion->duration * 100 / timeline->speed
                        + (timeline->motion->repeats ? 0 : CLIP_PAUSE_MS) };
}

static void
tc_timed_scene_clip_source_init (TcClipSourceInterface *iface)
{
  iface->get_default_range = tc_timed_scene_get_default_range;
}

static void
tc_timed_scene_build_display_list (TcScene *scene, TcDisplayList *list)
{
  const TcTimedScenePrivate *priv = get_private (scene);
  const gboolean waiting =
      !priv->timeline.playing && tc_timeline_get_elapsed (&priv->timeline) == 0;
  g_autofree char *formula = format_formula (scene);
  const TcTimedPicture picture = {
    .viewport = tc_scene_get_viewport (scene),
    .timeline = &priv->timeline,
    .mark_interval = TC_TIMED_SCENE_GET_CLASS (scene)->mark_interval,
    .trail = priv->trail,
    .drift_bug = priv->drift_bug,
    .caption = waiting ? _ ("Press Space or click to play") : formula,
  };

  tc_timed_add_items (&picture, list);
}

static void
tc_timed_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const TcTimedScenePrivate *priv = get_private (object);

  switch ((Property) id)
    {
    case PROP_PLAYING:
      g_value_set_boolean (value, priv->timeline.playing);
      break;
    case PROP_ELAPSED:
      g_value_set_double (value, tc_timeline_get_elapsed (&priv->timeline));
      break;
    case PROP_POSITION:
      g_value_set_double (value, tc_timeline_get_position (&priv->timeline));
      break;
    case PROP_DURATION:
      g_value_set_double (value, priv->timeline.motion->duration);
      break;
    case PROP_FRAME_TIME:
      g_value_set_double (value, priv->timeline.frame_time);
      break;
    case PROP_SPEED_CHOICE:
      g_value_set_uint (value, priv->speed_choice);
      break;
    case PROP_CAP_CHOICE:
      g_value_set_uint (value, priv->cap_choice);
      break;
    case PROP_EASING:
      g_value_set_uint (value, priv->timeline.easing);
      break;
    case PROP_HAS_EASING:
      g_value_set_boolean (value, TC_TIMED_SCENE_GET_CLASS (object)->has_easing);
      break;
    case PROP_DRIFT_BUG:
      g_value_set_boolean (value, priv->drift_bug);
      break;
    case PROP_TRAIL:
      g_value_set_boolean (value, priv->trail);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_easing (TcScene *scene, TcEasing easing)
{
  if (!TC_TIMED_SCENE_GET_CLASS (scene)->has_easing)
    return;

  get_private (scene)->timeline.easing = easing;
  update_description (scene);
}

static void
tc_timed_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcTimedScenePrivate *priv = get_private (object);

  if (id == PROP_POSITION)
    seek (TC_SCENE (object), g_value_get_double (value));
  else if (id == PROP_SPEED_CHOICE)
    priv->speed_choice = g_value_get_uint (value);
  else if (id == PROP_CAP_CHOICE)
    priv->cap_choice = g_value_get_uint (value);
  else if (id == PROP_EASING)
    set_easing (TC_SCENE (object), g_value_get_uint (value));
  else if (id == PROP_DRIFT_BUG)
    priv->drift_bug = g_value_get_boolean (value);
  else if (id == PROP_TRAIL)
    priv->trail = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);

  priv->timeline.speed = tc_playback_speed_get_percent (priv->speed_choice);
  priv->timeline.frame_cap = tc_timed_caps[priv->cap_choice];
  tc_scene_queue_frame (TC_SCENE (object));
}

/* The subclass, and so the motion, is not known yet in init (). */
static void
tc_timed_scene_constructed (GObject *object)
{
  G_OBJECT_CLASS (tc_timed_scene_parent_class)->constructed (object);
  get_private (object)->timeline = tc_timeline_new (TC_TIMED_SCENE_GET_CLASS (object)->motion);
  update_description (TC_SCENE (object));
}

static GParamSpec *
create_time_spec (const char *name, GParamFlags flags)
{
  return g_param_spec_double (name, NULL, NULL, 0, G_MAXDOUBLE, 0, flags);
}

static GParamSpec *
create_choice_spec (const char *name, guint count, guint initial)
{
  return g_param_spec_uint (name, NULL, NULL, 0, count - 1, initial, TC_PARAM_WRITE);
}

static void
tc_timed_scene_class_init (TcTimedSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_timed_scene_get_property;
  object_class->set_property = tc_timed_scene_set_property;
  object_class->constructed = tc_timed_scene_constructed;
  scene_class->build_display_list = tc_timed_scene_build_display_list;
  scene_class->advance = tc_timed_scene_advance;
  scene_class->handle_event = tc_timed_scene_handle_event;
  scene_class->viewport_changed = update_description;
  scene_class->start = restart;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, TC_PARAM_READ);
  properties[PROP_ELAPSED] = create_time_spec ("elapsed", TC_PARAM_READ);
  properties[PROP_POSITION] = create_time_spec ("position", TC_PARAM_WRITE);
  properties[PROP_DURATION] = create_time_spec ("duration", TC_PARAM_READ);
  properties[PROP_FRAME_TIME] = create_time_spec ("frame-time", TC_PARAM_READ);
  properties[PROP_SPEED_CHOICE] =
      create_choice_spec ("speed-choice", TC_N_PLAYBACK_SPEEDS, TC_NORMAL_PLAYBACK_SPEED);
  properties[PROP_CAP_CHOICE] = create_choice_spec ("cap-choice", TC_TIMED_N_CAPS, 0);
  properties[PROP_EASING] = create_choice_spec ("easing", TC_N_EASINGS, TC_EASING_LINEAR);
  properties[PROP_HAS_EASING] =
      g_param_spec_boolean ("has-easing", NULL, NULL, FALSE, TC_PARAM_READ);
  properties[PROP_DRIFT_BUG] =
      g_param_spec_boolean ("drift-bug", NULL, NULL, FALSE, TC_PARAM_WRITE);
  properties[PROP_TRAIL] = g_param_spec_boolean ("trail", NULL, NULL, FALSE, TC_PARAM_WRITE);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
toggle_play_cb (GSimpleAction *action, GVariant *parameter, gpointer scene)
{
  toggle_play (scene);
}

static void
restart_cb (GSimpleAction *action, GVariant *parameter, gpointer scene)
{
  restart (scene);
}

static void
step_cb (GSimpleAction *action, GVariant *step_count, gpointer scene)
{
  step (scene, g_variant_get_int32 (step_count));
}

static void
tc_timed_scene_init (TcTimedScene *self)
{
  static const GActionEntry actions[] = {
    { "toggle-play", toggle_play_cb },
    { "restart", restart_cb },
    { "step", step_cb, "i" },
  };

  get_private (self)->speed_choice = TC_NORMAL_PLAYBACK_SPEED;
  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
}
