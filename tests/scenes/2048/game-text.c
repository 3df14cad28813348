#include "scenes/2048/game-text.h"
#include "model/2048/daily.h"
#include "support/support.h"

static void
test_standing (void)
{
  static const struct
  {
    TcStanding standing;
    const char *expected;
  } cases[] = {
    { { TC_RANKING_NONE }, "Not ranked" },
    { { TC_RANKING_UNASSISTED }, NULL },
    { { TC_RANKING_UNASSISTED, .is_best = TRUE }, "New best" },
    { { TC_RANKING_ASSISTED, 1, 27, TRUE }, "New best, assisted" },
    { { TC_RANKING_UNASSISTED, 3, 27 }, "No. 3 of 27" },
    { { TC_RANKING_ASSISTED, 3, 27 }, "No. 3 of 27, assisted" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tc_standing_describe (&cases[i].standing);

      g_assert_cmpstr (text, ==, cases[i].expected);
    }
}

static void
test_daily_result (void)
{
  static const struct
  {
    TcDailyResult result;
    const char *expected;
  } cases[] = {
    { { 1, 4, 2, 1 }, "Score 4 · Top tile 4 · 1 move · In progress" },
    { { 1, 900, 7, 95, .over = TRUE }, "Score 900 · Top tile 128 · 95 moves" },
    { { 1, 8, 3, 2, .over = TRUE, .assisted = TRUE }, "Score 8 · Top tile 8 · 2 moves · Assisted" },
    { { 1, 8, 3, 2, .over = TRUE, .late = TRUE }, "Score 8 · Top tile 8 · 2 moves · Played late" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tc_daily_result_describe (&cases[i].result);

      g_assert_cmpstr (text, ==, cases[i].expected);
    }
}

static void
test_daily_game_has_its_date_and_code (void)
{
  g_autoptr (GDate) date = g_date_new_dmy (2, G_DATE_JUNE, 2030);
  g_autoptr (TcGame) game = tc_daily_new (g_date_get_julian (date));
  g_autofree char *code = tc_game_format_code (game);
  g_autofree char *text = tc_game_format_result (game);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  g_assert_cmpstr (lines[0], ==, "Tilecade · Daily Board · 2030-06-02");
  g_assert_cmpstr (lines[2], ==, code);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/game-text/standing", test_standing);
  g_test_add_func ("/game-text/daily-result", test_daily_result);
  g_test_add_func ("/game-text/daily-game-has-its-date-and-code",
                   test_daily_game_has_its_date_and_code);
  return g_test_run ();
}
