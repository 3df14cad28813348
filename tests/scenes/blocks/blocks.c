#include "scenes/blocks/blocks-painter.h"
#include "scenes/scene-driver.h"
#include "support/support.h"

#define BLUE 0xff1c71d8

/* At an x of the model's field, on the line that the squares follow. */
static guint32
look_at_lane (TcScene *scene, double x)
{
  const TcRect field = tc_blocks_layout (tc_scene_get_viewport (scene)).field;
  const double scale = field.width / TC_BLOCKS_WIDTH;

  return tc_scene_driver_get_pixel (scene, field.x + x * scale,
                                    field.y + (TC_BLOCK_Y + 15) * scale);
}

static void
test_play (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("blocks");

  g_assert_false (tc_scene_driver_advance (scene, 100));
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_advance (scene, 400);
  tc_scene_driver_click (scene, 10, 10);
  g_action_group_activate_action (tc_scene_get_actions (scene), "play", NULL);
  g_assert_cmpstr (tc_scene_get_description (scene), ==, "3 squares");

  g_assert_true (tc_scene_driver_advance (scene, 3990));
  g_assert_cmpstr (tc_scene_get_description (scene), ==, "2 squares");
  g_assert_false (tc_scene_driver_advance (scene, 10));
}

static void
test_smooth (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("blocks");

  tc_scene_play_until (scene, 300000);
  g_assert_cmphex (look_at_lane (scene, 35), ==, BLUE);
  g_assert_cmphex (look_at_lane (scene, 70), !=, BLUE);
  tc_scene_driver_type_character (scene, 'm');
  g_assert_cmphex (look_at_lane (scene, 35), !=, BLUE);
  g_assert_cmphex (look_at_lane (scene, 70), ==, BLUE);
}

static void
test_clearing (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("blocks");
  g_autoptr (GBytes) clean = tc_scene_driver_render (scene);

  tc_scene_driver_type_character (scene, 'c');
  tc_scene_play_until (scene, 5000000);
  g_assert_false (tc_scene_driver_advance (scene, 10));
  g_assert_false (tc_scene_driver_matches_picture (scene, clean));
  tc_scene_driver_type_character (scene, 'c');
  g_assert_true (tc_scene_driver_matches_picture (scene, clean));
}

static void
test_pause_step_and_speed (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("blocks");

  tc_scene_play_until (scene, 250000);
  tc_scene_driver_type_character (scene, 'p');
  g_assert_false (tc_scene_driver_advance (scene, 1000));
  g_assert_cmphex (look_at_lane (scene, 45), ==, BLUE);

  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  g_assert_false (tc_scene_driver_advance (scene, 1000));
  g_assert_cmphex (look_at_lane (scene, 75), ==, BLUE);

  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  tc_scene_driver_type_character (scene, 'p');
  g_assert_true (tc_scene_driver_advance (scene, 400));
  g_assert_cmphex (look_at_lane (scene, 195), ==, BLUE);
}

static void
test_for_loop_bug (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("blocks");
  const guint32 background = look_at_lane (scene, 585);

  tc_scene_driver_type_character (scene, 'f');
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_false (tc_scene_driver_advance (scene, 10));
  g_assert_cmphex (look_at_lane (scene, 15), ==, background);
  g_assert_cmphex (look_at_lane (scene, 585), !=, background);

  tc_scene_driver_type_character (scene, 'f');
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_true (tc_scene_driver_advance (scene, 10));
  g_assert_cmphex (look_at_lane (scene, 15), ==, BLUE);
}

static void
test_timer_bug (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("blocks");

  /* The two timers fire at multiples of 200 ms, and 100 ms later. */
  tc_scene_driver_type_character (scene, 't');
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_advance (scene, 500);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_advance (scene, 50);
  g_assert_cmphex (look_at_lane (scene, 15), ==, BLUE);
  g_assert_cmphex (look_at_lane (scene, 75), !=, BLUE);
  tc_scene_driver_advance (scene, 100);
  g_assert_cmphex (look_at_lane (scene, 15), !=, BLUE);
  g_assert_cmphex (look_at_lane (scene, 105), ==, BLUE);

  tc_scene_driver_type_character (scene, 't');
  g_assert_cmphex (look_at_lane (scene, 45), ==, BLUE);
  g_assert_cmphex (look_at_lane (scene, 105), ==, BLUE);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/blocks/play", test_play);
  g_test_add_func ("/blocks/smooth", test_smooth);
  g_test_add_func ("/blocks/clearing", test_clearing);
  g_test_add_func ("/blocks/pause-step-and-speed", test_pause_step_and_speed);
  g_test_add_func ("/blocks/for-loop-bug", test_for_loop_bug);
  g_test_add_func ("/blocks/timer-bug", test_timer_bug);
  return g_test_run ();
}
