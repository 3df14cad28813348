#include "scenes/2048/replay-scene.h"
#include "scenes/scene-driver.h"
#include "support/support.h"

#define N_MOVES 600

static TcGame *
make_game (void)
{
  return tc_test_create_random_game ((TcSize){ 7, 6 }, 1, N_MOVES);
}

static TcScene *
open_at (guint cursor)
{
  TcReplayScene *scene = tc_replay_scene_new (make_game ());

  tc_replay_scene_seek (scene, cursor);
  return TC_SCENE (scene);
}

static void
assert_at (TcScene *scene, guint cursor)
{
  g_autoptr (TcGame) game = make_game ();

  tc_game_seek (game, cursor);
  tc_assert_same_game (tc_replay_scene_get_game (TC_REPLAY_SCENE (scene)), game);
  g_assert_cmpfloat (tc_scene_driver_get_number (scene, "cursor"), ==, cursor);
}

static void
test_keys (void)
{
  g_autoptr (TcScene) scene = open_at (100);

  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  assert_at (scene, 101);
  tc_assert_contains (tc_scene_get_description (scene), "Move 101 of 600");
  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  assert_at (scene, 91);

  tc_scene_driver_press_key (scene, TC_KEY_HOME);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
  assert_at (scene, 0);
  tc_scene_driver_press_key (scene, TC_KEY_END);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
  assert_at (scene, N_MOVES);
}

static void
test_frame_rate (void)
{
  static const int rates[] = { 30, 60, 144, 240 };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      g_autoptr (TcScene) scene = open_at (0);

      g_object_set (scene, "speed", 100.25, "playing", TRUE, NULL);
      for (int frame = 0; frame < 2 * rates[i]; frame++)
        g_assert_true (tc_scene_advance (scene, G_USEC_PER_SEC / rates[i]));
      assert_at (scene, 200);
    }
}

static void
test_plays_to_the_end_and_again (void)
{
  g_autoptr (TcScene) scene = open_at (N_MOVES - 2);

  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_false (tc_scene_driver_advance (scene, 2000));
  g_assert_false (tc_scene_driver_get_number (scene, "playing"));
  assert_at (scene, N_MOVES);

  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_true (tc_scene_driver_get_number (scene, "playing"));
  assert_at (scene, 0);

  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  g_assert_false (tc_scene_driver_advance (scene, 2000));
  assert_at (scene, 1);
}

static void
test_every_way_shows_the_same (void)
{
  static const guint origins[] = { 299, 301, 0 };
  g_autoptr (TcScene) direct = open_at (300);
  g_autoptr (GBytes) expected = tc_scene_driver_render (direct);

  for (gsize i = 0; i < G_N_ELEMENTS (origins); i++)
    {
      g_autoptr (TcScene) scene = open_at (origins[i]);

      g_assert_false (tc_scene_driver_matches_picture (scene, expected));
      g_object_set (scene, "cursor", 300.2, NULL);
      g_assert_false (tc_scene_driver_advance (scene, 300));
      g_assert_true (tc_scene_driver_matches_picture (scene, expected));
    }
}

static void
test_ends_at_the_cursor (void)
{
  static const guint cursors[] = { 0, 40 };

  for (gsize i = 0; i < G_N_ELEMENTS (cursors); i++)
    {
      TcGame *game = make_game ();
      g_autoptr (TcScene) scene = NULL;

      tc_game_seek (game, cursors[i]);
      scene = TC_SCENE (tc_replay_scene_new (game));
      g_object_set (scene, "speed", 1000.0, "playing", TRUE, NULL);
      g_assert_false (tc_scene_driver_advance (scene, 1000));
      g_assert_cmpfloat (tc_scene_driver_get_number (scene, "cursor"), ==, cursors[i]);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/replay-scene/keys", test_keys);
  g_test_add_func ("/replay-scene/frame-rate", test_frame_rate);
  g_test_add_func ("/replay-scene/plays-to-the-end-and-again", test_plays_to_the_end_and_again);
  g_test_add_func ("/replay-scene/every-way-shows-the-same", test_every_way_shows_the_same);
  g_test_add_func ("/replay-scene/ends-at-the-cursor", test_ends_at_the_cursor);
  return g_test_run ();
}
