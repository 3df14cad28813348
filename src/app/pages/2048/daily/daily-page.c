#include "app/pages/2048/daily/daily-page.h"

#include <glib/gi18n.h>

#include "app/pages/2048/daily/calendar.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "scenes/2048/game-text.h"

struct _TcDailyPage
{
  TcSubpage parent_instance;
  TcGameController *controller;

  TcCalendar *calendar;
  GtkLabel *streak, *date, *result;
  GtkButton *play_button;
  GtkWidget *copy_button, *leave_button;
};

G_DEFINE_FINAL_TYPE (TcDailyPage, tc_daily_page, TC_TYPE_SUBPAGE)

static gboolean
get_result (TcDailyPage *self, TcDailyResult *result)
{
  return tc_daily_results_get (
      tc_game_store_get_records (tc_game_controller_get_store (self->controller)),
      tc_calendar_get_day (self->calendar), result);
}

static void
update_cb (TcDailyPage *self)
{
  TcGameStore *store = tc_game_controller_get_store (self->controller);
  const guint32 day = tc_calendar_get_day (self->calendar);
  const gboolean is_past = day < tc_game_store_get_today (store);
  TcDailyResult result;
  const gboolean played = get_result (self, &result);
  g_autofree char *streak = tc_game_store_describe_streak (store), *date = tc_day_format_long (day);
  g_autofree char *facts = played ? tc_daily_result_describe (&result) : NULL;

  gtk_label_set_label (self->streak, streak != NULL ? streak : _ ("Play today to start a streak"));
  gtk_label_set_label (self->date, date);
  gtk_label_set_label (self->result, played ? facts
                                     : is_past
                                         ? _ ("Not played. A past board is marked as late.")
                                         : _ ("The same tiles for everyone. One attempt counts."));
  gtk_button_set_label (self->play_button, !played       ? C_ ("start a game", "Play")
                                           : result.over ? _ ("Show Game")
                                                         : _ ("Continue"));
  gtk_widget_set_visible (self->copy_button, played);
}

static void
play_cb (TcDailyPage *self)
{
  tc_game_controller_open_daily (self->controller, tc_calendar_get_day (self->calendar));
  tc_widget_close_subpages (GTK_WIDGET (self));
}

static void
leave_cb (TcDailyPage *self)
{
  tc_game_controller_leave_daily (self->controller);
  tc_widget_close_subpages (GTK_WIDGET (self));
}

static void
copy_cb (TcDailyPage *self)
{
  g_autofree char *text = NULL;
  TcDailyResult result;

  if (!get_result (self, &result))
    return;

  text = tc_daily_result_format (&result, tc_calendar_get_day (self->calendar));
  tc_widget_copy_text (GTK_WIDGET (self), text, _ ("Result copied"));
}

static void
tc_daily_page_finalize (GObject *object)
{
  g_object_unref (TC_DAILY_PAGE (object)->controller);
  G_OBJECT_CLASS (tc_daily_page_parent_class)->finalize (object);
}

static void
tc_daily_page_class_init (TcDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_daily_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, calendar);
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, streak);
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, date);
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, result);
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, TcDailyPage, leave_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
}

static void
tc_daily_page_init (TcDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tc_daily_page_new (TcGameController *controller)
{
  TcDailyPage *self = g_object_new (TC_TYPE_DAILY_PAGE, NULL);
  TcGameStore *store = tc_game_controller_get_store (controller);

  self->controller = g_object_ref (controller);
  tc_calendar_set_store (self->calendar, store);
  gtk_widget_set_visible (self->leave_button,
                          tc_game_controller_get_slot (controller).kind == TC_SLOT_DAILY);
  g_signal_connect_object (tc_game_store_get_records (store), "changed::" TC_DAILY_RESULTS_GROUP,
                           G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  update_cb (self);
  return GTK_WIDGET (self);
}
