#include "scenes/2048/drill-scene.h"

#include "scenes/2048/hint-paint.h"
#include "scenes/scene-driver.h"
#include "support/picture.h"
#include "support/support.h"

#define MARGIN 12

static void
attempted_cb (GString *log, const TcDrill *drill, gboolean solved)
{
  g_string_append (log, solved ? "solved;" : "missed;");
}

static void
finished_cb (GString *log, const char *result)
{
  g_string_append (log, result);
}

static void
test_session (void)
{
  g_autoptr (TcScene) scene = TC_SCENE (tc_drill_scene_new ());
  g_autoptr (GString) log = g_string_new (NULL);
  const TcViewport viewport = tc_viewport_new (400, 400);
  const TcEvent held_key = { TC_EVENT_KEY_PRESS, TC_KEY_DIRECTION, .is_repeat = TRUE,
                             .direction = TC_DIRECTION_LEFT };
  g_autoptr (GBytes) question = NULL;
  TcDrill drill;

  tc_scene_set_viewport (scene, &viewport);
  g_signal_connect_swapped (scene, "attempted", G_CALLBACK (attempted_cb), log);
  g_signal_connect_swapped (scene, "finished", G_CALLBACK (finished_cb), log);
  g_assert_true (tc_drill_parse (&drill, "recover 0,0,0/0,32,0/0,0,0 0 ld -"));
  tc_drill_scene_start_session (TC_DRILL_SCENE (scene), &drill, 1);
  tc_scene_driver_advance (scene, 500);
  question = tc_scene_driver_render (scene);

  /* An unsolved drill cannot be skipped, and its answer shows on the board after a miss. */
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_true (tc_scene_driver_matches_picture (scene, question));
  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  g_assert_false (tc_scene_driver_matches_picture (scene, question));

  for (guint i = 0; i < 2; i++)
    {
      tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
      tc_scene_handle_event (scene, &held_key);
      g_assert_false (tc_scene_driver_get_number (scene, "complete"));
      tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
      g_assert_true (tc_scene_driver_get_number (scene, "complete"));
      tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
    }

  g_assert_false (tc_scene_handle_event (scene, &held_key));
  g_assert_cmpstr (log->str, ==, "missed;solved;You solved 0 of 1 drill at the first attempt.");
}

static void
check_item_cb (gpointer data, const TcDisplayItem *item, const TcTransform *transform)
{
  const TcRect *viewport = data;
  g_autoptr (TcPicture) picture =
      tc_picture_new (viewport->width + 2 * MARGIN, viewport->height + 2 * MARGIN, 1);
  TcRect ink;

  cairo_translate (picture->cr, MARGIN, MARGIN);
  item->draw (item->data, picture->cr);
  ink = tc_picture_find_ink (picture, 0);
  ink.x -= MARGIN;
  ink.y -= MARGIN;
  g_assert_cmpfloat (ink.width, >, 0);
  g_assert_true (
      tc_rect_equal (tc_rect_intersect (ink, tc_rect_round_outwards (item->bounds)), ink));
  g_assert_true (tc_rect_equal (tc_rect_intersect (ink, *viewport), ink));
}

static void
test_advice_stays_in_bounds (void)
{
  static const double sides[] = { 128, 360, 900 };

  for (guint i = 0; i < tc_course_get_drill_count (); i++)
    {
      const TcDrill drill = tc_course_get_drill (i);
      TcRect viewport = { 0, 0, sides[i % G_N_ELEMENTS (sides)], sides[i % G_N_ELEMENTS (sides)] };
      const TcBoardLayout layout =
          tc_board_layout_new (drill.board.size, tc_rect_inset (viewport, MARGIN), 1);
      TcDisplayList list = { check_item_cb, &viewport };

      for (TcDirection wrong = 0; wrong < TC_N_DIRECTIONS; wrong++)
        {
          const TcAdvice advice = tc_advice_compare (&drill.board, drill.answers[0], wrong);

          tc_display_list_add_advice (&list, &layout, &advice);
        }
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/drill-scene/session", test_session);
  g_test_add_func ("/drill-scene/advice-bounds", test_advice_stays_in_bounds);
  return g_test_run ();
}
