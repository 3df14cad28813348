#include "app/save-status.h"

#include <glib/gi18n.h>

#include "app/widgets/game-saver.h"

#define CLOSING_KEY "tc-closing"
#define GAMES_KEY "tc-games"

static void
save_error_cb (TcNotificationArea *area, GParamSpec *pspec, TcGameStore *store)
{
  const char *reason = tc_game_store_get_save_error (store);

  if (reason != NULL)
    tc_notification_area_show (area, TC_NOTICE_BANNER,
                               _ ("Games cannot be saved, but you can play on"), reason);
  else if (tc_notification_area_dismiss (area, TC_NOTICE_BANNER))
    tc_widget_show_toast (GTK_WIDGET (area), _ ("Everything is saved again"));
}

static void
failed_cb (TcNotificationArea *area, const char *what_failed, const GError *cause)
{
  tc_notification_area_show (area, TC_NOTICE_WARNING, what_failed, cause->message);
}

static void
set_closing (GtkWindow *window, gboolean closing)
{
  g_object_set_data (G_OBJECT (window), CLOSING_KEY, GINT_TO_POINTER (closing));
}

static void
saved_elsewhere_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = tc_games_save_as_finish (result, &error);

  set_closing (GTK_WINDOW (window), FALSE);
  if (name != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tc_widget_show_error (GTK_WIDGET (window), _ ("Could not save the game"), error);
}

static void
response_cb (GtkWindow *window, const char *response, GObject *dialog)
{
  /* The dialog outlives this handler, and would keep a dangling pointer to a destroyed `window`. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);

  if (g_str_equal (response, "save"))
    tc_games_save_as_async (window, g_object_get_data (dialog, GAMES_KEY), saved_elsewhere_cb,
                            NULL);
  else if (g_str_equal (response, "discard"))
    gtk_window_destroy (window);
  else
    set_closing (window, FALSE);
}

static void
ask_before_closing (GtkWindow *window, GPtrArray *games, const char *reason)
{
  g_autofree char *body =
      g_strjoin ("\n\n",
                 ngettext ("The latest moves of a game could not be saved.",
                           "The latest moves of several games could not be saved.", games->len),
                 reason, NULL);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, _ ("Close Without Saving?"), body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "discard",
                                    _ ("_Discard Moves"), "save", _ ("_Save Elsewhere…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "save");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), GAMES_KEY, g_ptr_array_ref (games),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (response_cb), window, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
flushed_cb (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GPtrArray) games = tc_game_store_flush_finish (TC_GAME_STORE (store), result);

  if (games->len > 0 && gtk_widget_get_visible (GTK_WIDGET (window)))
    ask_before_closing (window, games, tc_game_store_get_save_error (TC_GAME_STORE (store)));
  else
    gtk_window_destroy (window);
}

static gboolean
close_request_cb (GtkWindow *window, TcGameStore *store)
{
  if (g_object_get_data (G_OBJECT (window), CLOSING_KEY) == NULL)
    tc_game_store_flush_async (store, flushed_cb, g_object_ref (window));
  set_closing (window, TRUE);
  return GDK_EVENT_STOP;
}

void
tc_save_status_attach (GtkWindow *window, TcNotificationArea *area, TcGameStore *store)
{
  g_signal_connect_object (store, "notify::save-error", G_CALLBACK (save_error_cb), area,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "failed", G_CALLBACK (failed_cb), area, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "close-request", G_CALLBACK (close_request_cb), store, 0);
}
