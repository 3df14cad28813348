#include "app/pages/2048/power-ups/power-up-bar.h"

#include <glib/gi18n.h>

#include "app/pages/2048/power-ups/power-up-button.h"
#include "app/widgets/notification-area.h"
#include "scenes/2048/game-scene.h"

struct _TcPowerUpBar
{
  AdwBin parent_instance;
  TcGameScene *scene;
  GtkWidget *scene_view;

  GtkStack *stack; /* NULL, as are the rest, until build_content () */
  TcPowerUpButton *buttons[TC_LAST_POWER_UP + 1];
  GtkWidget *give_up_button;
  GtkLabel *prompt;
};

typedef enum
{
  PROP_SCENE = 1,
  PROP_SCENE_VIEW,
} Property;

G_DEFINE_FINAL_TYPE (TcPowerUpBar, tc_power_up_bar, ADW_TYPE_BIN)

static const TcPosition *
get_position (TcPowerUpBar *self)
{
  return tc_game_get_position (
      tc_game_controller_get_game (tc_game_scene_get_controller (self->scene)));
}

static void
show_toast_if_blocked (TcPowerUpBar *self)
{
  if (tc_position_allows (get_position (self), TC_MOVE_RESIGN))
    tc_widget_show_toast (GTK_WIDGET (self), _ ("No tile can slide. Use a power-up, or give up."));
}

static void
dismiss_toast (TcPowerUpBar *self)
{
  GtkWidget *area = gtk_widget_get_ancestor (GTK_WIDGET (self), TC_TYPE_NOTIFICATION_AREA);

  if (area != NULL)
    tc_notification_area_dismiss (TC_NOTIFICATION_AREA (area), TC_NOTICE_TOAST);
}

static void
prompt_changed_cb (TcPowerUpBar *self, GParamSpec *pspec, TcPowerUpInput *input)
{
  const char *prompt = tc_power_up_input_get_prompt (input);

  gtk_label_set_label (self->prompt, prompt);
  gtk_stack_set_visible_child_name (self->stack, prompt != NULL ? "prompt" : "buttons");

  /* Any other control would take Enter for itself. */
  if (prompt != NULL)
    gtk_widget_grab_focus (self->scene_view);
}

static void
build_content (TcPowerUpBar *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (TC_APP_PATH "/power-up-bar.ui");

  self->stack = GTK_STACK (gtk_builder_get_object (builder, "stack"));
  self->give_up_button = GTK_WIDGET (gtk_builder_get_object (builder, "give_up_button"));
  self->prompt = GTK_LABEL (gtk_builder_get_object (builder, "prompt"));
  for (TcMoveKind kind = TC_LAST_POWER_UP; kind >= TC_FIRST_POWER_UP; kind--)
    {
      self->buttons[kind] = tc_power_up_button_new (kind);
      gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (self->give_up_button)),
                       GTK_WIDGET (self->buttons[kind]));
    }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));

  /* With the arrow buttons, it lets a player choose tiles by buttons alone. */
  g_object_bind_property (self->scene, "show-arrows",
                          gtk_builder_get_object (builder, "choose_button"), "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (tc_game_scene_get_power_up_input (self->scene), "notify::prompt",
                           G_CALLBACK (prompt_changed_cb), self, G_CONNECT_SWAPPED);
}

static void
game_changed_cb (TcPowerUpBar *self, TcGameChange change)
{
  const TcPosition *position = get_position (self);

  gtk_widget_set_visible (GTK_WIDGET (self), position->mode == TC_MODE_POWER_UPS);
  if (position->mode != TC_MODE_POWER_UPS)
    return;

  if (self->stack == NULL)
    build_content (self);
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind <= TC_LAST_POWER_UP; kind++)
    tc_power_up_button_set_count (self->buttons[kind], position->held[kind]);
  if (change == TC_CHANGE_MOVED && gtk_widget_get_visible (self->give_up_button))
    dismiss_toast (self);
  gtk_widget_set_visible (self->give_up_button, tc_position_allows (position, TC_MOVE_RESIGN));
  if (change != TC_CHANGE_STATE)
    show_toast_if_blocked (self);
}

static void
controller_changed_cb (TcPowerUpBar *self)
{
  TcGameController *controller = tc_game_scene_get_controller (self->scene);

  g_signal_connect_object (controller, "changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "blocked", G_CALLBACK (show_toast_if_blocked), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self, TC_CHANGE_STATE);
}

static void
tc_power_up_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcPowerUpBar *self = TC_POWER_UP_BAR (object);

  switch ((Property) id)
    {
    case PROP_SCENE:
      self->scene = g_value_dup_object (value);
      g_signal_connect_object (self->scene, "notify::controller",
                               G_CALLBACK (controller_changed_cb), self, G_CONNECT_SWAPPED);
      controller_changed_cb (self);
      break;
    case PROP_SCENE_VIEW:
      self->scene_view = g_value_get_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_power_up_bar_finalize (GObject *object)
{
  g_clear_object (&TC_POWER_UP_BAR (object)->scene);
  G_OBJECT_CLASS (tc_power_up_bar_parent_class)->finalize (object);
}

static void
tc_power_up_bar_class_init (TcPowerUpBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tc_power_up_bar_set_property;
  object_class->finalize = tc_power_up_bar_finalize;
  g_object_class_install_property (
      object_class, PROP_SCENE,
      g_param_spec_object ("scene", NULL, NULL, TC_TYPE_GAME_SCENE, flags));
  g_object_class_install_property (
      object_class, PROP_SCENE_VIEW,
      g_param_spec_object ("scene-view", NULL, NULL, GTK_TYPE_WIDGET, flags));
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
tc_power_up_bar_init (TcPowerUpBar *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Power-Ups"), -1);
}
