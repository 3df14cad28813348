#include <string.h>

#include "model/daily-seed.h"
#include "scenes/scene-driver.h"
#include "scenes/wild-tile/run-text.h"
#include "scenes/wild-tile/wild-tile-painter.h"
#include "scenes/wild-tile/wild-tile.h"
#include "support/support.h"

#define STRAIGHT_TIME 3166
#define COUNTDOWN_TIME 1500

static TcRunHistory *
get_history (TcScene *scene)
{
  return tc_wild_tile_get_history (TC_WILD_TILE (scene));
}

static guint
get_time (TcScene *scene, TcRunSlot slot)
{
  g_autoptr (TcRunResult) result = tc_wild_tile_copy_result (TC_WILD_TILE (scene), slot);

  return result->time_ms;
}

static guint
get_setting (TcScene *scene, const char *key)
{
  guint value;

  g_object_get (get_history (scene), key, &value, NULL);
  return value;
}

static TcScene *
start_scene (void)
{
  TcScene *scene = tc_scene_driver_new_scene ("wild-tile");

  tc_scene_driver_type_character (scene, 'r');
  return scene;
}

/* Plays to the crash. The best run so far leaves its route as the ghost. */
static void
assert_route (TcScene *scene, const char *expected)
{
  g_autofree char *route = NULL;

  g_assert_false (tc_scene_driver_advance (scene, 10000));
  g_object_get (get_history (scene), "ghost", &route, NULL);
  g_assert_cmpstr (route, ==, expected);
}

static void
assert_description_contains (TcScene *scene, const char *words)
{
  g_assert_nonnull (strstr (tc_scene_get_description (scene), words));
}

static void
test_prompt (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("wild-tile");

  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  g_assert_false (tc_scene_driver_advance (scene, 1000));
  assert_description_contains (scene, "to start");

  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_true (tc_scene_driver_advance (scene, 1000));
  g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_CURRENT), ==, 1000);
}

static void
test_quick_turns (void)
{
  g_autoptr (TcScene) scene = start_scene ();

  tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  tc_scene_driver_advance (scene, 450);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
  assert_route (scene, "DRULL");
}

static void
test_no_reversal (void)
{
  g_autoptr (TcScene) scene = start_scene ();

  tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
  assert_route (scene, "RRRRRRRRRRRRRRRR");
}

static void
test_pointer (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("wild-tile");
  const TcRect field = tc_wild_tile_layout (tc_scene_get_viewport (scene)).field;

  tc_scene_driver_click (scene, 400, 300);
  tc_scene_driver_click (scene, 700, field.y + 10); /* straight ahead */
  tc_scene_driver_advance (scene, 250);
  tc_scene_driver_click (scene, 700, 300);
  tc_scene_driver_advance (scene, 400);
  tc_scene_driver_click (scene, 700, 300);
  tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_SWIPE, .direction = TC_DIRECTION_UP });
  assert_route (scene, "RDDRUUU");
}

static void
test_result_stays (void)
{
  g_autoptr (TcScene) scene = start_scene ();

  tc_scene_driver_advance (scene, STRAIGHT_TIME + 10);
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      tc_scene_driver_press_direction (scene, direction);
      tc_scene_driver_click (scene, 400, 300);
      tc_scene_driver_advance (scene, 100);
    }
  g_assert_false (tc_scene_driver_advance (scene, 1000));
  assert_description_contains (scene, "Game Over\n3.17 s · 6 tile/s");

  tc_scene_driver_click (scene, 400, 300);
  g_assert_true (tc_scene_driver_get_number (scene, "playing"));
  g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_CURRENT), ==, 0);
}

static void
test_focus_lost (void)
{
  g_autoptr (TcScene) scene = start_scene ();
  g_autoptr (GBytes) before = NULL;

  tc_scene_driver_advance (scene, 730);
  before = tc_scene_driver_render (scene);
  tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_SUSPEND });
  tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
  g_assert_false (tc_scene_driver_advance (scene, 5000));
  g_assert_false (tc_scene_driver_matches_picture (scene, before));

  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  g_assert_true (tc_scene_driver_advance (scene, COUNTDOWN_TIME));
  g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_CURRENT), ==, 730);
  g_assert_true (tc_scene_driver_matches_picture (scene, before));
}

static void
test_stall (void)
{
  g_autoptr (TcScene) scene = start_scene ();

  tc_scene_advance (scene, 240000);
  g_assert_true (tc_scene_advance (scene, 5000000));
  g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_CURRENT), ==, 240);
}

static void
test_records (void)
{
  g_autoptr (TcScene) scene = start_scene ();

  tc_scene_driver_advance (scene, 4000);
  tc_scene_driver_type_character (scene, 'r');
  tc_scene_driver_press_direction (scene, TC_DIRECTION_UP);
  assert_route (scene, "RRRRRRRRRRRRRRRR");
  g_assert_cmpuint (get_setting (scene, "last-time"), ==, 200);
  g_assert_cmpuint (get_setting (scene, "last-speed"), ==, 5);
  g_assert_cmpuint (get_setting (scene, "top-time"), ==, STRAIGHT_TIME);
  g_assert_cmpuint (get_setting (scene, "top-speed"), ==, 6);

  tc_scene_driver_type_character (scene, 'r');
  tc_scene_driver_advance (scene, 4000);
  assert_description_contains (scene, "Game Over"); /* a tie */

  tc_scene_driver_type_character (scene, 'r');
  tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
  assert_route (scene, "DRRRRRRRRRRRRRRRR");
  assert_description_contains (scene, "New Record!");
}

static void
test_ghost (void)
{
  g_autoptr (TcScene) scene = start_scene (), raced = tc_scene_driver_new_scene ("wild-tile");
  g_autoptr (GBytes) alone = NULL;

  g_object_set (get_history (raced), "top-time", 3500, "ghost", "DDDDR", NULL);
  tc_scene_driver_type_character (raced, 'r');
  tc_scene_driver_advance (scene, 1500);
  tc_scene_driver_advance (raced, 1500);
  alone = tc_scene_driver_render (scene);
  g_assert_false (tc_scene_driver_matches_picture (raced, alone));
  tc_scene_driver_type_character (raced, 'g');
  g_assert_true (tc_scene_driver_matches_picture (raced, alone));
}

static void
test_warning (void)
{
  g_autoptr (TcScene) scene = start_scene ();
  const TcRect field = tc_wild_tile_layout (tc_scene_get_viewport (scene)).field;
  const double x = field.x + field.width - 2, y = field.y + field.height / 2;
  const guint32 calm = tc_scene_driver_get_pixel (scene, x, y);

  tc_scene_driver_advance (scene, 2800);
  g_assert_cmphex (tc_scene_driver_get_pixel (scene, x, y), !=, calm);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
  g_assert_cmphex (tc_scene_driver_get_pixel (scene, x, y), ==, calm);
}

static void
test_animations_off (void)
{
  g_autoptr (TcScene) scene = start_scene ();
  g_autoptr (GBytes) stepped = NULL, crashed = NULL;
  TcViewport viewport = *tc_scene_get_viewport (scene);

  viewport.animations = FALSE;
  tc_scene_set_viewport (scene, &viewport);
  tc_scene_driver_advance (scene, 410);
  stepped = tc_scene_driver_render (scene);
  tc_scene_driver_advance (scene, 180);
  g_assert_true (tc_scene_driver_matches_picture (scene, stepped));

  tc_scene_driver_advance (scene, 2600);
  crashed = tc_scene_driver_render (scene);
  g_assert_false (tc_scene_driver_advance (scene, 3000));
  g_assert_true (tc_scene_driver_matches_picture (scene, crashed));
}

static void
test_held_keys (void)
{
  static const TcEvent presses[] = {
    { TC_EVENT_KEY_PRESS, TC_KEY_ACTIVATE },
    { TC_EVENT_KEY_PRESS, .character = 'p' },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (presses); i++)
    {
      g_autoptr (TcScene) scene = start_scene ();

      for (int count = 0; count < 6; count++)
        {
          TcEvent event = presses[i];

          event.is_repeat = count > 0;
          tc_scene_handle_event (scene, &event);
          g_assert_false (tc_scene_driver_get_number (scene, "playing"));
        }
    }
}

static void
test_pause_shows_tile (void)
{
  for (int row = 0; row < TC_RUN_ROWS - 1; row++)
    {
      g_autoptr (TcScene) scene = start_scene ();
      const TcRect field = tc_wild_tile_layout (tc_scene_get_viewport (scene)).field;
      const double cell = field.width / TC_RUN_COLUMNS;
      const double x = field.x + 7.5 * cell, y = field.y + (row + 0.8) * cell;

      /* To the middle column, down to the row, and one step to the right. */
      tc_scene_driver_advance (scene, 6 * 200);
      if (row > 0)
        tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
      tc_scene_driver_advance (scene, row * 200);
      tc_scene_driver_press_direction (scene, TC_DIRECTION_RIGHT);
      tc_scene_driver_advance (scene, 390);
      tc_scene_driver_press_key (scene, TC_KEY_ESCAPE);

      /* The tile's violet under the wash, rather than a plate. */
      g_assert_cmphex (tc_scene_driver_get_pixel (scene, x, y) & 0xf0f0f0, ==, 0x9060c0);
    }
}

static void
test_paused_run_ranks_apart (void)
{
  g_autoptr (TcScene) scene = start_scene ();
  g_autoptr (TcRunResult) paused = NULL;

  g_object_set (get_history (scene), "top-time", 2000, NULL);
  tc_scene_driver_advance (scene, 1000);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  tc_scene_driver_advance (scene, 10000);

  assert_description_contains (scene, "Game Over\n3.17 s · 6 tile/s · Paused Run");
  paused = tc_run_history_copy_best (get_history (scene), TC_RUN_MODE_CLASSIC, TRUE);
  g_assert_cmpuint (paused->time_ms, ==, STRAIGHT_TIME);
  g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_BEST), ==, 2000);
}

static void
test_unfinished_record_is_kept (void)
{
  static const TcEvent interruptions[] = {
    { TC_EVENT_SUSPEND },
    { TC_EVENT_KEY_PRESS, TC_KEY_ESCAPE },
    { TC_EVENT_KEY_PRESS, .character = 'r' },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++)
    {
      g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("wild-tile");

      g_object_set (get_history (scene), "top-time", 2000, NULL);
      tc_scene_driver_type_character (scene, 'r');
      tc_scene_driver_advance (scene, 2500);
      tc_scene_handle_event (scene, &interruptions[i]);
      g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_BEST), ==, 2500);
      g_assert_cmpuint (get_setting (scene, "top-time"), ==, 2500);
    }
}

static void
test_daily_targets (void)
{
  g_autoptr (TcScene) scene = tc_scene_driver_new_scene ("wild-tile");
  g_autoptr (TcRun) twin = tc_run_new (TC_RUN_MODE_TARGETS, tc_daily_get_seed (1), NULL);
  g_autoptr (TcRunResult) best = NULL;
  g_autofree char *text = NULL;

  g_object_set (scene, "mode", TC_WILD_TILE_DAILY, NULL);
  tc_scene_driver_type_character (scene, 'r');
  tc_scene_driver_advance (scene, 200 * twin->target.cell.column);
  tc_scene_driver_press_direction (scene, TC_DIRECTION_DOWN);
  g_assert_false (tc_scene_driver_advance (scene, 10000));

  /* A worse attempt leaves the day's result. */
  tc_scene_driver_type_character (scene, 'r');
  g_assert_false (tc_scene_driver_advance (scene, 10000));
  best = tc_wild_tile_copy_result (TC_WILD_TILE (scene), TC_RUN_SLOT_BEST);
  text = tc_run_result_format_for_sharing (best);
  tc_assert_contains (text, "Wild Tile · Targets ");
  tc_assert_contains (text, "1-01-01\n1 target · ");

  g_object_set (scene, "mode", TC_WILD_TILE_CLASSIC, NULL);
  g_assert_cmpuint (get_time (scene, TC_RUN_SLOT_BEST), ==, 0);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/wild-tile/prompt", test_prompt);
  g_test_add_func ("/wild-tile/quick-turns", test_quick_turns);
  g_test_add_func ("/wild-tile/no-reversal", test_no_reversal);
  g_test_add_func ("/wild-tile/pointer", test_pointer);
  g_test_add_func ("/wild-tile/result-stays", test_result_stays);
  g_test_add_func ("/wild-tile/focus-lost", test_focus_lost);
  g_test_add_func ("/wild-tile/stall", test_stall);
  g_test_add_func ("/wild-tile/records", test_records);
  g_test_add_func ("/wild-tile/ghost", test_ghost);
  g_test_add_func ("/wild-tile/warning", test_warning);
  g_test_add_func ("/wild-tile/animations-off", test_animations_off);
  g_test_add_func ("/wild-tile/held-keys", test_held_keys);
  g_test_add_func ("/wild-tile/pause-shows-tile", test_pause_shows_tile);
  g_test_add_func ("/wild-tile/paused-run-ranks-apart", test_paused_run_ranks_apart);
  g_test_add_func ("/wild-tile/unfinished-record-is-kept", test_unfinished_record_is_kept);
  g_test_add_func ("/wild-tile/daily-targets", test_daily_targets);
  return g_test_run ();
}
