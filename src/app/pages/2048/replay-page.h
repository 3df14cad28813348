/* A game to step through, with or without a review's marks. Emits "review-requested"
 * (const TcGame *) when the player asks for a review. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-controller.h"
#include "model/coach/review.h"

#define TC_TYPE_REPLAY_PAGE (tc_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (TcReplayPage, tc_replay_page, TC, REPLAY_PAGE, TcSubpage)

/* @game: (transfer full) */
GtkWidget *tc_replay_page_new (TcGameController *controller, TcGame *game);

/* Adds a copy of @review, which is of the same moves, and seeks @cursor. */
void tc_replay_page_show_marks (TcReplayPage *self, const TcReview *review, guint cursor);
