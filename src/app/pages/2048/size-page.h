/* Chooses a board of any size. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-controller.h"

#define TC_TYPE_SIZE_PAGE (tc_size_page_get_type ())
G_DECLARE_FINAL_TYPE (TcSizePage, tc_size_page, TC, SIZE_PAGE, TcSubpage)

GtkWidget *tc_size_page_new (TcGameController *controller);
