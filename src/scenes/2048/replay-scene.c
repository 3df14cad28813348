#include "scenes/2048/replay-scene.h"

#include <glib/gi18n.h>
#include <math.h>

#include "paint/text.h"
#include "scenes/2048/board-clip.h"

struct _TcReplayScene
{
  TcBoardScene parent_instance;
  TcGame *game;
  gboolean playing;
  double speed;
  double moves_due;
};

typedef enum
{
  PROP_CURSOR = 1,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_STATUS,
} Property;

static GParamSpec *properties[PROP_STATUS + 1];

static TcClipRange
tc_replay_scene_get_default_range (TcClipSource *source)
{
  const TcGame *game = TC_REPLAY_SCENE (source)->game;

  return tc_board_clip_get_default_range (tc_game_get_cursor (game), tc_game_get_move_count (game));
}

static TcScene *
tc_replay_scene_create_clip (TcClipSource *source, const TcViewport *viewport,
                             const TcClipRange *range)
{
  return tc_board_clip_new (TC_BOARD_SCENE (source), TC_REPLAY_SCENE (source)->game, viewport,
                            range);
}

static void
tc_replay_scene_clip_source_init (TcClipSourceInterface *iface)
{
  iface->get_default_range = tc_replay_scene_get_default_range;
  iface->create_clip = tc_replay_scene_create_clip;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TcReplayScene, tc_replay_scene, TC_TYPE_BOARD_SCENE,
                               G_IMPLEMENT_INTERFACE (TC_TYPE_CLIP_SOURCE,
                                                      tc_replay_scene_clip_source_init))

static char *
format_status (TcReplayScene *self)
{
  g_autofree char *cursor = tc_format_count (tc_game_get_cursor (self->game));
  g_autofree char *length = tc_format_count (tc_game_get_move_count (self->game));
  g_autofree char *score = tc_format_count (tc_game_get_score (self->game));

  /* Translators: as in "Move 12 of 340 · Score 96". */
  return g_strdup_printf (_ ("Move %s of %s · Score %s"), cursor, length, score);
}

static void
describe (TcReplayScene *self)
{
  g_autofree char *status = format_status (self);

  tc_scene_set_description (TC_SCENE (self), status);
}

const TcGame *
tc_replay_scene_get_game (TcReplayScene *self)
{
  return self->game;
}

void
tc_replay_scene_seek (TcReplayScene *self, gint64 cursor)
{
  TcBoardScene *board = TC_BOARD_SCENE (self);
  const gint64 step =
      CLAMP (cursor, 0, tc_game_get_move_count (self->game)) - tc_game_get_cursor (self->game);
  g_autofree char *announcement = NULL;

  if (step == 0)
    return;

  tc_game_seek (self->game, tc_game_get_cursor (self->game) + step);
  if (step == 1)
    announcement = tc_board_scene_show_move (board, self->game);
  else if (step == -1)
    tc_board_scene_show_undo (board, self->game);
  else
    tc_board_scene_show (board, tc_game_get_board (self->game), TC_ENTRANCE_CUT);

  if (!self->playing)
    describe (self);
  if (!self->playing && announcement != NULL)
    tc_scene_announce (TC_SCENE (self), announcement);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURSOR]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATUS]);
}

static void
set_playing (TcReplayScene *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  self->playing = playing;
  self->moves_due = 0;
  if (playing && tc_game_get_cursor (self->game) == tc_game_get_move_count (self->game))
    tc_replay_scene_seek (self, 0);
  describe (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
step (TcReplayScene *self, gint64 moves)
{
  set_playing (self, FALSE);
  tc_replay_scene_seek (self, tc_game_get_cursor (self->game) + moves);
}

static void
step_cb (GSimpleAction *action, GVariant *moves, gpointer self)
{
  step (self, g_variant_get_int32 (moves));
}

static void
toggle_play_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_playing (self, !TC_REPLAY_SCENE (self)->playing);
}

static gboolean
tc_replay_scene_advance (TcScene *scene, gint64 microseconds)
{
  TcReplayScene *self = TC_REPLAY_SCENE (scene);

  if (self->playing)
    {
      double whole_moves;

      self->moves_due =
          modf (self->moves_due + self->speed * microseconds / G_USEC_PER_SEC, &whole_moves);
      tc_replay_scene_seek (self, tc_game_get_cursor (self->game) + (gint64) whole_moves);
      set_playing (self, tc_game_get_cursor (self->game) < tc_game_get_move_count (self->game));
    }
  return TC_SCENE_CLASS (tc_replay_scene_parent_class)->advance (scene, microseconds)
         || self->playing;
}

static gboolean
tc_replay_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  TcReplayScene *self = TC_REPLAY_SCENE (scene);
  const TcKey key = event->type == TC_EVENT_KEY_PRESS ? event->key : TC_KEY_OTHER;

  if (TC_SCENE_CLASS (tc_replay_scene_parent_class)->handle_event (scene, event))
    return TRUE;

  if (key == TC_KEY_DIRECTION || event->type == TC_EVENT_SWIPE)
    step (self,
          tc_direction_get_dx (event->direction) + 10 * tc_direction_get_dy (event->direction));
  else if (key == TC_KEY_HOME || key == TC_KEY_END)
    step (self, key == TC_KEY_HOME ? -TC_GAME_MAX_MOVES : TC_GAME_MAX_MOVES);
  else if (key == TC_KEY_ACTIVATE || event->type == TC_EVENT_CLICK)
    set_playing (self, !self->playing);
  else
    return FALSE;
  return TRUE;
}

static void
tc_replay_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcReplayScene *self = TC_REPLAY_SCENE (object);

  switch ((Property) id)
    {
    case PROP_CURSOR:
      g_value_set_double (value, tc_game_get_cursor (self->game));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_STATUS:
      g_value_take_string (value, format_status (self));
      break;
    }
}

static void
tc_replay_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcReplayScene *self = TC_REPLAY_SCENE (object);

  if (id == PROP_CURSOR)
    tc_replay_scene_seek (self, llround (g_value_get_double (value)));
  else if (id == PROP_PLAYING)
    set_playing (self, g_value_get_boolean (value));
  else
    self->speed = g_value_get_double (value);
}

static void
tc_replay_scene_finalize (GObject *object)
{
  tc_game_free (TC_REPLAY_SCENE (object)->game);
  G_OBJECT_CLASS (tc_replay_scene_parent_class)->finalize (object);
}

static void
tc_replay_scene_class_init (TcReplaySceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = TC_PARAM_WRITE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = tc_replay_scene_get_property;
  object_class->set_property = tc_replay_scene_set_property;
  object_class->finalize = tc_replay_scene_finalize;
  TC_SCENE_CLASS (klass)->advance = tc_replay_scene_advance;
  TC_SCENE_CLASS (klass)->handle_event = tc_replay_scene_handle_event;

  properties[PROP_CURSOR] =
      g_param_spec_double ("cursor", NULL, NULL, 0, TC_GAME_MAX_MOVES, 0, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, 1, 10000, 4, TC_PARAM_WRITE | G_PARAM_CONSTRUCT);
  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
tc_replay_scene_init (TcReplayScene *self)
{
  static const GActionEntry actions[] = { { "step", step_cb, "i" },
                                          { "toggle-play", toggle_play_cb } };

  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
}

TcReplayScene *
tc_replay_scene_new (TcGame *game)
{
  TcReplayScene *self = g_object_new (TC_TYPE_REPLAY_SCENE, NULL);

  self->game = game;
  tc_game_truncate (game);
  tc_board_scene_show (TC_BOARD_SCENE (self), tc_game_get_board (game), TC_ENTRANCE_CUT);
  describe (self);
  return self;
}
