#include "app/pages/2048/assist-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/settings.h"

#define SETTING "assistance-explained"
#define CONTROLLER_KEY "tc-controller"
#define ACTION_KEY "tc-action"

static void
accepted_cb (GAction *action)
{
  g_settings_set_boolean (tc_settings_get ("2048"), SETTING, TRUE);
  g_action_activate (action, NULL);
}

static void
ask (GtkWidget *widget, GAction *action)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Get Help from the Coach?"),
      _ ("This game will then count as Assisted, and be ranked apart from the games that you play alone. You will not be asked again.")));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", _ ("_Get Help"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (accepted_cb), action,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
activate_cb (GObject *guard, GVariant *parameter, GtkWidget *widget)
{
  const TcGame *game = tc_game_controller_get_game (g_object_get_data (guard, CONTROLLER_KEY));
  GAction *action = g_object_get_data (guard, ACTION_KEY);

  if (tc_game_get_info (game)->assist_flags != 0 || tc_game_is_over (game)
      || g_settings_get_boolean (tc_settings_get ("2048"), SETTING))
    g_action_activate (action, NULL);
  else
    ask (widget, action);
}

void
tc_assist_dialog_guard_actions (GActionMap *actions, GtkWidget *widget,
                                TcGameController *controller)
{
  static const char *const names[] = { "autoplay", "hint" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GSimpleAction) guard = g_simple_action_new (names[i], NULL);

      g_object_set_data (G_OBJECT (guard), CONTROLLER_KEY, controller);
      g_object_set_data_full (G_OBJECT (guard), ACTION_KEY,
                              g_object_ref (g_action_map_lookup_action (actions, names[i])),
                              g_object_unref);
      g_signal_connect_object (guard, "activate", G_CALLBACK (activate_cb), widget, 0);
      g_action_map_add_action (actions, G_ACTION (guard));
    }
}
