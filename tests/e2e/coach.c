#include "e2e/app-fixture.h"

#define SIZE ((TcSize){ 4, 4 })

static void
test_hint (TcAppFixture *fixture, gconstpointer data)
{
  const TcPosition start = { tc_test_parse_board ("2,4,2,4/4,2,4,2/2,4,2,4/0,0,0,0") };

  tc_app_fixture_resume_game (fixture, tc_game_new_from_position (&start, 1));
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Hint");
  tc_app_fixture_wait_for_announcement (fixture, "*Down is the only move.");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Best, Assisted");
  tc_app_fixture_wait_for_game (fixture);
}

static gboolean
has_scored_above (TcAppFixture *fixture, guint64 score)
{
  g_autoptr (TcGame) saved = tc_app_fixture_read_save (fixture, SIZE);

  return tc_game_get_score (saved) > score;
}

static void
test_autoplay (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) own = tc_test_create_random_game (SIZE, 1, 20);
  g_autofree char *bests = NULL;
  g_autofree char *own_best =
      g_strdup_printf ("{'4x4': %" G_GUINT64_FORMAT "}", tc_game_get_score (own));

  tc_app_fixture_resume_game (fixture, tc_game_copy (own));
  tc_app_fixture_press_keys (fixture, "Control_L+p");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Pause");
  tc_wait_until (has_scored_above (fixture, tc_game_get_score (own)));

  tc_app_fixture_press_keys (fixture, "x");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_PUSH_BUTTON, "Play");
  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_cmpint (tc_game_info_get_ranking (tc_game_get_info (fixture->game)), ==,
                   TC_RANKING_NONE);

  tc_app_fixture_start (fixture, "");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Back to My Game");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  tc_app_fixture_wait_for_game (fixture);
  g_assert_true (tc_game_moves_equal (fixture->game, own));
  g_assert_cmpint (tc_game_info_get_ranking (tc_game_get_info (fixture->game)), ==,
                   TC_RANKING_UNASSISTED);

  tc_program_end (&fixture->program, SIGTERM);
  bests = tc_app_fixture_read_setting (fixture, "2048", "best-scores");
  g_assert_cmpstr (bests, ==, own_best);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/coach/hint", test_hint, NULL);
  tc_app_fixture_add_test ("/coach/autoplay", test_autoplay, NULL);
  return g_test_run ();
}
