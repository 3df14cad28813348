/* Shows plain-text messages below its child, so that they cover nothing. A window has one. */

#pragma once

#include <adwaita.h>

typedef enum
{
  TC_NOTICE_BANNER,  /* a lasting state, which its owner withdraws */
  TC_NOTICE_WARNING, /* stays until it is closed */
  TC_NOTICE_ERROR,   /* a command failed; also goes when a later one succeeds */
  TC_NOTICE_TOAST,   /* goes by itself */
} TcNoticeKind;

#define TC_TYPE_NOTIFICATION_AREA (tc_notification_area_get_type ())
G_DECLARE_FINAL_TYPE (TcNotificationArea, tc_notification_area, TC, NOTIFICATION_AREA, AdwBin)

/* Replaces the notice of that kind. `detail` may be NULL. */
void tc_notification_area_show (TcNotificationArea *self, TcNoticeKind kind, const char *title,
                                const char *detail);

/* Returns whether there was one. */
gboolean tc_notification_area_dismiss (TcNotificationArea *self, TcNoticeKind kind);

/* The functions below use the area of the window that holds `widget`, if there is one. */

void tc_widget_show_toast (GtkWidget *widget, const char *message);

/* Puts @text on the clipboard, and shows @message as a toast. */
void tc_widget_copy_text (GtkWidget *widget, const char *text, const char *message);

/* With an Undo button for the action. `target` may be NULL or floating. */
void tc_widget_show_undo_toast (GtkWidget *widget, const char *message, const char *action,
                                GVariant *target);

void tc_widget_show_error (GtkWidget *widget, const char *what_failed, const GError *cause);

/* Lets notices cover `footer`, a widget at the bottom of the window, before they take more room. */
void tc_widget_mark_as_footer (GtkWidget *footer);
