#include "scenes/basics/basics.h"

#include "scenes/basics/drawing-state.h"
#include "scenes/basics/listing.h"
#include "support/picture.h"
#include "support/support.h"

#define HALF_BLACK 0xff7f7f7f
#define BLUE 0xff0000ff
#define GREEN 0xff008000
#define ORANGE 0xffffa500

static TcBasics *
create_gallery (const char *example)
{
  return g_object_new (TC_TYPE_BASICS, "example", example, NULL);
}

static void
send_event (TcBasics *scene, TcEvent event)
{
  tc_scene_handle_event (TC_SCENE (scene), &event);
}

static void
press_key (TcBasics *scene, TcKey key, gunichar character)
{
  send_event (scene, (TcEvent){ TC_EVENT_KEY_PRESS, key, character });
}

static void
press_arrow (TcBasics *scene, TcDirection direction, gboolean shift)
{
  send_event (scene, (TcEvent){ TC_EVENT_KEY_PRESS, TC_KEY_DIRECTION, .direction = direction,
                                .shift = shift });
}

static void
assert_code (TcBasics *scene, guint step, TcLanguage language, const char *expected)
{
  g_autofree char *code = tc_listing_format_step (tc_basics_get_example (scene), step, language);

  g_assert_cmpstr (code, ==, expected);
}

/* Draws the scene, and returns the bounds of the pixels of one colour. */
static TcRect
find_color (TcBasics *scene, guint32 argb)
{
  g_autoptr (TcPicture) picture = tc_picture_of_scene (TC_SCENE (scene));

  for (int i = 0; i < picture->width * picture->height; i++)
    picture->pixels[i] = picture->pixels[i] == argb;
  return tc_picture_find_ink (picture, 0);
}

static void
test_stepping (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("filled-triangle");
  GActionGroup *actions = tc_scene_get_actions (TC_SCENE (scene));

  g_assert_cmpuint (tc_basics_get_step (scene), ==, 7);
  g_assert_false (g_action_group_get_action_enabled (actions, "next"));
  g_assert_cmpfloat (find_color (scene, GREEN).height, >, 200);
  press_arrow (scene, TC_DIRECTION_RIGHT, FALSE);
  g_assert_cmpuint (tc_basics_get_step (scene), ==, 7);

  press_arrow (scene, TC_DIRECTION_LEFT, FALSE);
  g_action_group_activate_action (actions, "previous", NULL);
  g_assert_cmpuint (tc_basics_get_step (scene), ==, 5);
  g_assert_cmpfloat (find_color (scene, GREEN).height, ==, 0);
  g_assert_nonnull (strstr (tc_scene_get_description (TC_SCENE (scene)), "cairo_close_path"));

  press_key (scene, TC_KEY_HOME, 0);
  press_arrow (scene, TC_DIRECTION_LEFT, FALSE);
  g_assert_cmpuint (tc_basics_get_step (scene), ==, 0);
  press_key (scene, TC_KEY_PAGE_UP, 0);
  g_assert_cmpstr (tc_basics_get_example (scene)->name, ==, "paddle-game");
}

static void
test_play (void)
{
  for (int rate = 30; rate <= 240; rate *= 2)
    {
      g_autoptr (TcBasics) scene = create_gallery ("filled-triangle");

      g_assert_false (tc_scene_advance (TC_SCENE (scene), G_USEC_PER_SEC));
      press_key (scene, TC_KEY_ACTIVATE, 0);
      for (int frame = 0; frame < 4 * rate; frame++)
        g_assert_true (tc_scene_advance (TC_SCENE (scene), G_USEC_PER_SEC / rate));
      g_assert_cmpuint (tc_basics_get_step (scene), ==, 3);
      g_assert_false (tc_scene_advance (TC_SCENE (scene), G_TIME_SPAN_HOUR));
      g_assert_cmpuint (tc_basics_get_step (scene), ==, 7);
    }
}

static void
test_drag_and_reset (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("filled-triangle");
  const TcRect before = find_color (scene, GREEN);

  /* The leftmost green is the triangle's first corner. */
  for (int y = before.y; tc_basics_get_example (scene)->steps[2].args[0] == 50; y += 10)
    {
      g_assert_cmpint (y, <, 600);
      send_event (scene, (TcEvent){ TC_EVENT_PRESS, .x = before.x, .y = y });
      send_event (scene, (TcEvent){ TC_EVENT_POINTER_MOVE, .x = -5000, .y = 5000 });
      send_event (scene, (TcEvent){ TC_EVENT_RELEASE });
    }
  send_event (scene, (TcEvent){ TC_EVENT_POINTER_MOVE, .x = 400, .y = 300 });
  assert_code (scene, 2, TC_LANGUAGE_CANVAS, "ctx.moveTo(0, 250);");
  assert_code (scene, 2, TC_LANGUAGE_CAIRO, "cairo_move_to (cr, 0, 250);");
  g_assert_cmpfloat (find_color (scene, GREEN).x, <, before.x - 30);

  press_key (scene, TC_KEY_OTHER, 'r');
  assert_code (scene, 2, TC_LANGUAGE_CANVAS, "ctx.moveTo(50, 200);");
}

static void
test_keyboard_moves_points (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("coordinates");
  const TcEvent stationary = { TC_EVENT_POINTER_MOVE, .x = 5, .y = 5 };

  send_event (scene, stationary);

  /* Up on the screen is a larger y while the axis is flipped. */
  press_arrow (scene, TC_DIRECTION_UP, TRUE);
  assert_code (scene, 18, TC_LANGUAGE_CANVAS, "ctx.lineTo(250, 130);");
  press_key (scene, TC_KEY_OTHER, 'p');
  send_event (scene, stationary);
  press_arrow (scene, TC_DIRECTION_UP, TRUE);
  assert_code (scene, 7, TC_LANGUAGE_CANVAS, "ctx.moveTo(50, 20);");

  g_object_set (scene, "example", "arcs", NULL);
  press_arrow (scene, TC_DIRECTION_LEFT, TRUE);
  assert_code (scene, 11, TC_LANGUAGE_CANVAS, "ctx.arc(300, 120, 70, 0, 7 * Math.PI / 12, true);");
}

static void
test_color_and_width (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("separate-paths");

  tc_basics_set_color (scene, 0x3366cc);
  tc_basics_set_line_width (scene, 9);
  tc_basics_set_step (scene, 0);
  tc_basics_set_color (scene, 0xff0000);

  /* Edits survive a visit to another example. */
  press_key (scene, TC_KEY_PAGE_DOWN, 0);
  press_key (scene, TC_KEY_PAGE_UP, 0);
  assert_code (scene, 6, TC_LANGUAGE_CANVAS, "ctx.fillStyle = \"red\";");
  assert_code (scene, 13, TC_LANGUAGE_CANVAS, "ctx.strokeStyle = \"#3366cc\";");
  assert_code (scene, 13, TC_LANGUAGE_CAIRO, "cairo_set_source_rgb (cr, 0.2, 0.4, 0.8);");
  assert_code (scene, 14, TC_LANGUAGE_CAIRO, "cairo_set_line_width (cr, 9);");
  g_assert_cmpfloat (find_color (scene, 0xff3366cc).height, >, 100);
}

static void
test_state (void)
{
  const TcExample *example = tc_example_find ("fill-and-stroke", NULL);
  g_auto (TcDrawingState) filled = { NULL }, preserved = { NULL }, stroked = { NULL };

  tc_drawing_state_init (&filled, example, 4);
  g_assert_false (filled.has_pen);
  g_assert_cmpint (filled.path->num_data, ==, 0);

  tc_drawing_state_init (&preserved, example, 13);
  g_assert_true (preserved.has_pen);
  g_assert_cmpfloat (preserved.pen_x, ==, 280);
  g_assert_cmpint (preserved.path->num_data, >, 0);
  g_assert_true (preserved.source == preserved.fill_style);

  tc_drawing_state_init (&stroked, example, 15);
  g_assert_cmpfloat (stroked.line_width, ==, 6);
  g_assert_true (stroked.source == stroked.stroke_style && stroked.source != stroked.fill_style);
}

static void
test_every_step_draws (void)
{
  TcRandom random = tc_random_new (5, 0);

  for (guint i = 0; i < tc_example_get_count (); i++)
    {
      g_autoptr (TcBasics) scene = create_gallery (tc_example_get_nth (i)->name);
      const TcViewport viewport = tc_viewport_new (i == 0 ? 1 : 360, i == 1 ? 1 : 200);

      tc_scene_set_viewport (TC_SCENE (scene), &viewport);
      for (guint step = 0; step <= tc_example_get_last_step (tc_example_get_nth (i)); step++)
        {
          tc_basics_set_step (scene, step);
          for (int n = 0; n < 10; n++)
            send_event (scene, (TcEvent){ n % 2 == 0 ? TC_EVENT_PRESS : TC_EVENT_POINTER_MOVE,
                                          .x = tc_random_next_below (&random, 360),
                                          .y = tc_random_next_below (&random, 200) });
          find_color (scene, GREEN);
        }
    }
}

static void
test_curve_and_rotation_handles (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("rotation");

  tc_basics_set_step (scene, 5);
  press_arrow (scene, TC_DIRECTION_DOWN, TRUE);
  assert_code (scene, 5, TC_LANGUAGE_CAIRO, "cairo_rotate (cr, M_PI / 4);");

  g_object_set (scene, "example", "curves", NULL);
  press_arrow (scene, TC_DIRECTION_UP, TRUE);
  assert_code (scene, 9, TC_LANGUAGE_CAIRO, "cairo_curve_to (cr,\n  230, 30, 340, 230, 370, 55);");
}

static void
test_gradient_keeps_a_length (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("gradient-and-pattern");
  const double *args = tc_basics_get_example (scene)->steps[1].args;

  tc_basics_set_step (scene, 1);
  for (int i = 0; i < 20; i++)
    press_arrow (scene, TC_DIRECTION_UP, TRUE);
  g_assert_cmpfloat (args[3], ==, args[1] + 5);
}

static void
test_hit_test_follows_its_point (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("hit-testing");

  g_assert_cmpfloat (find_color (scene, ORANGE).width, >, 100);
  for (int i = 0; i < 3; i++)
    press_arrow (scene, TC_DIRECTION_RIGHT, TRUE);
  g_assert_cmpfloat (find_color (scene, ORANGE).width, ==, 0);
}

static void
test_bugs (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("separate-paths");
  const TcRect outline = find_color (scene, BLUE);
  gboolean enabled;

  press_key (scene, TC_KEY_OTHER, 'b');
  assert_code (scene, 8, TC_LANGUAGE_CANVAS, "// ctx.beginPath();");
  g_assert_cmpfloat (find_color (scene, BLUE).x, <, outline.x - 100);
  press_key (scene, TC_KEY_OTHER, 'b');
  g_assert_cmpfloat (find_color (scene, BLUE).x, ==, outline.x);

  g_object_set (scene, "example", "sharp-lines", NULL);
  g_assert_cmpfloat (find_color (scene, HALF_BLACK).height, <, 10);
  g_object_set (scene, "bug", TRUE, NULL);
  g_assert_cmpfloat (find_color (scene, HALF_BLACK).height, >, 70);

  press_key (scene, TC_KEY_OTHER, 'r');
  g_object_get (scene, "bug", &enabled, NULL);
  g_assert_false (enabled);
}

static void
draw_clipped_cb (gpointer cr, const TcDisplayItem *item, const TcTransform *transform)
{
  const TcRect bounds = tc_rect_round_outwards (item->bounds);

  cairo_save (cr);
  cairo_translate (cr, transform->x, transform->y);
  cairo_rectangle (cr, bounds.x, bounds.y, bounds.width, bounds.height);
  cairo_clip (cr);
  item->draw (item->data, cr);
  cairo_restore (cr);
}

/* The window clips each item to its bounds, and a picture's bounds are those of its ink. */
static void
test_bounds_hold_the_ink (void)
{
  for (guint i = 0; i < tc_example_get_count (); i++)
    {
      g_autoptr (TcBasics) scene = create_gallery (tc_example_get_nth (i)->name);
      g_autoptr (TcPicture) expected = tc_picture_of_scene (TC_SCENE (scene));
      g_autoptr (TcPicture) clipped = tc_picture_new (expected->width, expected->height, 1);

      tc_scene_build_display_list (TC_SCENE (scene),
                                   &(TcDisplayList){ draw_clipped_cb, clipped->cr });
      for (int pixel = 0; pixel < expected->width * expected->height; pixel++)
        if (abs ((int) (expected->pixels[pixel] >> 8 & 255)
                 - (int) (clipped->pixels[pixel] >> 8 & 255))
            > 32)
          g_error ("%s is clipped at pixel %d", tc_example_get_nth (i)->name, pixel);
    }
}

static void
test_export_has_no_guides (void)
{
  g_autoptr (TcBasics) scene = create_gallery ("filled-triangle");
  const TcViewport viewport = tc_viewport_new (600, 500);
  g_autoptr (TcPicture) picture = tc_picture_new (600, 500, 1);
  TcRect ink;

  tc_scene_set_viewport (TC_SCENE (scene), &viewport);
  tc_scene_draw_for_export (TC_SCENE (scene), picture->cr);
  ink = tc_picture_find_ink (picture, 0xffffffff);
  g_assert_cmpfloat_with_epsilon (ink.x, 100, 2);
  g_assert_cmpfloat_with_epsilon (ink.y, 100, 2);
  g_assert_cmpfloat_with_epsilon (ink.width, 400, 2);
  g_assert_cmpfloat_with_epsilon (ink.height, 300, 2);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/basics/stepping", test_stepping);
  g_test_add_func ("/basics/play", test_play);
  g_test_add_func ("/basics/drag-and-reset", test_drag_and_reset);
  g_test_add_func ("/basics/keyboard-moves-points", test_keyboard_moves_points);
  g_test_add_func ("/basics/color-and-width", test_color_and_width);
  g_test_add_func ("/basics/state", test_state);
  g_test_add_func ("/basics/every-step-draws", test_every_step_draws);
  g_test_add_func ("/basics/curve-and-rotation-handles", test_curve_and_rotation_handles);
  g_test_add_func ("/basics/gradient-keeps-a-length", test_gradient_keeps_a_length);
  g_test_add_func ("/basics/hit-test-follows-its-point", test_hit_test_follows_its_point);
  g_test_add_func ("/basics/bugs", test_bugs);
  g_test_add_func ("/basics/export-has-no-guides", test_export_has_no_guides);
  g_test_add_func ("/basics/bounds-hold-the-ink", test_bounds_hold_the_ink);
  return g_test_run ();
}
