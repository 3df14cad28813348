/* Asks the drills that are due, a few at a sitting, and records each attempt in the store. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-store.h"

#define TC_TYPE_DRILL_PAGE (tc_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (TcDrillPage, tc_drill_page, TC, DRILL_PAGE, TcSubpage)

GtkWidget *tc_drill_page_new (TcGameStore *store);
