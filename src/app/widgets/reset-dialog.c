#include "app/widgets/reset-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void
tc_widget_confirm_reset (GtkWidget *page, const char *body, GCallback reset_cb)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (page)), _ ("Reset Records?"), body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "reset", _ ("_Reset"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "reset", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::reset", reset_cb, page, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
