#include "app/pages/2048/coach/coach-navigation.h"

#include "app/pages/2048/coach/review-page.h"
#include "app/pages/2048/replay-page.h"
#include "app/widgets/navigation-stack.h"

static void
move_activated_cb (GtkWidget *review_page, const TcGame *game, const TcReview *review, guint cursor,
                   TcGameController *controller)
{
  GtkWidget *page = tc_replay_page_new (controller, tc_game_copy (game));

  tc_widget_push_subpage (review_page, page);
  tc_replay_page_show_marks (TC_REPLAY_PAGE (page), review, cursor);
}

void
tc_widget_push_review (GtkWidget *widget, TcGameController *controller, TcGame *game)
{
  GtkWidget *page = tc_review_page_new (controller, game);

  g_signal_connect_object (page, "move-activated", G_CALLBACK (move_activated_cb), controller, 0);
  tc_widget_push_subpage (widget, page);
}

static void
review_requested_cb (GtkWidget *replay_page, const TcGame *game, TcGameController *controller)
{
  tc_widget_push_review (replay_page, controller, tc_game_copy (game));
}

void
tc_widget_push_replay (GtkWidget *widget, TcGameController *controller, TcGame *game)
{
  GtkWidget *page = tc_replay_page_new (controller, game);

  g_signal_connect_object (page, "review-requested", G_CALLBACK (review_requested_cb), controller,
                           0);
  tc_widget_push_subpage (widget, page);
}
