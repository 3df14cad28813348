#include "scenes/2048/editor-scene.h"
#include "scenes/scene-driver.h"
#include "support/support.h"

static TcScene *
create_scene (TcSize size)
{
  TcScene *scene = TC_SCENE (tc_editor_scene_new (size));
  const TcViewport viewport = tc_viewport_new (400, 400);

  tc_scene_set_viewport (scene, &viewport);
  return scene;
}

static void
type_text (TcScene *scene, const char *text)
{
  for (; *text != '\0'; text++)
    tc_scene_driver_type_character (scene, *text);
}

static void
assert_board (TcScene *scene, const char *expected)
{
  tc_assert_board (tc_editor_scene_get_board (TC_EDITOR_SCENE (scene)), expected);
}

static void
activate (TcScene *scene, const char *action, GVariant *parameter)
{
  g_action_group_activate_action (tc_scene_get_actions (scene), action, parameter);
}

static void
test_keys (void)
{
  g_autoptr (TcScene) scene = create_scene ((TcSize){ 3, 2 });

  type_text (scene, "2.4/8, 16-");
  assert_board (scene, "2,0,4/8,16,0");

  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  type_text (scene, "\x7f");
  assert_board (scene, "2,0,0/8,16,0");

  tc_scene_driver_press_key (scene, TC_KEY_HOME);
  type_text (scene, "64");
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  type_text (scene, "\b");
  assert_board (scene, "64,0,0/0,16,0");
}

static void
test_keypad_digit_is_no_direction (void)
{
  g_autoptr (TcScene) scene = create_scene ((TcSize){ 2, 2 });

  tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_KEY_PRESS, TC_KEY_DIRECTION, '4' });
  assert_board (scene, "4,0/0,0");
}

static void
test_clicks (void)
{
  g_autoptr (TcScene) scene = create_scene ((TcSize){ 2, 2 });
  g_autoptr (GBytes) before = tc_scene_driver_render (scene);

  tc_scene_driver_click (scene, 300, 100);
  assert_board (scene, "0,0/0,0");
  g_assert_false (tc_scene_driver_matches_picture (scene, before));

  tc_scene_driver_click (scene, 300, 100);
  tc_scene_driver_click (scene, 300, 100);
  assert_board (scene, "0,4/0,0");

  activate (scene, "enter-tile", g_variant_new_uint32 (11));
  activate (scene, "enter-tile", g_variant_new_uint32 (1));
  assert_board (scene, "0,2048/2,0");
}

static void
increment_cb (guint *count)
{
  ++*count;
}

static void
test_undo_restores_size (void)
{
  g_autoptr (TcScene) scene = create_scene ((TcSize){ 2, 2 });
  guint edit_count = 0, resize_count = 0;

  g_signal_connect_swapped (scene, "edited", G_CALLBACK (increment_cb), &edit_count);
  g_signal_connect_swapped (scene, "notify::column-count", G_CALLBACK (increment_cb),
                            &resize_count);
  g_assert_false (g_action_group_get_action_enabled (tc_scene_get_actions (scene), "undo"));

  type_text (scene, "8 ");
  g_object_set (scene, "column-count", 3, NULL);
  activate (scene, "clear", NULL);
  assert_board (scene, "0,0,0/0,0,0");
  activate (scene, "undo", NULL);
  activate (scene, "undo", NULL);
  assert_board (scene, "8,0/0,0");
  g_assert_cmpuint (edit_count, ==, 5);
  g_assert_cmpuint (resize_count, ==, 2);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/editor-scene/keys", test_keys);
  g_test_add_func ("/editor-scene/keypad-digit", test_keypad_digit_is_no_direction);
  g_test_add_func ("/editor-scene/clicks", test_clicks);
  g_test_add_func ("/editor-scene/undo-restores-size", test_undo_restores_size);
  return g_test_run ();
}
