/* The daily board's calendar and streak, and the way into any day's game. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-controller.h"

#define TC_TYPE_DAILY_PAGE (tc_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (TcDailyPage, tc_daily_page, TC, DAILY_PAGE, TcSubpage)

GtkWidget *tc_daily_page_new (TcGameController *controller);
