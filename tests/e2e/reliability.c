/* A machine that misbehaves. `-m thorough` makes the long run. */

#include "e2e/app-fixture.h"

#define SIZE ((TcSize){ 4, 4 })
#define MAX_LOSS (250 * G_TIME_SPAN_MILLISECOND)

/* Returns how long before the kill the first move that it lost was sent, or 0. */
static GTimeSpan
play_and_kill (TcAppFixture *fixture, TcRandom *random)
{
  const guint first = tc_game_get_cursor (fixture->game);
  const guint n_moves = 1 + tc_random_next_below (random, 16);
  g_autofree gint64 *sent = g_new (gint64, n_moves);
  g_autoptr (TcGame) saved = NULL;
  gint64 killed;

  for (guint i = 0; i < n_moves; i++)
    {
      const TcDirection direction = tc_app_fixture_choose_move (fixture);

      tc_game_play (fixture->game, direction, NULL);
      sent[i] = g_get_monotonic_time ();
      tc_desktop_press (fixture->desktop, tc_direction_get_key_name (direction));
      g_usleep (tc_random_next_below (random, 100 * G_TIME_SPAN_MILLISECOND));
    }
  killed = g_get_monotonic_time ();
  tc_program_end (&fixture->program, SIGKILL);

  saved = tc_app_fixture_read_save (fixture, tc_game_get_size (fixture->game));
  g_assert_cmpuint (tc_game_get_cursor (saved), >=, first);
  tc_game_seek (fixture->game, tc_game_get_cursor (saved));
  tc_game_truncate (fixture->game);
  g_assert_true (tc_game_moves_equal (saved, fixture->game));
  return tc_game_get_cursor (saved) < first + n_moves
             ? killed - sent[tc_game_get_cursor (saved) - first]
             : 0;
}

/* How far behind the game is depends on the machine's load, so only the long run judges that. */
static void
test_kills (TcAppFixture *fixture, gconstpointer data)
{
  const guint n_kills = g_test_thorough () ? 200 : 3;
  TcRandom random = tc_random_new (g_test_thorough () ? g_test_rand_int () : 1, 0);
  GTimeSpan worst = 0;
  guint n_behind = 0;

  tc_app_fixture_resume_game (fixture, tc_game_new ((TcSize){ 7, 7 }, 1));
  for (guint i = 0; i < n_kills; i++)
    {
      const GTimeSpan loss = play_and_kill (fixture, &random);

      worst = MAX (worst, loss);
      n_behind += loss > 0;
      tc_app_fixture_start (fixture, "");
      tc_app_fixture_wait_for_game (fixture);
    }

  g_test_message ("%u of %u kills lost a move, at worst one made %.0f ms before", n_behind, n_kills,
                  worst / 1000.0);
  if (g_test_thorough ())
    g_assert_cmpint (worst, <=, MAX_LOSS);
}

static void
test_settings_out_of_range (TcAppFixture *fixture, gconstpointer data)
{
  tc_desktop_write (fixture->desktop, TC_SETTINGS_FILE,
                    "[io/github/tilecade/Tilecade]\n"
                    "window-width=-5\nwindow-height=2000000000\nscene='no such scene'\n"
                    "[io/github/tilecade/Tilecade/2048]\n"
                    "columns=0\nrows=260\npalette=99\n"
                    "animation-speed='fast'\nshow-arrows=7\n"
                    "best-scores={'': uint64 1, '0x0': 2, '4x4': 18446744073709551615}\n"
                    "[io/github/tilecade/Tilecade/balls]\n"
                    "word=''\ndensity=4000000000\n"
                    "[io/github/tilecade/Tilecade/wild-tile]\n"
                    "top-time=4294967295\ntop-speed=4294967295\nghost='%s 1e99 -1'\n",
                    -1);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  tc_app_fixture_press_keys (fixture, "Control_L+t Escape Control_L+comma Control_L+2 space");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Wild Tile");
  tc_app_fixture_press_keys (fixture, "Control_L+3");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Balls");
  tc_app_fixture_press_keys (fixture, "Control_L+1");
  tc_app_fixture_play_moves (fixture, 5);
  tc_app_fixture_wait_for_game (fixture);
}

/* An error goes with Escape, or when a later command succeeds. */
static void
test_burst_of_messages (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  tc_app_fixture_press_keys (fixture, "Control_L+v");
  tc_app_fixture_wait_for_announcement (fixture, "Could not paste*");
  tc_app_fixture_press_keys (fixture, "Escape");
  tc_wait_until (!tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "Could not paste*"));

  tc_app_fixture_press_keys (fixture, "Control_L+v");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Could not paste*");
  tc_app_fixture_press_keys (fixture, "Control_L+c Control_L+c Control_L+c Control_L+c");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Position copied");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "Could not paste*"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/reliability/kills", test_kills, NULL);
  tc_app_fixture_add_test ("/reliability/settings-out-of-range", test_settings_out_of_range, NULL);
  tc_app_fixture_add_test ("/reliability/burst-of-messages", test_burst_of_messages, NULL);
  return g_test_run ();
}
