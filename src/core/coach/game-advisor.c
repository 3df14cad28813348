#include "core/coach/game-advisor.h"

#include <glib/gi18n.h>

#include "core/coach/coach-loader.h"
#include "core/coach/coach-records.h"
#include "core/coach/coach-tasks.h"
#include "model/coach/teaching/sentences.h"

struct _TcGameAdvisor
{
  GObject parent_instance;
  TcGameController *controller;
  char *message;
  char *retry_message; /* which a hint or the guard replaces until the next move */

  gboolean guard_enabled;
  GCancellable *cancellable; /* of the evaluation in progress */
  gboolean is_evaluated;     /* @evaluation is that of the board in play */
  TcMoveEvaluation evaluation;
  gboolean weights_loaded;
  TcCoach *coach; /* the main thread's, for a move that arrives before the evaluation */

  gboolean holding, releasing;
  TcDirection held_direction;
};

typedef enum
{
  PROP_GUARD = 1,
  PROP_MESSAGE,
  PROP_HOLDING,
} Property;

static GParamSpec *properties[PROP_HOLDING + 1];
static guint advised_signal;

G_DEFINE_FINAL_TYPE (TcGameAdvisor, tc_game_advisor, G_TYPE_OBJECT)

static const TcGame *
get_game (TcGameAdvisor *self)
{
  return tc_game_controller_get_game (self->controller);
}

/* @message: (transfer full) (nullable) */
static void
set_message (TcGameAdvisor *self, char *message, gboolean holding)
{
  g_autofree char *old_message = self->message;

  self->message = message;
  if (g_strcmp0 (old_message, message) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MESSAGE]);
  if (self->holding != holding)
    {
      self->holding = holding;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HOLDING]);
    }
}

/* Retries */

void
tc_game_controller_start_retry (TcGameController *controller, const TcGame *original, guint cursor)
{
  TcGameStore *store = tc_game_controller_get_store (controller);
  g_autoptr (TcGame) whole = tc_game_copy (original);
  TcRetry retry;
  guint64 id;

  g_return_if_fail (cursor <= tc_game_get_move_count (original));

  tc_game_seek (whole, tc_game_get_move_count (whole));
  retry = tc_retry_create (whole, cursor);
  id = tc_game_controller_start_copy (controller, tc_retry_create_game (&retry, whole));
  if (store != NULL && tc_game_is_over (whole))
    tc_coach_records_set_retry (tc_game_store_get_records (store), id, &retry);
}

static char *
describe_retry (TcGameAdvisor *self)
{
  TcGameStore *store = tc_game_controller_get_store (self->controller);
  const TcGameInfo *info = tc_game_get_info (get_game (self));
  TcRetry retry;

  if (store == NULL || !(info->assist_flags & TC_ASSIST_POSITION)
      || !tc_coach_records_get_retry (tc_game_store_get_records (store), info->id, &retry))
    return NULL;
  return tc_retry_describe (&retry, get_game (self));
}

/* The guard */

static void
cancel_evaluation (TcGameAdvisor *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->is_evaluated = FALSE;
}

static void
evaluated_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  TcGameAdvisor *self = data;
  g_autoptr (GError) error = NULL;
  TcMoveEvaluation evaluation;

  if (tc_board_evaluate_finish (result, &evaluation, &error))
    {
      self->evaluation = evaluation;
      self->is_evaluated = self->weights_loaded = TRUE;
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    /* Translators: %s is the cause. */
    set_message (self, g_strdup_printf (_ ("The guard cannot work. %s"), error->message), FALSE);
}

static void
start_evaluation (TcGameAdvisor *self)
{
  cancel_evaluation (self);
  if (!self->guard_enabled || tc_game_controller_is_autoplaying (self->controller))
    return;

  self->cancellable = g_cancellable_new ();
  tc_board_evaluate_async (tc_game_get_board (get_game (self)), self->cancellable, evaluated_cb,
                           self);
}

/* Keys can arrive faster than a thread answers. Evaluating at once takes well under a frame, and
 * less time than waiting would, but loading the weights does not. */
static gboolean
ensure_evaluation (TcGameAdvisor *self)
{
  if (self->is_evaluated)
    return TRUE;
  if (self->coach == NULL && self->weights_loaded)
    self->coach = tc_coach_load (NULL);
  if (self->coach == NULL)
    return FALSE;

  cancel_evaluation (self);
  self->evaluation =
      tc_coach_evaluate_board (self->coach, tc_game_get_board (get_game (self)), TC_COACH_NORMAL);
  self->is_evaluated = TRUE;
  return TRUE;
}

/* Returns whether the move is held. */
static gboolean
move_requested_cb (TcGameAdvisor *self, TcDirection direction)
{
  const TcBoard *board = tc_game_get_board (get_game (self));
  TcAdvice advice;

  if (!self->guard_enabled || self->releasing || !ensure_evaluation (self)
      || !self->evaluation.legal[direction])
    return FALSE;

  /* That a move is let through is help too. */
  if (!(tc_game_get_info (get_game (self))->assist_flags & TC_ASSIST_HINT))
    tc_game_controller_mark_hinted (self->controller);
  if (!tc_guard_holds_move (board, &self->evaluation, direction))
    return FALSE;

  advice =
      tc_advice_compare (board, tc_advice_choose_direction (board, &self->evaluation), direction);
  self->held_direction = direction;
  set_message (self, tc_guard_describe (&advice, direction), TRUE);
  g_signal_emit (self, advised_signal, 0, &advice);
  return TRUE;
}

gboolean
tc_game_advisor_release_move (TcGameAdvisor *self)
{
  g_return_val_if_fail (TC_IS_GAME_ADVISOR (self), FALSE);

  if (!self->holding)
    return FALSE;

  self->releasing = TRUE;
  tc_game_controller_move (self->controller, self->held_direction);
  self->releasing = FALSE;
  return TRUE;
}

gboolean
tc_game_advisor_is_guard_ready (TcGameAdvisor *self)
{
  g_return_val_if_fail (TC_IS_GAME_ADVISOR (self), FALSE);

  return self->is_evaluated;
}

/* The controller's signals */

static void
hint_cb (TcGameAdvisor *self, const TcAdvice *advice)
{
  set_message (self, tc_advice_describe (advice), FALSE);
  g_signal_emit (self, advised_signal, 0, advice);
}

static void
changed_cb (TcGameAdvisor *self, TcGameChange change)
{
  g_autofree char *old_message = NULL;

  if (change == TC_CHANGE_STATE)
    return;

  old_message = self->retry_message;
  self->retry_message = describe_retry (self);
  set_message (self, g_strdup (self->retry_message), FALSE);
  if (self->retry_message != NULL && g_strcmp0 (self->retry_message, old_message) != 0)
    g_signal_emit (self, advised_signal, 0, NULL);
  start_evaluation (self);
}

const char *
tc_game_advisor_get_message (TcGameAdvisor *self)
{
  g_return_val_if_fail (TC_IS_GAME_ADVISOR (self), NULL);

  return self->message;
}

static void
tc_game_advisor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcGameAdvisor *self = TC_GAME_ADVISOR (object);

  switch ((Property) id)
    {
    case PROP_GUARD:
      g_value_set_boolean (value, self->guard_enabled);
      break;
    case PROP_MESSAGE:
      g_value_set_string (value, self->message);
      break;
    case PROP_HOLDING:
      g_value_set_boolean (value, self->holding);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_game_advisor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcGameAdvisor *self = TC_GAME_ADVISOR (object);

  if (id != PROP_GUARD)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  self->guard_enabled = g_value_get_boolean (value);
  set_message (self, g_strdup (self->retry_message), FALSE);
  start_evaluation (self);
}

static void
tc_game_advisor_finalize (GObject *object)
{
  TcGameAdvisor *self = TC_GAME_ADVISOR (object);

  cancel_evaluation (self);
  g_clear_pointer (&self->coach, tc_coach_free);
  g_object_unref (self->controller);
  g_free (self->message);
  g_free (self->retry_message);
  G_OBJECT_CLASS (tc_game_advisor_parent_class)->finalize (object);
}

static void
tc_game_advisor_class_init (TcGameAdvisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tc_game_advisor_get_property;
  object_class->set_property = tc_game_advisor_set_property;
  object_class->finalize = tc_game_advisor_finalize;

  properties[PROP_GUARD] =
      g_param_spec_boolean ("guard", NULL, NULL, FALSE, flags | G_PARAM_WRITABLE);
  properties[PROP_MESSAGE] = g_param_spec_string ("message", NULL, NULL, NULL, flags);
  properties[PROP_HOLDING] = g_param_spec_boolean ("holding", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  advised_signal = g_signal_new ("advised", TC_TYPE_GAME_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tc_game_advisor_init (TcGameAdvisor *self)
{
}

TcGameAdvisor *
tc_game_advisor_new (TcGameController *controller)
{
  TcGameAdvisor *self;

  g_return_val_if_fail (TC_IS_GAME_CONTROLLER (controller), NULL);

  self = g_object_new (TC_TYPE_GAME_ADVISOR, NULL);
  self->controller = g_object_ref (controller);
  g_signal_connect_object (controller, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (controller, "hint", G_CALLBACK (hint_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "move-requested", G_CALLBACK (move_requested_cb), self,
                           G_CONNECT_SWAPPED);
  return self;
}
