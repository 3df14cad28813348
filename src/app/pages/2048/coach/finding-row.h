/* A list row for one finding of a review: a board from the game, a title and a sentence. */

#pragma once

#include <gtk/gtk.h>

#include "model/coach/review.h"

#define TC_TYPE_FINDING_ROW (tc_finding_row_get_type ())
G_DECLARE_FINAL_TYPE (TcFindingRow, tc_finding_row, TC, FINDING_ROW, GtkListBoxRow)

/* The board carries the moment's advice, if it has any. */
TcFindingRow *tc_finding_row_new (const TcMoment *moment, const char *title, const char *sentence);

/* Adds a Try Again button, which activates @action_name with the index of the move. */
void tc_finding_row_offer_retry (TcFindingRow *self, const char *action_name);

guint tc_finding_row_get_move_index (TcFindingRow *self);
