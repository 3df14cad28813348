#include "e2e/app-fixture.h"

#define SIZE ((TcSize){ 3, 3 })

static void
see_replay_at (TcAppFixture *fixture, guint cursor)
{
  const TcPosition position = tc_game_compute_position (fixture->game, cursor);
  g_autofree char *status =
      g_strdup_printf ("Move %u of %u *", cursor, tc_game_get_cursor (fixture->game));

  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, status);
  tc_app_fixture_wait_for_board (fixture, &position.board);
}

static char *
row_name (const TcGame *game)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT ", *3 × 3 · %u moves*", tc_game_get_score (game),
                          tc_game_get_cursor (game));
}

static void
test_play_on_from_the_middle (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) finished = NULL;
  g_autofree char *row = NULL;
  TcExtents scrubber;

  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  tc_app_fixture_finish_game (fixture);
  finished = tc_game_copy (fixture->game);

  row = row_name (finished);
  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_click (fixture, ATSPI_ROLE_LIST_ITEM, row);

  scrubber = tc_app_fixture_get_extents (fixture, ATSPI_ROLE_SLIDER, "Move");
  tc_app_fixture_press_keys (fixture, "Home Right Right Right Left");
  see_replay_at (fixture, 2);
  tc_desktop_drag (fixture->desktop, scrubber.x + scrubber.width / 2,
                   scrubber.y + scrubber.height / 2, scrubber.width, 0);
  see_replay_at (fixture, tc_game_get_cursor (finished));
  tc_app_fixture_click (fixture, ATSPI_ROLE_SLIDER, "Move");

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Play from Here");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_cmpuint (tc_game_get_cursor (fixture->game), >, tc_game_get_cursor (finished) / 3);
  g_assert_cmpuint (tc_game_get_cursor (fixture->game), <, tc_game_get_cursor (finished) * 2 / 3);
  g_assert_cmpuint (tc_game_get_move_count (fixture->game), ==, tc_game_get_cursor (fixture->game));
  g_assert_cmpuint (tc_game_count_common_moves (fixture->game, finished), ==,
                    tc_game_get_cursor (fixture->game));

  tc_app_fixture_play_moves (fixture, 2);
  tc_app_fixture_wait_for_game (fixture);
  g_assert_true (tc_app_fixture_has_archived_game (fixture, finished));
}

static void
undo_deletion (TcAppFixture *fixture, const TcGame *game)
{
  g_autofree char *row = row_name (game);

  tc_wait_until (!tc_app_fixture_has_archived_game (fixture, game));
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Game moved to the trash");
  g_assert_false (tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LIST_ITEM, row));

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo");
  tc_wait_until (tc_app_fixture_has_archived_game (fixture, game));
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LIST_ITEM, row);
  tc_wait_until (!tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LABEL, "Game moved to the trash"));
}

static void
test_delete_and_undo (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) older = tc_test_create_random_game (SIZE, 1, 10);
  g_autoptr (TcGame) newer = tc_test_create_random_game (SIZE, 2, 15);

  tc_game_edit_info (older)->played = 1000;
  tc_game_edit_info (newer)->played = 2000;
  tc_app_fixture_write_game (fixture, TC_HISTORY_DIRECTORY "/10.2048", older);
  tc_app_fixture_write_game (fixture, TC_HISTORY_DIRECTORY "/11.2048", newer);
  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 3));

  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_get_extents (fixture, ATSPI_ROLE_PUSH_BUTTON, "Delete Game");
  tc_app_fixture_press_keys (fixture, "Delete");
  undo_deletion (fixture, newer);

  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Delete Game");
  undo_deletion (fixture, older);
}

static guint
count_archived_games (TcAppFixture *fixture)
{
  g_autoptr (GPtrArray) games = tc_app_fixture_read_history (fixture);

  return games->len;
}

static void
wait_for_archived_count (TcAppFixture *fixture, guint expected_count)
{
  tc_wait_until (count_archived_games (fixture) == expected_count);
}

/* Writes `game_count` abandoned games, and opens History with the newest one focused. */
static void
open_history_with_games (TcAppFixture *fixture, guint game_count)
{
  for (guint i = 0; i < game_count; i++)
    {
      g_autoptr (TcGame) game = tc_test_create_random_game (SIZE, 10 + i, 10 + i);
      g_autofree char *path = g_strdup_printf (TC_HISTORY_DIRECTORY "/%u.2048", 10 + i);

      tc_game_edit_info (game)->played = 1000 + i;
      tc_app_fixture_write_game (fixture, path, game);
    }
  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 3));
  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_get_extents (fixture, ATSPI_ROLE_LIST_ITEM, "*· 10 moves*");
}

static void
test_held_delete_removes_one_game (TcAppFixture *fixture, gconstpointer data)
{
  open_history_with_games (fixture, 3);
  tc_desktop_hold (fixture->desktop, "Delete");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "Game moved to the trash");
  tc_program_end (&fixture->program, SIGTERM);
  g_assert_cmpuint (count_archived_games (fixture), ==, 2);
}

static void
test_every_deletion_is_reversible (TcAppFixture *fixture, gconstpointer data)
{
  open_history_with_games (fixture, 3);
  for (guint moves = 12; moves >= 10; moves--)
    {
      g_autofree char *row = g_strdup_printf ("*· %u moves*", moves);

      tc_app_fixture_wait_for_focus (fixture, ATSPI_ROLE_LIST_ITEM, row);
      tc_app_fixture_press_keys (fixture, "Delete");
    }
  wait_for_archived_count (fixture, 0);

  /* Ctrl+Z skips a game that the toast has restored. */
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LIST_ITEM, "*· 10 moves*");
  tc_app_fixture_press_keys (fixture, "Control_L+z");
  wait_for_archived_count (fixture, 2);

  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_start (fixture, "");
  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "*Trash");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LIST_ITEM,
                                  "*12 moves, Kept for 30 more days");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Restore Game");
  wait_for_archived_count (fixture, 3);
}

static void
test_escape_after_deleting_only_game (TcAppFixture *fixture, gconstpointer data)
{
  open_history_with_games (fixture, 1);
  tc_app_fixture_press_keys (fixture, "Delete");
  tc_wait_until (!tc_app_fixture_has_widget (fixture, ATSPI_ROLE_LIST_ITEM, "*moves*"));

  tc_app_fixture_press_keys (fixture, "Escape");
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Undo");
  wait_for_archived_count (fixture, 1);
}

static void
test_continue_resumes_unassisted_game (TcAppFixture *fixture, gconstpointer data)
{
  g_autoptr (TcGame) abandoned = NULL, replacement = NULL, saved = NULL;

  tc_app_fixture_resume_game (fixture, tc_test_create_random_game (SIZE, 1, 5));
  abandoned = tc_game_copy (fixture->game);
  tc_app_fixture_press_keys (fixture, "Control_L+n");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  tc_app_fixture_play_moves (fixture, 2);
  replacement = tc_game_copy (fixture->game);

  tc_app_fixture_press_keys (fixture, "Control_L+h");
  tc_app_fixture_click (fixture, ATSPI_ROLE_PUSH_BUTTON, "Continue");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_true (tc_game_moves_equal (fixture->game, abandoned));
  tc_app_fixture_play_moves (fixture, 2);
  tc_app_fixture_wait_for_game (fixture);
  saved = tc_app_fixture_read_save (fixture, SIZE);
  g_assert_cmpuint (tc_game_get_info (saved)->id, ==, tc_game_get_info (abandoned)->id);
  g_assert_cmpuint (tc_game_get_info (saved)->assist_flags, ==, 0);
  g_assert_true (tc_app_fixture_has_archived_game (fixture, replacement));
  g_assert_cmpuint (count_archived_games (fixture), ==, 1);
}

static void
test_held_undo_stops_at_first_move (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *original_text = NULL, *final_text = NULL;

  tc_app_fixture_resume_game (fixture, tc_game_new (SIZE, 1));
  tc_app_fixture_finish_game (fixture);
  tc_app_fixture_press_keys (fixture, "Control_L+n");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  original_text = tc_desktop_read (fixture->desktop, TC_HISTORY_DIRECTORY "/1.2048");
  g_assert_nonnull (original_text);
  tc_app_fixture_play_moves (fixture, 3);

  tc_desktop_hold (fixture->desktop, "Control_L+z");
  tc_program_sync (&fixture->program);
  tc_game_seek (fixture->game, 0);
  tc_app_fixture_wait_for_game (fixture);

  /* A separate key press returns to the finished game, which no undo modifies. */
  tc_app_fixture_press_keys (fixture, "Control_L+z");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  g_assert_true (tc_game_is_over (fixture->game));
  tc_desktop_hold (fixture->desktop, "Control_L+z");
  tc_app_fixture_press_keys (fixture, "Control_L+n");
  tc_app_fixture_wait_for_new_game (fixture, SIZE);
  final_text = tc_desktop_read (fixture->desktop, TC_HISTORY_DIRECTORY "/1.2048");
  g_assert_cmpstr (final_text, ==, original_text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/history/play-on-from-the-middle", test_play_on_from_the_middle, NULL);
  tc_app_fixture_add_test ("/history/delete-and-undo", test_delete_and_undo, NULL);
  tc_app_fixture_add_test ("/history/held-delete-removes-one-game",
                           test_held_delete_removes_one_game, NULL);
  tc_app_fixture_add_test ("/history/every-deletion-is-reversible",
                           test_every_deletion_is_reversible, NULL);
  tc_app_fixture_add_test ("/history/escape-after-deleting-only-game",
                           test_escape_after_deleting_only_game, NULL);
  tc_app_fixture_add_test ("/history/continue-resumes-unassisted-game",
                           test_continue_resumes_unassisted_game, NULL);
  tc_app_fixture_add_test ("/history/held-undo-stops-at-first-move",
                           test_held_undo_stops_at_first_move, NULL);
  return g_test_run ();
}
