/* Blocks: one loop drives many objects. */

#include <glib/gi18n.h>
#include <string.h>

#include "model/playback-speed.h"
#include "scenes/blocks/blocks-painter.h"
#include "scenes/clip-source.h"
#include "scenes/registry.h"

#define HOW_TO_PLAY                                                                                \
  N_ ("Press Space or click to add a square. One loop moves them all every 200 ms.")

#define CLIP_DURATION_MS 6000
#define CLIP_SQUARE_INTERVAL (3 * TC_BLOCK_STEP_TIME)
#define CLIP_SQUARE_COUNT 3

#define TC_TYPE_BLOCKS (tc_blocks_get_type ())
G_DECLARE_FINAL_TYPE (TcBlocks, tc_blocks, TC, BLOCKS, TcScene)

struct _TcBlocks
{
  TcScene parent_instance;
  TcBlockLoop *loop;
  gboolean smooth;
  gboolean clearing;
  gboolean paused;
  gboolean for_loop_bug;
  gboolean timer_bug;
  guint speed_choice;
  guint scheduled_count; /* squares that a clip has still to add */
  bool stains[TC_BLOCKS_WIDTH];
};

typedef enum
{
  PROP_SMOOTH = 1,
  PROP_CLEARING,
  PROP_PAUSED,
  PROP_SPEED_CHOICE,
  PROP_FOR_LOOP_BUG,
  PROP_TIMER_BUG,
} Property;

static void tc_blocks_clip_source_init (TcClipSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TcBlocks, tc_blocks, TC_TYPE_SCENE,
                               G_IMPLEMENT_INTERFACE (TC_TYPE_CLIP_SOURCE,
                                                      tc_blocks_clip_source_init))

static void
update_description (TcBlocks *self)
{
  const guint count = tc_block_loop_count_squares (self->loop);
  /* Translators: %u is how many squares are moving. */
  g_autofree char *text = g_strdup_printf (ngettext ("%u square", "%u squares", count), count);

  tc_scene_set_description (TC_SCENE (self), text);
}

static void
record_stains (TcBlocks *self)
{
  for (guint i = 0; !self->clearing && i < tc_block_loop_count_squares (self->loop); i++)
    self->stains[(int) tc_block_loop_get_x (self->loop, i, self->smooth)] = true;
}

static const char *
get_help (TcBlocks *self)
{
  if (self->paused)
    return _ ("Paused. Press the right arrow key for one step, or P to resume.");
  if (self->for_loop_bug)
    return _ ("A for loop runs every step before the next frame, so nothing moves.");
  if (self->timer_bug)
    return _ ("Each press starts a timer, and each timer erases the other squares.");
  return _ (HOW_TO_PLAY);
}

/* The bug: all steps are drawn at once, and each clears the one before. */
static void
run_for_loop (TcBlocks *self)
{
  for (int x = 0; x < TC_BLOCKS_WIDTH; x += TC_BLOCK_SIZE)
    {
      if (self->clearing)
        memset (self->stains, 0, sizeof self->stains);
      self->stains[x] = true;
    }
}

static void
add_square (TcScene *scene)
{
  TcBlocks *self = TC_BLOCKS (scene);

  if (self->for_loop_bug)
    run_for_loop (self);
  else
    tc_block_loop_add (self->loop);
  update_description (self);
  tc_scene_announce (scene,
                     self->for_loop_bug ? get_help (self) : tc_scene_get_description (scene));
  tc_scene_queue_frame (scene);
}

static gboolean
advance_loop (TcBlocks *self, gint64 microseconds)
{
  const guint count_before = tc_block_loop_count_squares (self->loop);
  const gint64 interval_before = self->loop->time / CLIP_SQUARE_INTERVAL;
  gboolean running;

  record_stains (self);
  running = tc_block_loop_advance (self->loop, microseconds);
  if (self->scheduled_count > 0 && self->loop->time / CLIP_SQUARE_INTERVAL > interval_before)
    {
      self->scheduled_count--;
      tc_block_loop_add (self->loop);
    }
  if (tc_block_loop_count_squares (self->loop) != count_before)
    update_description (self);
  return running;
}

static gboolean
tc_blocks_advance (TcScene *scene, gint64 microseconds)
{
  TcBlocks *self = TC_BLOCKS (scene);

  return !self->paused
         && advance_loop (self,
                          microseconds * tc_playback_speed_get_percent (self->speed_choice) / 100);
}

/* Pauses, and advances to the next step of the loop. */
static void
take_step (TcBlocks *self)
{
  g_object_set (self, "paused", TRUE, NULL);
  advance_loop (self, TC_BLOCK_STEP_TIME - tc_block_loop_get_remainder (self->loop));
}

static gboolean
handle_key (TcBlocks *self, const TcEvent *event)
{
  const char *toggled = event->character == 'm'   ? "smooth"
                        : event->character == 'c' ? "clearing"
                        : event->character == 'p' ? "paused"
                        : event->character == 'f' ? "for-loop-bug"
                        : event->character == 't' ? "timer-bug"
                                                  : NULL;
  gboolean active;

  if (event->key == TC_KEY_ACTIVATE)
    add_square (TC_SCENE (self));
  else if (event->key == TC_KEY_DIRECTION && event->direction == TC_DIRECTION_RIGHT)
    take_step (self);
  else if (event->key == TC_KEY_DIRECTION)
    g_object_set (self, "speed-choice",
                  tc_playback_speed_offset_index (self->speed_choice,
                                                  -tc_direction_get_dy (event->direction)),
                  NULL);
  else if (toggled != NULL && !event->is_repeat)
    {
      g_object_get (self, toggled, &active, NULL);
      g_object_set (self, toggled, !active, NULL);
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
tc_blocks_handle_event (TcScene *scene, const TcEvent *event)
{
  if (event->type != TC_EVENT_CLICK)
    return event->type == TC_EVENT_KEY_PRESS && handle_key (TC_BLOCKS (scene), event);

  add_square (scene);
  return TRUE;
}

static TcClipRange
tc_blocks_get_default_range (TcClipSource *source)
{
  return (TcClipRange){ CLIP_DURATION_MS * 100
                        / tc_playback_speed_get_percent (TC_BLOCKS (source)->speed_choice) };
}

static TcScene *
tc_blocks_create_clip (TcClipSource *source, const TcViewport *viewport, const TcClipRange *range)
{
  TcBlocks *clip = TC_BLOCKS (tc_clip_source_duplicate (source, viewport));

  clip->paused = FALSE;
  clip->scheduled_count = CLIP_SQUARE_COUNT - 1;
  add_square (TC_SCENE (clip));
  return TC_SCENE (clip);
}

static void
tc_blocks_clip_source_init (TcClipSourceInterface *iface)
{
  iface->get_default_range = tc_blocks_get_default_range;
  iface->create_clip = tc_blocks_create_clip;
}

static void
tc_blocks_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcBlocks *self = TC_BLOCKS (scene);
  const TcBlocksPicture picture = {
    tc_scene_get_viewport (scene),
    self->loop,
    self->smooth,
    self->stains,
    get_help (self),
    self->timer_bug,
  };

  tc_blocks_add_items (&picture, list);
}

static void
tc_blocks_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcBlocks *self = TC_BLOCKS (object);

  switch ((Property) id)
    {
    case PROP_SMOOTH:
      g_value_set_boolean (value, self->smooth);
      break;
    case PROP_CLEARING:
      g_value_set_boolean (value, self->clearing);
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_SPEED_CHOICE:
      g_value_set_uint (value, self->speed_choice);
      break;
    case PROP_FOR_LOOP_BUG:
      g_value_set_boolean (value, self->for_loop_bug);
      break;
    case PROP_TIMER_BUG:
      g_value_set_boolean (value, self->timer_bug);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_paused (TcBlocks *self, gboolean paused)
{
  if (self->paused != paused)
    tc_scene_announce (TC_SCENE (self), paused ? _ ("Paused") : _ ("Playing"));
  self->paused = paused;
}

static void
tc_blocks_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcBlocks *self = TC_BLOCKS (object);

  switch ((Property) id)
    {
    case PROP_SMOOTH:
      self->smooth = g_value_get_boolean (value);
      break;
    case PROP_CLEARING:
      self->clearing = g_value_get_boolean (value);
      break;
    case PROP_PAUSED:
      set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED_CHOICE:
      self->speed_choice = g_value_get_uint (value);
      break;
    case PROP_FOR_LOOP_BUG:
      self->for_loop_bug = g_value_get_boolean (value);
      break;
    case PROP_TIMER_BUG:
      self->timer_bug = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  if (self->clearing)
    memset (self->stains, 0, sizeof self->stains);
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
tc_blocks_finalize (GObject *object)
{
  tc_block_loop_free (TC_BLOCKS (object)->loop);
  G_OBJECT_CLASS (tc_blocks_parent_class)->finalize (object);
}

static void
tc_blocks_class_init (TcBlocksClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_blocks_get_property;
  object_class->set_property = tc_blocks_set_property;
  object_class->finalize = tc_blocks_finalize;
  scene_class->build_display_list = tc_blocks_build_display_list;
  scene_class->advance = tc_blocks_advance;
  scene_class->handle_event = tc_blocks_handle_event;
  scene_class->start = add_square;

  g_object_class_install_property (
      object_class, PROP_SMOOTH,
      g_param_spec_boolean ("smooth", NULL, NULL, FALSE, TC_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_CLEARING,
      g_param_spec_boolean ("clearing", NULL, NULL, TRUE, TC_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_PAUSED,
      g_param_spec_boolean ("paused", NULL, NULL, FALSE, TC_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_FOR_LOOP_BUG,
      g_param_spec_boolean ("for-loop-bug", NULL, NULL, FALSE, TC_PARAM_WRITE));
  g_object_class_install_property (
      object_class, PROP_TIMER_BUG,
      g_param_spec_boolean ("timer-bug", NULL, NULL, FALSE, TC_PARAM_WRITE));
  g_object_class_install_property (object_class, PROP_SPEED_CHOICE,
                                   g_param_spec_uint ("speed-choice", NULL, NULL, 0,
                                                      TC_N_PLAYBACK_SPEEDS - 1,
                                                      TC_NORMAL_PLAYBACK_SPEED, TC_PARAM_WRITE));
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer scene)
{
  add_square (scene);
}

static void
step_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_step (self);
}

static void
tc_blocks_init (TcBlocks *self)
{
  static const GActionEntry actions[] = { { "play", play_cb }, { "step", step_cb } };

  self->loop = tc_block_loop_new ();
  self->clearing = TRUE;
  self->speed_choice = TC_NORMAL_PLAYBACK_SPEED;
  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
  update_description (self);
}

static const TcShortcut shortcuts[] = {
  { "space", N_ ("Play") },
  { "p", N_ ("Pause") },
  { "Right", N_ ("One Step") },
  { "Up Down", N_ ("Speed") },
  /* Translators: a switch between smooth and stepped motion. */
  { "m", N_ ("Smooth") },
  /* Translators: a switch for wiping the picture before each frame. */
  { "c", N_ ("Clearing") },
  { "f", N_ ("Bug: For Loop") },
  { "t", N_ ("Bug: Many Timers") },
  { NULL },
};

const TcSceneInfo tc_blocks_info = {
  .id = "blocks",
  .get_type = tc_blocks_get_type,
  .group = TC_GROUP_DEMOS,
  .title = N_ ("Blocks"),
  .how_to_play = HOW_TO_PLAY,
  .technique =
      N_ ("Each frame adds its time to one clock. What is left after a step is carried to "
          "the next, so no time is lost. Without clearing, old frames stay on the canvas."),
  .lesson = "many-objects",
  .shortcuts = shortcuts,
  .thumbnail_ms = 1340,
};
