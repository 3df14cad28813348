#include "app/pages/2048/coach/coach-bar.h"

#include <glib/gi18n.h>

#include "app/widgets/notification-area.h"
#include "core/coach/game-advisor.h"
#include "core/settings.h"
#include "model/coach/teaching/sentences.h"
#include "scenes/2048/game-scene.h"

struct _TcCoachBar
{
  AdwBin parent_instance;
  TcGameScene *scene;
  TcGameAdvisor *advisor;
  GSimpleAction *guard_action, *release_action; /* the scene holds them */

  GtkWidget *card, *release_button;
  GtkLabel *message;
};

typedef enum
{
  PROP_SCENE = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcCoachBar, tc_coach_bar, ADW_TYPE_BIN)

/* The bar keeps its room between messages, so that the board does not jump with each hint. */
static void
message_changed_cb (TcCoachBar *self)
{
  const char *message = tc_game_advisor_get_message (self->advisor);

  gtk_label_set_label (self->message, message);
  gtk_widget_set_opacity (self->card, message != NULL);
  if (message != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
game_changed_cb (TcCoachBar *self, TcGameChange change)
{
  if (change == TC_CHANGE_LOADED || change == TC_CHANGE_RESUMED || change == TC_CHANGE_BEGUN)
    gtk_widget_set_visible (GTK_WIDGET (self), tc_game_advisor_get_message (self->advisor) != NULL);
}

static void
advised_cb (TcCoachBar *self, const TcAdvice *advice)
{
  const gboolean holding = gtk_widget_get_visible (self->release_button);
  g_autofree char *announcement = tc_join_sentences (
      g_strdup (tc_game_advisor_get_message (self->advisor)),
      holding ? g_strdup (_ ("Choose again, or press Enter to play it anyway.")) : NULL);

  if (advice != NULL)
    tc_board_scene_show_advice (TC_BOARD_SCENE (self->scene), advice);
  tc_scene_announce (TC_SCENE (self->scene), announcement);
}

static void
release_move_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_game_advisor_release_move (TC_COACH_BAR (self)->advisor);
}

static void
toggle_guard_cb (GSimpleAction *action, GVariant *enabled, gpointer self)
{
  g_object_set (TC_COACH_BAR (self)->advisor, "guard", g_variant_get_boolean (enabled), NULL);
  tc_widget_show_toast (self, g_variant_get_boolean (enabled)
                                  ? _ ("The guard is on. Games that it watches are Assisted.")
                                  : _ ("The guard is off"));
}

static void
guard_changed_cb (TcCoachBar *self)
{
  gboolean enabled;

  g_object_get (self->advisor, "guard", &enabled, NULL);
  g_simple_action_set_state (self->guard_action, g_variant_new_boolean (enabled));
}

static void
controller_changed_cb (TcCoachBar *self)
{
  TcGameController *controller = tc_game_scene_get_controller (self->scene);

  g_clear_object (&self->advisor);
  self->advisor = tc_game_advisor_new (controller);
  g_signal_connect_object (controller, "changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->advisor, "notify::message", G_CALLBACK (message_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "advised", G_CALLBACK (advised_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "notify::guard", G_CALLBACK (guard_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (self->advisor, "holding", self->release_button, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->advisor, "holding", self->release_action, "enabled",
                          G_BINDING_SYNC_CREATE);
  tc_settings_bind_properties (tc_settings_get ("2048"), G_OBJECT (self->advisor));
}

static void
set_scene (TcCoachBar *self, TcGameScene *scene)
{
  g_autoptr (GSimpleAction) release_action = g_simple_action_new ("release-move", NULL);
  g_autoptr (GSimpleAction) guard_action =
      g_simple_action_new_stateful ("guard", NULL, g_variant_new_boolean (FALSE));
  GActionMap *actions = G_ACTION_MAP (tc_scene_get_actions (TC_SCENE (scene)));

  self->scene = g_object_ref (scene);
  self->guard_action = guard_action;
  self->release_action = release_action;
  g_signal_connect_object (guard_action, "change-state", G_CALLBACK (toggle_guard_cb), self, 0);
  g_signal_connect_object (release_action, "activate", G_CALLBACK (release_move_cb), self, 0);
  g_action_map_add_action (actions, G_ACTION (release_action));
  g_action_map_add_action (actions, G_ACTION (guard_action));
  g_signal_connect_object (scene, "notify::controller", G_CALLBACK (controller_changed_cb), self,
                           G_CONNECT_SWAPPED);
  controller_changed_cb (self);
}

static void
tc_coach_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SCENE)
    set_scene (TC_COACH_BAR (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_coach_bar_dispose (GObject *object)
{
  TcCoachBar *self = TC_COACH_BAR (object);

  g_clear_object (&self->advisor);
  g_clear_object (&self->scene);
  G_OBJECT_CLASS (tc_coach_bar_parent_class)->dispose (object);
}

static void
tc_coach_bar_class_init (TcCoachBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tc_coach_bar_set_property;
  object_class->dispose = tc_coach_bar_dispose;
  g_object_class_install_property (object_class, PROP_SCENE,
                                   g_param_spec_object ("scene", NULL, NULL, TC_TYPE_GAME_SCENE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/coach-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TcCoachBar, card);
  gtk_widget_class_bind_template_child (widget_class, TcCoachBar, message);
  gtk_widget_class_bind_template_child (widget_class, TcCoachBar, release_button);
}

static void
tc_coach_bar_init (TcCoachBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
