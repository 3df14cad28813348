/* Lists the best runs of each mode of Wild Tile, and the paused ones below them. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/store/run-history.h"

#define TC_TYPE_BEST_RUNS_PAGE (tc_best_runs_page_get_type ())
G_DECLARE_FINAL_TYPE (TcBestRunsPage, tc_best_runs_page, TC, BEST_RUNS_PAGE, TcSubpage)

GtkWidget *tc_best_runs_page_new (TcRunHistory *history, TcRunMode mode);
