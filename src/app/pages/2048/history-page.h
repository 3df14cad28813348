/* The finished and abandoned games, and the trash. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-controller.h"

#define TC_TYPE_HISTORY_PAGE (tc_history_page_get_type ())
G_DECLARE_FINAL_TYPE (TcHistoryPage, tc_history_page, TC, HISTORY_PAGE, TcSubpage)

GtkWidget *tc_history_page_new (TcGameController *controller);
