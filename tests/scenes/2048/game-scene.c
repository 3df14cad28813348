#include "scenes/2048/game-scene.h"
#include "scenes/scene-driver.h"
#include "support/support.h"

#define ABOUT_TO_WIN "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
#define ABOUT_TO_LOSE "4,4,16/32,64,128/8,16,32"

typedef struct
{
  TcScene *scene;
  TcGameScene *game_scene;
  GString *spoken;
} Fixture;

static void
announce_cb (Fixture *fixture, const char *words)
{
  g_string_append_printf (fixture->spoken, "%s\n", words);
}

static TcGameController *
get_controller (Fixture *fixture)
{
  return tc_game_scene_get_controller (fixture->game_scene);
}

static const TcGame *
get_game (Fixture *fixture)
{
  return tc_game_controller_get_game (get_controller (fixture));
}

static void
show_game (TcGameScene *scene, TcGame *game)
{
  g_autoptr (TcGameController) controller = tc_game_controller_new_for_game (game);

  tc_game_scene_set_controller (scene, controller);
}

static void
set_up (Fixture *fixture, gconstpointer board)
{
  fixture->scene = tc_scene_driver_new_scene ("2048");
  fixture->game_scene = TC_GAME_SCENE (fixture->scene);
  fixture->spoken = g_string_new (NULL);
  show_game (fixture->game_scene,
             board != NULL ? tc_test_create_game (board) : tc_game_new ((TcSize){ 6, 5 }, 1));
  g_signal_connect_swapped (fixture->scene, "announce", G_CALLBACK (announce_cb), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer board)
{
  g_assert_finalize_object (fixture->scene);
  g_string_free (fixture->spoken, TRUE);
}

static void
activate (Fixture *fixture, const char *action)
{
  g_assert_true (g_action_group_get_action_enabled (tc_scene_get_actions (fixture->scene), action));
  g_action_group_activate_action (tc_scene_get_actions (fixture->scene), action, NULL);
}

/* How often the words were spoken since the last call. */
static guint
count_spoken (Fixture *fixture, const char *words)
{
  const guint count = g_string_replace (fixture->spoken, words, "", 0);

  g_string_truncate (fixture->spoken, 0);
  return count;
}

static void
test_every_key_counts (Fixture *fixture, gconstpointer board)
{
  static const int rates[] = { 30, 60, 240 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (TcGame) expected = tc_game_copy (get_game (fixture));

      for (int key = 0; key < 100; key++)
        {
          tc_game_play (expected, key % TC_N_DIRECTIONS, NULL);
          tc_scene_driver_press_direction (fixture->scene, key % TC_N_DIRECTIONS);
          for (int frame = 0; frame < rates[i] / 30; frame++)
            tc_scene_advance (fixture->scene, G_USEC_PER_SEC / rates[i]);
        }
      g_assert_true (tc_game_moves_equal (get_game (fixture), expected));
    }
}

static void
test_mouse_only (Fixture *fixture, gconstpointer board)
{
  g_autoptr (TcGame) expected = tc_game_copy (get_game (fixture));

  for (guint turn = 0; !tc_game_is_over (expected); turn++)
    {
      const TcDirection direction = turn % TC_N_DIRECTIONS;

      tc_game_play (expected, direction, NULL);
      tc_scene_handle_event (fixture->scene, &(TcEvent){ TC_EVENT_CLICK, .x = 400, .y = 300 });
      if (turn % 3 == 0)
        g_action_group_activate_action (tc_scene_get_actions (fixture->scene), "move",
                                        g_variant_new_string (tc_direction_to_string (direction)));
      else
        tc_scene_handle_event (fixture->scene,
                               &(TcEvent){ TC_EVENT_SWIPE, .direction = direction });
    }
  g_assert_true (tc_game_moves_equal (get_game (fixture), expected));
  g_assert_true (tc_scene_driver_get_number (fixture->scene, "over"));
}

static void
test_blocked_move (Fixture *fixture, gconstpointer board)
{
  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_UP);
  tc_assert_board (tc_game_get_board (get_game (fixture)), board);
  g_assert_cmpuint (count_spoken (fixture, "Up: blocked"), ==, 1);

  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_DOWN);
  g_assert_cmpuint (tc_game_get_cursor (get_game (fixture)), ==, 1);
}

static void
test_keys_do_not_wipe_a_win (Fixture *fixture, gconstpointer board)
{
  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  for (int key = 0; key < 12; key++)
    {
      tc_scene_driver_press_direction (fixture->scene, key % TC_N_DIRECTIONS);
      tc_scene_handle_event (fixture->scene, &(TcEvent){ TC_EVENT_KEY_PRESS, TC_KEY_ACTIVATE });
      tc_scene_driver_advance (fixture->scene, 33);
    }
  g_assert_cmpuint (tc_game_get_cursor (get_game (fixture)), ==, 1);
  g_assert_true (tc_scene_driver_get_number (fixture->scene, "can-keep-going"));

  g_assert_false (tc_scene_driver_advance (fixture->scene, 1000));
  tc_scene_driver_press_key (fixture->scene, TC_KEY_ACTIVATE);
  g_assert_false (tc_scene_driver_get_number (fixture->scene, "can-keep-going"));
  g_assert_cmpuint (tc_game_get_board (get_game (fixture))->cells[0], ==, 11);
}

static void
test_win_is_announced_once (Fixture *fixture, gconstpointer board)
{
  g_autoptr (TcScene) restarted = tc_scene_driver_new_scene ("2048");

  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  activate (fixture, "keep-going");
  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_DOWN);
  activate (fixture, "undo");
  g_assert_cmpuint (count_spoken (fixture, "You win!"), ==, 1);

  show_game (TC_GAME_SCENE (restarted), tc_game_copy (get_game (fixture)));
  g_assert_false (tc_scene_driver_get_number (restarted, "can-keep-going"));

  tc_game_controller_start_copy (get_controller (fixture), tc_test_create_game (board));
  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  g_assert_cmpuint (count_spoken (fixture, "You win!"), ==, 1);
}

static void
test_win_with_no_move_left (Fixture *fixture, gconstpointer board)
{
  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  g_assert_cmpstr (tc_scene_get_description (fixture->scene), ==, "You win! Game over");
  g_assert_true (tc_scene_driver_get_number (fixture->scene, "over"));
  g_assert_false (tc_scene_driver_get_number (fixture->scene, "can-keep-going"));
}

static void
test_undo_a_loss (Fixture *fixture, gconstpointer board)
{
  g_autoptr (TcGame) lost = NULL;

  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  g_assert_cmpuint (count_spoken (fixture, "Game over"), ==, 1);
  lost = tc_game_copy (get_game (fixture));

  /* No key starts a new game by accident. */
  tc_scene_driver_advance (fixture->scene, 1000);
  for (TcKey key = TC_KEY_OTHER; key <= TC_KEY_PAGE_DOWN; key++)
    tc_scene_handle_event (fixture->scene, &(TcEvent){ TC_EVENT_KEY_PRESS, key });
  tc_assert_same_game (get_game (fixture), lost);

  activate (fixture, "undo");
  g_assert_false (tc_scene_driver_get_number (fixture->scene, "over"));
  tc_assert_board (tc_game_get_board (get_game (fixture)), board);
  activate (fixture, "redo");
  tc_assert_same_position (tc_game_get_position (get_game (fixture)), tc_game_get_position (lost));
}

static void
test_undo_new_game (Fixture *fixture, gconstpointer board)
{
  TcPosition before;

  for (int key = 0; key < 10; key++)
    tc_scene_driver_press_direction (fixture->scene, key % TC_N_DIRECTIONS);
  before = *tc_game_get_position (get_game (fixture));

  activate (fixture, "new-game");
  g_assert_cmpuint (tc_board_count_empty (tc_game_get_board (get_game (fixture))), ==, 6 * 5 - 2);
  activate (fixture, "undo");
  tc_assert_same_position (tc_game_get_position (get_game (fixture)), &before);
  g_assert_cmpuint (tc_game_get_info (get_game (fixture))->assist_flags, ==, 0);
}

static void
test_reading_aloud (Fixture *fixture, gconstpointer board)
{
  static const TcDirection walk[] = { TC_DIRECTION_UP, TC_DIRECTION_RIGHT, TC_DIRECTION_DOWN };

  tc_scene_driver_type_character (fixture->scene, 'b');
  for (gsize i = 0; i < G_N_ELEMENTS (walk); i++)
    tc_scene_handle_event (fixture->scene, &(TcEvent){ TC_EVENT_KEY_PRESS, TC_KEY_DIRECTION,
                                                       .shift = TRUE, .direction = walk[i] });
  g_assert_cmpstr (fixture->spoken->str, ==,
                   "Row 1: 2, 4, 4. Row 2: 8, empty, empty.\nScore 0.\n"
                   "2, row 1, column 1\n4, row 1, column 2\nempty, row 2, column 2\n");
  tc_assert_board (tc_game_get_board (get_game (fixture)), board);

  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  g_assert_cmpuint (count_spoken (fixture, "Left. Merged 8. New "), ==, 1);
}

static void
test_escape_toggles_the_card (Fixture *fixture, gconstpointer board)
{
  const TcEvent repeat = { TC_EVENT_KEY_PRESS, TC_KEY_ESCAPE, .is_repeat = TRUE };
  g_autoptr (GBytes) with_card = NULL;

  tc_scene_driver_press_direction (fixture->scene, TC_DIRECTION_LEFT);
  g_assert_true (tc_game_is_over (get_game (fixture)));
  tc_scene_driver_advance (fixture->scene, 3000);
  with_card = tc_scene_driver_render (fixture->scene);

  tc_scene_driver_press_key (fixture->scene, TC_KEY_ESCAPE);
  g_assert_false (tc_scene_driver_matches_picture (fixture->scene, with_card));
  tc_scene_handle_event (fixture->scene, &repeat);
  g_assert_false (tc_scene_driver_matches_picture (fixture->scene, with_card));
  tc_scene_driver_press_key (fixture->scene, TC_KEY_ESCAPE);
  g_assert_true (tc_scene_driver_matches_picture (fixture->scene, with_card));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *fixture, gconstpointer board);
    const char *board;
  } tests[] = {
    { "/game-scene/every-key-counts", test_every_key_counts },
    { "/game-scene/mouse-only", test_mouse_only, "2,0,0/0,0,0/0,0,2" },
    { "/game-scene/blocked-move", test_blocked_move, ABOUT_TO_WIN },
    { "/game-scene/keys-do-not-wipe-a-win", test_keys_do_not_wipe_a_win, ABOUT_TO_WIN },
    { "/game-scene/win-is-announced-once", test_win_is_announced_once, ABOUT_TO_WIN },
    { "/game-scene/win-with-no-move-left", test_win_with_no_move_left,
      "1024,1024,8,16/8,16,32,64/16,32,64,128/32,64,128,256" },
    { "/game-scene/undo-a-loss", test_undo_a_loss, ABOUT_TO_LOSE },
    { "/game-scene/escape-toggles-the-card", test_escape_toggles_the_card, ABOUT_TO_LOSE },
    { "/game-scene/undo-new-game", test_undo_new_game },
    { "/game-scene/reading-aloud", test_reading_aloud, "2,4,4/8,0,0" },
  };

  tc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].board, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
