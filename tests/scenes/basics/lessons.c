/* The lessons as they run in the gallery, observed through the pictures that they export. */

#include "scenes/basics/basics.h"
#include "support/picture.h"
#include "support/support.h"

#define PURPLE 0xff800080
#define ORANGE 0xffffa500
#define RED 0xffff0000
#define GOLD 0xffffd700

#define BRICK_AREA (46 * 16)

/* At this size an export has the lesson's own coordinates. */
static TcScene *
create_lesson (const char *name)
{
  const TcViewport viewport = tc_viewport_new (TC_LESSON_WIDTH, TC_LESSON_HEIGHT);
  TcScene *scene = g_object_new (TC_TYPE_BASICS, NULL);

  tc_scene_set_viewport (scene, &viewport);
  g_action_group_activate_action (tc_scene_get_actions (scene), "show-example",
                                  g_variant_new_string (name));
  return scene;
}

/* The bounds of the pixels of one colour in the rows from @top down. @count may be NULL. */
static TcRect
find_color (TcScene *scene, guint32 argb, int top, int *count)
{
  g_autoptr (TcPicture) picture = tc_picture_new (TC_LESSON_WIDTH, TC_LESSON_HEIGHT, 1);
  TcRect bounds = { 0 };
  int total = 0;

  tc_scene_draw_for_export (scene, picture->cr);
  for (int y = top; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (picture->pixels[y * picture->width + x] == argb)
        {
          bounds = tc_rect_union (bounds, (TcRect){ x, y, 1, 1 });
          total++;
        }
  if (count != NULL)
    *count = total;
  return bounds;
}

static void
set_key (TcScene *scene, TcDirection direction, gboolean held)
{
  tc_scene_handle_event (scene, &(TcEvent){ held ? TC_EVENT_KEY_PRESS : TC_EVENT_KEY_RELEASE,
                                            TC_KEY_DIRECTION, .direction = direction });
}

static void
tap_key (TcScene *scene, TcDirection direction)
{
  set_key (scene, direction, TRUE);
  set_key (scene, direction, FALSE);
}

static void
send_pointer (TcScene *scene, TcEventType type, double x, double y)
{
  tc_scene_handle_event (scene, &(TcEvent){ type, .x = x, .y = y });
}

static void
advance_frames (TcScene *scene, int count, int rate)
{
  for (int i = 0; i < count; i++)
    tc_scene_advance (scene, G_USEC_PER_SEC / rate);
}

static void
test_motion_ignores_frame_rate (void)
{
  for (int rate = 25; rate <= 200; rate *= 2)
    {
      g_autoptr (TcScene) scene = create_lesson ("animation-loop");
      TcRect disc;

      advance_frames (scene, rate, rate);
      disc = find_color (scene, PURPLE, 0, NULL);
      g_assert_cmpfloat_with_epsilon (disc.x + disc.width / 2, 137.6, 1);
    }
}

static void
test_pause_and_reset (void)
{
  g_autoptr (TcScene) scene = create_lesson ("animation-loop");
  const double start = find_color (scene, PURPLE, 0, NULL).x;
  GActionGroup *actions = tc_scene_get_actions (scene);

  advance_frames (scene, 30, 60);
  g_action_group_activate_action (actions, "next", NULL);
  g_assert_true (tc_scene_advance (scene, 0));
  g_action_group_activate_action (actions, "toggle-play", NULL);
  g_assert_false (tc_scene_advance (scene, G_USEC_PER_SEC));
  g_assert_cmpfloat (find_color (scene, PURPLE, 0, NULL).x, <, start);
  g_action_group_activate_action (actions, "reset", NULL);
  g_assert_cmpfloat (find_color (scene, PURPLE, 0, NULL).x, ==, start);
}

static void
test_held_keys (void)
{
  g_autoptr (TcScene) scene = create_lesson ("keyboard");

  set_key (scene, TC_DIRECTION_RIGHT, TRUE);
  advance_frames (scene, 25, 50);
  g_assert_cmpfloat_with_epsilon (find_color (scene, PURPLE, 0, NULL).x, 290, 1.5);

  /* The release goes to another window. */
  tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_SUSPEND });
  g_assert_false (tc_scene_advance (scene, TC_FRAME_TIME));
  set_key (scene, TC_DIRECTION_UP, TRUE);
  advance_frames (scene, 50, 50);
  g_assert_cmpfloat_with_epsilon (find_color (scene, PURPLE, 0, NULL).x, 290, 1.5);
  g_assert_cmpfloat (find_color (scene, PURPLE, 0, NULL).y, ==, 0);
}

static void
test_pointer (void)
{
  g_autoptr (TcScene) scene = create_lesson ("pointer");
  TcRect hovered;

  send_pointer (scene, TC_EVENT_POINTER_MOVE, 380, 280);
  g_assert_cmpfloat (find_color (scene, ORANGE, 0, NULL).width, ==, 0);

  /* Two discs overlap here, and the later one is on top. */
  send_pointer (scene, TC_EVENT_PRESS, 150, 150);
  hovered = find_color (scene, ORANGE, 0, NULL);
  g_assert_cmpfloat_with_epsilon (hovered.x, 130, 2);
  send_pointer (scene, TC_EVENT_POINTER_MOVE, 150, 200);
  g_assert_cmpfloat (find_color (scene, ORANGE, 0, NULL).y, >, hovered.y + 45);
  g_assert_false (tc_scene_advance (scene, TC_FRAME_TIME));
}

static void
test_resizing (void)
{
  g_autoptr (TcScene) scene = create_lesson ("resizing");

  tap_key (scene, TC_DIRECTION_LEFT);
  g_assert_cmpfloat (find_color (scene, GOLD, 0, NULL).width, ==, TC_LESSON_WIDTH - 20);
  send_pointer (scene, TC_EVENT_PRESS, 390, 290);
  send_pointer (scene, TC_EVENT_POINTER_MOVE, -100, -100);
  g_assert_cmpfloat (find_color (scene, GOLD, 0, NULL).width, ==, 40);
}

static int
count_bricks (TcScene *scene)
{
  int area;

  find_color (scene, ORANGE, 0, &area);
  return area / BRICK_AREA;
}

static void
test_game_by_keys (void)
{
  g_autoptr (TcScene) scene = create_lesson ("paddle-game");

  advance_frames (scene, 100, 20);
  g_assert_cmpint (count_bricks (scene), ==, 24);

  /* One serve breaks this many bricks only if the paddle keeps returning the ball. */
  tap_key (scene, TC_DIRECTION_UP);
  for (int frame = 0; frame % 10 != 0 || count_bricks (scene) > 20; frame++)
    {
      const TcRect ball = find_color (scene, RED, 0, NULL);
      const TcRect paddle = find_color (scene, PURPLE, 280, NULL);
      const double offset = ball.x + ball.width / 2 - paddle.x - paddle.width / 2;

      g_assert_cmpint (frame, <, 200);
      set_key (scene, TC_DIRECTION_LEFT, offset < -20);
      set_key (scene, TC_DIRECTION_RIGHT, offset > 20);
      advance_frames (scene, 3, 40);
    }

  /* With the paddle in a corner, three misses end the game and start another. */
  set_key (scene, TC_DIRECTION_RIGHT, FALSE);
  set_key (scene, TC_DIRECTION_LEFT, TRUE);
  for (int second = 0; count_bricks (scene) < 24; second++)
    {
      g_assert_cmpint (second, <, 100);
      tap_key (scene, TC_DIRECTION_UP);
      advance_frames (scene, 20, 20);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/lessons/motion-ignores-frame-rate", test_motion_ignores_frame_rate);
  g_test_add_func ("/lessons/pause-and-reset", test_pause_and_reset);
  g_test_add_func ("/lessons/held-keys", test_held_keys);
  g_test_add_func ("/lessons/pointer", test_pointer);
  g_test_add_func ("/lessons/resizing", test_resizing);
  g_test_add_func ("/lessons/game-by-keys", test_game_by_keys);
  return g_test_run ();
}
