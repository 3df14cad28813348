#pragma once

#include "app/widgets/subpage.h"
#include "core/game-store.h"

#define TC_TYPE_RECORDS_PAGE (tc_records_page_get_type ())
G_DECLARE_FINAL_TYPE (TcRecordsPage, tc_records_page, TC, RECORDS_PAGE, TcSubpage)

/* Opens with the records of games like those of `slot`. */
GtkWidget *tc_records_page_new (TcGameStore *store, TcSlot slot);
