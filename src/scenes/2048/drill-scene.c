#include "scenes/2048/drill-scene.h"

#include <glib/gi18n.h>

#include "model/coach/teaching/sentences.h"
#include "scenes/2048/board-speech.h"

struct _TcDrillScene
{
  TcBoardScene parent_instance;
  TcDrillSession *session; /* NULL before the first and after the last drill */
  char *feedback;
};

typedef enum
{
  PROP_TITLE = 1,
  PROP_TASK,
  PROP_FEEDBACK,
  PROP_COUNTER,
  PROP_COMPLETE,
} Property;

static GParamSpec *properties[PROP_COMPLETE + 1];
static guint attempted_signal, finished_signal;

G_DEFINE_FINAL_TYPE (TcDrillScene, tc_drill_scene, TC_TYPE_BOARD_SCENE)

static gboolean
is_complete (TcDrillScene *self)
{
  return self->session != NULL && tc_drill_session_is_complete (self->session);
}

/* @feedback: (transfer full) (nullable) */
static void
update_state (TcDrillScene *self, char *feedback)
{
  g_free (self->feedback);
  self->feedback = feedback;
  tc_scene_enable_action (TC_SCENE (self), "reveal", self->session != NULL && !is_complete (self));
  tc_scene_enable_action (TC_SCENE (self), "next", is_complete (self));
  for (Property property = PROP_TITLE; property <= PROP_COMPLETE; property++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
show_drill (TcDrillScene *self)
{
  const TcDrill *drill = tc_drill_session_get_drill (self->session);
  g_autofree char *task = tc_drill_describe_task (drill);
  g_autofree char *announcement =
      tc_join_sentences (g_strdup (task), tc_board_describe (&drill->board));

  tc_board_scene_show (TC_BOARD_SCENE (self), &drill->board, TC_ENTRANCE_GROW);
  tc_scene_set_description (TC_SCENE (self), task);
  update_state (self, NULL);
  tc_scene_announce (TC_SCENE (self), announcement);
}

void
tc_drill_scene_start_session (TcDrillScene *self, const TcDrill *drills, guint drill_count)
{
  g_return_if_fail (TC_IS_DRILL_SCENE (self));
  g_return_if_fail (drill_count > 0);

  g_clear_pointer (&self->session, tc_drill_session_free);
  self->session = tc_drill_session_new (drills, drill_count);
  show_drill (self);
}

/* A drill is reported at its first miss, so that leaving the page does not undo the miss. */
static void
show_feedback (TcDrillScene *self, const TcAdvice *advice, gboolean was_missed)
{
  if (!is_complete (self))
    tc_board_scene_show_advice (TC_BOARD_SCENE (self), advice);
  update_state (self, tc_drill_session_describe_answer (self->session, advice));
  tc_scene_announce (TC_SCENE (self), self->feedback);
  if (!was_missed)
    g_signal_emit (self, attempted_signal, 0, tc_drill_session_get_drill (self->session),
                   is_complete (self));
}

static void
answer_drill (TcDrillScene *self, TcDirection direction)
{
  const gboolean was_missed = tc_drill_session_is_missed (self->session);
  g_autofree char *announcement = NULL;
  TcAdvice advice;
  const TcAnswerResult result = tc_drill_session_answer (self->session, direction, &advice);

  if (result == TC_ANSWER_CORRECT || result == TC_ANSWER_COMPLETE)
    announcement =
        tc_board_scene_show_move (TC_BOARD_SCENE (self), tc_drill_session_get_game (self->session));

  if (result == TC_ANSWER_WRONG || result == TC_ANSWER_COMPLETE)
    show_feedback (self, &advice, was_missed);
  else if (result == TC_ANSWER_CORRECT)
    {
      update_state (self, g_strdup (_ ("Good. What is the next move?")));
      tc_scene_announce (TC_SCENE (self), announcement);
    }
  else if (!is_complete (self))
    {
      /* Translators: spoken when no tile can slide; %s is a direction. */
      announcement = g_strdup_printf (_ ("%s: blocked"), tc_direction_get_label (direction));
      tc_scene_announce (TC_SCENE (self), announcement);
    }
}

static void
reveal_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcDrillScene *self = data;
  const gboolean was_missed = tc_drill_session_is_missed (self->session);
  const TcAdvice advice = tc_drill_session_reveal_answer (self->session);

  show_feedback (self, &advice, was_missed);
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcDrillScene *self = data;
  g_autofree char *result = NULL;

  if (tc_drill_session_advance (self->session))
    {
      show_drill (self);
      return;
    }

  result = tc_drill_session_describe_result (self->session);
  g_clear_pointer (&self->session, tc_drill_session_free);
  update_state (self, NULL);
  g_signal_emit (self, finished_signal, 0, result);
}

static void
move_cb (GSimpleAction *action, GVariant *name, gpointer data)
{
  TcDrillScene *self = data;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (self->session != NULL
        && g_str_equal (g_variant_get_string (name, NULL), tc_direction_to_string (direction)))
      answer_drill (self, direction);
}

static gboolean
tc_drill_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  TcDrillScene *self = TC_DRILL_SCENE (scene);
  const TcKey key = event->type == TC_EVENT_KEY_PRESS ? event->key : TC_KEY_OTHER;
  const gboolean is_answer = key == TC_KEY_DIRECTION || event->type == TC_EVENT_SWIPE;

  if (TC_SCENE_CLASS (tc_drill_scene_parent_class)->handle_event (scene, event))
    return TRUE;
  if (self->session == NULL || (!is_answer && key != TC_KEY_ACTIVATE))
    return FALSE;

  /* A key that is held a moment too long must not answer the next move. */
  if (event->is_repeat)
    return TRUE;

  if (is_answer)
    answer_drill (self, event->direction);
  else
    g_action_group_activate_action (tc_scene_get_actions (scene), "next", NULL);
  return TRUE;
}

static char *
format_counter (const TcDrillSession *session)
{
  /* Translators: as in "3 of 8", for the drill that is being asked. */
  return g_strdup_printf (C_ ("drill", "%u of %u"), tc_drill_session_get_index (session) + 1,
                          tc_drill_session_get_drill_count (session));
}

static void
tc_drill_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcDrillScene *self = TC_DRILL_SCENE (object);
  const TcDrill *drill = self->session != NULL ? tc_drill_session_get_drill (self->session) : NULL;

  switch ((Property) id)
    {
    case PROP_TITLE:
      g_value_set_string (value, drill != NULL ? tc_drill_get_title (drill) : NULL);
      break;
    case PROP_TASK:
      g_value_take_string (value, drill != NULL ? tc_drill_describe_task (drill) : NULL);
      break;
    case PROP_FEEDBACK:
      g_value_set_string (value, self->feedback);
      break;
    case PROP_COUNTER:
      g_value_take_string (value, drill != NULL ? format_counter (self->session) : NULL);
      break;
    case PROP_COMPLETE:
      g_value_set_boolean (value, is_complete (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_drill_scene_finalize (GObject *object)
{
  TcDrillScene *self = TC_DRILL_SCENE (object);

  g_clear_pointer (&self->session, tc_drill_session_free);
  g_free (self->feedback);
  G_OBJECT_CLASS (tc_drill_scene_parent_class)->finalize (object);
}

static void
tc_drill_scene_class_init (TcDrillSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_drill_scene_get_property;
  object_class->finalize = tc_drill_scene_finalize;
  TC_SCENE_CLASS (klass)->handle_event = tc_drill_scene_handle_event;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, TC_PARAM_READ);
  properties[PROP_TASK] = g_param_spec_string ("task", NULL, NULL, NULL, TC_PARAM_READ);
  properties[PROP_FEEDBACK] = g_param_spec_string ("feedback", NULL, NULL, NULL, TC_PARAM_READ);
  properties[PROP_COUNTER] = g_param_spec_string ("counter", NULL, NULL, NULL, TC_PARAM_READ);
  properties[PROP_COMPLETE] = g_param_spec_boolean ("complete", NULL, NULL, FALSE, TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  attempted_signal = g_signal_new ("attempted", TC_TYPE_DRILL_SCENE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
  finished_signal = g_signal_new ("finished", TC_TYPE_DRILL_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tc_drill_scene_init (TcDrillScene *self)
{
  static const GActionEntry actions[] = {
    { "move", move_cb, "s" },
    { "next", next_cb },
    { "reveal", reveal_cb },
  };

  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
  update_state (self, NULL);
}

TcDrillScene *
tc_drill_scene_new (void)
{
  return g_object_new (TC_TYPE_DRILL_SCENE, NULL);
}
