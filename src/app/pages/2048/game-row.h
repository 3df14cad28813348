/* A stored game in a list: its last board, its score, and two lines of facts. */

#pragma once

#include <gtk/gtk.h>

#include "model/2048/summary.h"

#define TC_TYPE_GAME_ROW (tc_game_row_get_type ())
G_DECLARE_FINAL_TYPE (TcGameRow, tc_game_row, TC, GAME_ROW, GtkBox)

GtkWidget *tc_game_row_new (void);
void tc_game_row_set_summary (TcGameRow *self, const TcSummary *summary);
const TcSummary *tc_game_row_get_summary (TcGameRow *self);
