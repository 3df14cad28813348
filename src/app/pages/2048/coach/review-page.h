/* The summary of a review: accuracy, habits, the turning point and the key moments. Emits
 * "move-activated" (const TcGame *, const TcReview *, guint cursor) for the full marks. */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-controller.h"

#define TC_TYPE_REVIEW_PAGE (tc_review_page_get_type ())
G_DECLARE_FINAL_TYPE (TcReviewPage, tc_review_page, TC, REVIEW_PAGE, TcSubpage)

/* Reviews the moves before the cursor. @game: (transfer full) */
GtkWidget *tc_review_page_new (TcGameController *controller, TcGame *game);
