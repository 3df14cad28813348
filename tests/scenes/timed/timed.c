#include "scenes/scene-driver.h"
#include "scenes/timed/timed-painter.h"
#include "support/support.h"

#define BLACK 0xff000000
#define GREY 0xffdcdcdc

static const char *const ids[] = { "oscillation", "distance", "chain" };

static void
test_transport (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (TcScene) scene = tc_scene_driver_new_scene (ids[i]);

      g_assert_false (tc_scene_driver_advance (scene, 500));
      tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
      g_assert_true (tc_scene_driver_advance (scene, 500));
      tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
      tc_scene_driver_advance (scene, 200);
      tc_scene_driver_click (scene, 10, 10);
      g_assert_false (tc_scene_driver_advance (scene, 500));
      tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
      g_assert_cmpfloat (tc_scene_driver_get_number (scene, "elapsed"), ==, 800);
      g_assert_cmpfloat (tc_scene_driver_get_number (scene, "frame-time"), ==, 10);

      tc_scene_driver_type_character (scene, 'r');
      g_assert_cmpfloat (tc_scene_driver_get_number (scene, "elapsed"), ==, 0);
      g_assert_cmpint (tc_scene_driver_advance (scene, 9000), ==, g_str_equal (ids[i], "chain"));
    }
}

/* Played under a cap and resized on the way, or scrubbed: the same time gives the same picture. */
static void
test_picture_follows_time (void)
{
  const TcViewport viewport = tc_viewport_new (500, 400);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (TcScene) played = tc_scene_driver_new_scene (ids[i]),
                          scrubbed = tc_scene_driver_new_scene (ids[i]);
      g_autoptr (GBytes) picture = NULL;

      g_object_set (played, "cap-choice", 4, NULL);
      tc_scene_play_until (played, 700000);
      tc_scene_set_viewport (played, &viewport);
      tc_scene_driver_advance (played, 590);
      g_assert_cmpfloat (tc_scene_driver_get_number (played, "elapsed"), ==, 1200);
      tc_scene_driver_press_key (played, TC_KEY_ACTIVATE);

      tc_scene_set_viewport (scrubbed, &viewport);
      g_object_set (scrubbed, "position", 1290.0, NULL);
      picture = tc_scene_driver_render (scrubbed);
      g_assert_true (tc_scene_driver_matches_picture (played, picture));
    }
}

static void
test_dot_and_trail (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("distance");
  const TcRect field = tc_timed_layout (tc_scene_get_viewport (scene)).field;
  const double x = field.x + field.width / 2, y = field.y + field.height / 2;

  tc_scene_play_until (scene, 1000000);
  g_assert_cmphex (tc_scene_driver_get_pixel (scene, x, y - 4), ==, BLACK);
  g_assert_cmphex (tc_scene_driver_get_pixel (scene, x, y - 8), ==, GREY);
  g_assert_cmphex (tc_scene_driver_get_pixel (scene, x - 30, y - 4), ==, GREY);

  tc_scene_driver_type_character (scene, 't');
  g_assert_cmphex (tc_scene_driver_get_pixel (scene, x - 30, y - 4), <,
                   tc_scene_driver_get_pixel (scene, x - 120, y - 4));
}

static void
test_description (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("distance");

  tc_scene_play_until (scene, 1000000);
  g_assert_cmpstr (tc_scene_get_description (scene), ==, "Playing");
  tc_scene_driver_advance (scene, 1000);
  g_assert_cmpstr (tc_scene_get_description (scene), ==,
                   "Paused\n2,000 ms\nx = 776 × 2000 / 2000 = 776.0");
}

static void
test_easing (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("distance");
  g_autoptr (TcScene) chain = tc_scene_driver_new_scene ("chain");
  const TcRect field = tc_timed_layout (tc_scene_get_viewport (scene)).field;

  g_object_set (scene, "position", 1000.0, NULL);
  tc_scene_driver_type_character (scene, 'e');
  tc_assert_contains (tc_scene_get_description (scene), "776 × ease(1000 / 2000) = 622.7");
  g_assert_cmphex (
      tc_scene_driver_get_pixel (scene, field.x + 622.7, field.y + field.height / 2 - 4), ==,
      BLACK);

  g_object_set (chain, "easing", TC_EASING_EASE, NULL);
  g_assert_cmpfloat (tc_scene_driver_get_number (chain, "easing"), ==, TC_EASING_LINEAR);
}

static void
test_step_across_laps (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("chain");

  tc_scene_driver_press_key (scene, TC_KEY_END);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  g_assert_cmpfloat (tc_scene_driver_get_number (scene, "elapsed"), ==, 8099);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
  g_assert_cmpfloat (tc_scene_driver_get_number (scene, "position"), ==, 7999);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/timed/transport", test_transport);
  g_test_add_func ("/timed/picture-follows-time", test_picture_follows_time);
  g_test_add_func ("/timed/dot-and-trail", test_dot_and_trail);
  g_test_add_func ("/timed/description", test_description);
  g_test_add_func ("/timed/easing", test_easing);
  g_test_add_func ("/timed/step-across-laps", test_step_across_laps);
  return g_test_run ();
}
