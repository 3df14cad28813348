#include "scenes/2048/board-clip.h"
#include "scenes/2048/game-scene.h"
#include "scenes/2048/replay-scene.h"
#include "scenes/scene-driver.h"
#include "support/support.h"

#define MOVE_DURATION_MS 300

/* Has each kind of move, and an undo of a slide and of a swap. */
#define EVERY_MOVE                                                                                 \
  "[2048]\nversion=2\nmode=power-ups\nstart=2,16/8,0\nstart-undos=2\nstart-swaps=2\n"              \
  "start-removals=2\nmoves=R:2:2;Z;S:0:1;Z;X:2;D:0:4;U:3:4;E;"

static TcScene *
create_game_scene (const char *board)
{
  TcScene *scene = tc_scene_driver_new_scene ("2048");
  g_autoptr (TcGameController) controller = tc_game_controller_new_for_game (
      tc_game_new_from_position (&(TcPosition){ tc_test_parse_board (board),
                                                .mode = TC_MODE_POWER_UPS, .held = { 0, 2, 2, 2 } },
                                 1));

  tc_game_scene_set_controller (TC_GAME_SCENE (scene), controller);
  return scene;
}

static const TcGame *
get_game (TcScene *scene)
{
  return tc_game_controller_get_game (tc_game_scene_get_controller (TC_GAME_SCENE (scene)));
}

static const char *
get_prompt (TcScene *scene)
{
  return tc_power_up_input_get_prompt (tc_game_scene_get_power_up_input (TC_GAME_SCENE (scene)));
}

static void
move_pointer_to_cell (TcScene *scene, guint cell)
{
  const TcRect area =
      tc_board_layout_get_cell (tc_board_scene_get_layout (TC_BOARD_SCENE (scene)), cell);

  tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_POINTER_MOVE, .x = area.x, .y = area.y });
}

/* In both directions, each animation begins with the picture that was on show. */
static void
test_replay_is_continuous (void)
{
  g_autoptr (TcReplayScene) replay = tc_replay_scene_new (tc_test_parse_game (EVERY_MOVE));
  const int move_count = tc_game_get_move_count (tc_replay_scene_get_game (replay));
  TcScene *scene = TC_SCENE (replay);

  tc_replay_scene_seek (replay, 0);
  for (int step = 1; step <= 2 * move_count; step++)
    {
      g_autoptr (GBytes) before = tc_scene_driver_render (scene);
      const gboolean is_resignation = step == move_count || step == move_count + 1;

      tc_replay_scene_seek (replay, move_count - ABS (move_count - step));
      g_assert_true (tc_scene_driver_matches_picture (scene, before));
      tc_scene_driver_advance (scene, MOVE_DURATION_MS / 2);
      g_assert_cmpint (tc_scene_driver_matches_picture (scene, before), ==, is_resignation);
      g_assert_false (tc_scene_driver_advance (scene, MOVE_DURATION_MS));
    }
}

static void
test_choice_ends_without_cost (void)
{
  g_autoptr (TcScene) scene = create_game_scene ("0,2/4,8");
  g_autoptr (GBytes) at_rest = tc_scene_driver_render (scene);

  tc_scene_driver_type_character (scene, '2');
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_cmpstr (get_prompt (scene), ==, "Choose the first tile to swap");
  g_assert_false (tc_scene_driver_matches_picture (scene, at_rest));
  tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_SWIPE, .direction = TC_DIRECTION_LEFT });
  tc_scene_driver_type_character (scene, '2');
  g_assert_true (tc_scene_driver_matches_picture (scene, at_rest));

  tc_scene_driver_type_character (scene, '3');
  tc_scene_driver_click (scene, 1, 1);
  g_assert_null (get_prompt (scene));
  g_assert_cmpuint (tc_game_get_move_count (get_game (scene)), ==, 0);

  tc_scene_driver_type_character (scene, '3');
  g_action_group_activate_action (tc_scene_get_actions (scene), "new-game", NULL);
  g_assert_null (get_prompt (scene));
}

static void
test_only_a_moving_pointer_takes_the_cursor (void)
{
  g_autoptr (TcScene) scene = create_game_scene ("2,4/8,16");

  move_pointer_to_cell (scene, 3);
  tc_scene_driver_type_character (scene, '2');
  move_pointer_to_cell (scene, 3);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  move_pointer_to_cell (scene, 2);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_assert_board (tc_game_get_board (get_game (scene)), "8,4/2,16");
}

static void
test_clip_of_blocked_board (void)
{
  g_autoptr (TcScene) scene = create_game_scene ("2,4/4,2");
  g_autoptr (TcScene) clip = tc_clip_source_create_clip (
      TC_CLIP_SOURCE (scene), tc_scene_get_viewport (scene), &(TcClipRange){ 2000 });
  g_autoptr (GBytes) first_frame = tc_scene_driver_render (clip);

  tc_scene_driver_advance (clip, 2000);
  g_assert_true (tc_scene_driver_matches_picture (clip, first_frame));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/power-up-scenes/replay-is-continuous", test_replay_is_continuous);
  g_test_add_func ("/power-up-scenes/choice-ends-without-cost", test_choice_ends_without_cost);
  g_test_add_func ("/power-up-scenes/moving-pointer", test_only_a_moving_pointer_takes_the_cursor);
  g_test_add_func ("/power-up-scenes/clip-of-blocked-board", test_clip_of_blocked_board);
  return g_test_run ();
}
