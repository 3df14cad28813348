#include "scenes/2048/game-scene.h"
#include "scenes/2048/tile-renderer.h"
#include "scenes/scene-driver.h"
#include "support/picture.h"
#include "support/support.h"

#define BUSY_BOARD "2,2,4,0/0,64,64,8/512,0,512,2/16,0,0,131072"

/* Parsers refuse a board whose tiles add up to more. */
#define TOP_RANK 56

/* What the smallest window leaves for the board. */
#define SMALL_WIDTH 360
#define SMALL_HEIGHT 240

static TcScene *
open_game (TcGame *game, TcViewport viewport)
{
  g_autoptr (TcGameController) controller = tc_game_controller_new_for_game (game);
  TcScene *scene = tc_scene_driver_new_scene ("2048");

  tc_scene_set_viewport (scene, &viewport);
  tc_game_scene_set_controller (TC_GAME_SCENE (scene), controller);
  return scene;
}

static TcScene *
open_after_move (const char *board, TcViewport viewport)
{
  TcScene *scene = open_game (tc_test_create_game (board), viewport);

  tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
  return scene;
}

static void
assert_same_drawing (TcScene *a, TcScene *b)
{
  g_autoptr (TcPicture) of_a = tc_picture_of_scene (a);
  g_autoptr (TcPicture) of_b = tc_picture_of_scene (b);

  g_assert_true (tc_picture_equal (of_a, of_b));
}

static void
assert_looks_fresh (TcScene *scene)
{
  g_autoptr (TcScene) fresh = open_game (tc_game_copy (tc_game_controller_get_game (
                                             tc_game_scene_get_controller (TC_GAME_SCENE (scene)))),
                                         *tc_scene_get_viewport (scene));

  g_object_set (fresh, "palette", (guint) tc_scene_driver_get_number (scene, "palette"), NULL);
  assert_same_drawing (scene, fresh);
}

/* Drawn over its own colour, a tile leaves only its digits. */
static void
assert_digits_fit (TcTileRenderer *tiles, guint rank, int side)
{
  const TcTheme *theme = tc_theme_get (FALSE, FALSE);
  g_autoptr (TcPicture) picture = tc_picture_new (3 * side, 3 * side, 1);
  TcRect ink;

  tc_set_color (picture->cr, tc_palette_get_tile_color (TC_PALETTE_ORCHID, theme, rank));
  cairo_paint (picture->cr);
  /* Blending a colour with itself, at the corners, is not exact. */
  cairo_set_antialias (picture->cr, CAIRO_ANTIALIAS_NONE);
  tc_tile_renderer_set_style (tiles, TC_PALETTE_ORCHID, theme);
  tc_tile_renderer_draw (tiles, picture->cr, rank, (TcRect){ side, side, side, side });

  ink = tc_picture_find_ink (picture, picture->pixels[0]);
  g_assert_cmpfloat (MIN (ink.x, ink.y), >, side);
  g_assert_cmpfloat (MAX (ink.x + ink.width, ink.y + ink.height), <, 2 * side);
  g_assert_cmpfloat (MAX (ink.width, ink.height), >, side / 4.0);
}

static void
test_digits_fit (void)
{
  g_autoptr (TcScene) scene =
      open_game (tc_game_new ((TcSize){ 9, 9 }, 1), tc_viewport_new (SMALL_WIDTH, SMALL_HEIGHT));
  g_autoptr (TcTileRenderer) tiles = tc_tile_renderer_new ();

  for (guint rank = 1; rank <= TOP_RANK; rank++)
    {
      assert_digits_fit (tiles, rank, tc_board_scene_get_layout (TC_BOARD_SCENE (scene))->cell);
      assert_digits_fit (tiles, rank, 185);
    }
}

static void
test_labels_differ (void)
{
  g_autoptr (GHashTable) labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint rank = 1; rank <= TOP_RANK; rank++)
    g_assert_true (g_hash_table_add (labels, tc_tile_format_label (rank)));
  g_assert_true (g_hash_table_contains (labels, "131072"));
}

static void
test_layout (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (int i = 0; i < 2000; i++)
    {
      const TcSize size = tc_test_create_random_board (&random).size;
      const double width = 100 + tc_random_next_below (&random, 3740);
      const double height = 100 + tc_random_next_below (&random, 2060);
      const double scale = 1 + i % 2;
      const TcBoardLayout layout =
          tc_board_layout_new (size, (TcRect){ 0, 0, width, height }, scale);
      const TcRect last = tc_board_layout_get_cell (&layout, tc_size_get_cell_count (size) - 1);

      g_assert_cmpfloat (MIN (layout.board.x, layout.board.y), >=, 0);
      g_assert_cmpfloat (last.x + last.width + layout.gap, <=, width);
      g_assert_cmpfloat (last.y + last.height + layout.gap, <=, height);
      g_assert_cmpfloat (MAX (layout.board.width / width, layout.board.height / height), >, 0.9);
      g_assert_cmpfloat (last.x * scale, ==, (int) (last.x * scale));
      g_assert_cmpfloat (last.width * scale, ==, (int) (last.width * scale));
    }
}

static void
test_change_in_mid_slide (void)
{
  for (int milliseconds = 0; milliseconds <= 200; milliseconds += 40)
    {
      g_autoptr (TcScene) scene = open_after_move (BUSY_BOARD, tc_viewport_new (500, 450));
      TcViewport viewport = tc_viewport_new (SMALL_WIDTH + milliseconds, 333);

      tc_scene_driver_advance (scene, milliseconds);
      tc_picture_free (tc_picture_of_scene (scene));

      viewport.theme = tc_test_theme (milliseconds / 40);
      viewport.scale = milliseconds == 80 ? 2 : 1;
      tc_scene_set_viewport (scene, &viewport);
      tc_picture_free (tc_picture_of_scene (scene));
      g_object_set (scene, "palette", milliseconds % TC_N_PALETTES, NULL);

      g_assert_false (tc_scene_driver_advance (scene, 300));
      assert_looks_fresh (scene);
    }
}

/* A bitmap cached at scale 1 and stretched would differ from one made for the pixels. */
static void
test_sharp_at_scale_2 (void)
{
  const TcTheme *theme = tc_theme_get (FALSE, FALSE);
  g_autoptr (TcTileRenderer) tiles = tc_tile_renderer_new ();
  g_autoptr (TcPicture) small = tc_picture_new (64, 64, 1);
  g_autoptr (TcPicture) scaled = tc_picture_new (64, 64, 2);
  g_autoptr (TcPicture) large = tc_picture_new (128, 128, 1);

  tc_tile_renderer_set_style (tiles, TC_PALETTE_ORCHID, theme);
  tc_tile_renderer_draw (tiles, small->cr, 11, (TcRect){ 0, 0, 64, 64 });
  tc_tile_renderer_draw (tiles, scaled->cr, 11, (TcRect){ 0, 0, 64, 64 });
  tc_tile_renderer_draw (tiles, large->cr, 11, (TcRect){ 0, 0, 128, 128 });

  g_assert_cmpfloat (tc_picture_find_ink (scaled, 0).width, ==, 128);
  g_assert_true (tc_picture_equal (scaled, large));
}

static void
test_frame_rate (void)
{
  /* Frames at about 240 Hz, and four and eight of them at once. */
  const gint64 shortest = 4000;
  g_autoptr (TcScene) at_240 = open_after_move (BUSY_BOARD, tc_viewport_new (300, 300));
  g_autoptr (TcScene) at_60 = open_after_move (BUSY_BOARD, tc_viewport_new (300, 300));
  g_autoptr (TcScene) at_30 = open_after_move (BUSY_BOARD, tc_viewport_new (300, 300));
  g_autoptr (GBytes) picture = tc_scene_driver_render (at_30);
  gboolean moving = TRUE;

  while (moving)
    {
      for (int frame = 0; frame < 8; frame++)
        tc_scene_advance (at_240, shortest);
      for (int frame = 0; frame < 2; frame++)
        tc_scene_advance (at_60, 4 * shortest);
      moving = tc_scene_advance (at_30, 8 * shortest);

      assert_same_drawing (at_240, at_30);
      assert_same_drawing (at_60, at_30);
      g_assert_false (tc_scene_driver_matches_picture (at_30, picture));
    }
}

static void
test_first_frame_moves (void)
{
  g_autoptr (TcScene) scene =
      open_game (tc_test_create_game (BUSY_BOARD), tc_viewport_new (300, 300));
  g_autoptr (GBytes) before = tc_scene_driver_render (scene);

  tc_scene_driver_press_direction (scene, TC_DIRECTION_LEFT);
  g_assert_true (tc_scene_advance (scene, TC_FRAME_TIME));
  g_assert_false (tc_scene_driver_matches_picture (scene, before));
}

static void
test_animations_off (void)
{
  TcViewport still = tc_viewport_new (300, 300);
  g_autoptr (TcScene) by_player = open_game (tc_test_create_game (BUSY_BOARD), still);
  g_autoptr (TcScene) by_desktop = NULL;

  g_object_set (by_player, "animation-speed", 0, NULL);
  tc_scene_driver_press_direction (by_player, TC_DIRECTION_LEFT);
  g_assert_false (tc_scene_advance (by_player, 0));
  assert_looks_fresh (by_player);

  still.animations = FALSE;
  by_desktop = open_after_move (BUSY_BOARD, still);
  g_assert_false (tc_scene_advance (by_desktop, 0));
  assert_looks_fresh (by_desktop);
}

static void
test_card_fits_the_viewport (void)
{
  TcViewport viewport = tc_viewport_new (SMALL_WIDTH, SMALL_HEIGHT);
  g_autoptr (TcScene) scene = NULL;
  g_autoptr (TcPicture) bare = NULL, covered = NULL;
  TcRect board, ink;

  viewport.text_scale = 2;
  scene = open_after_move ("1024,1024/0,0/0,0/0,0/0,0/0,0/0,0/0,0", viewport);
  g_assert_false (tc_scene_driver_advance (scene, 1000));
  covered = tc_picture_of_scene (scene);
  tc_scene_driver_press_key (scene, TC_KEY_ACTIVATE);
  bare = tc_picture_of_scene (scene);

  board = tc_picture_find_ink (bare, 0);
  ink = tc_picture_find_ink (covered, 0);
  g_assert_false (tc_picture_equal (bare, covered));
  /* The card is wider than this board, and still has a margin on both sides. */
  g_assert_cmpfloat (ink.width, >, board.width);
  g_assert_cmpfloat (ink.x, >, 0);
  g_assert_cmpfloat (ink.x + ink.width, <, SMALL_WIDTH);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/board-drawing/digits-fit", test_digits_fit);
  g_test_add_func ("/board-drawing/labels-differ", test_labels_differ);
  g_test_add_func ("/board-drawing/layout", test_layout);
  g_test_add_func ("/board-drawing/change-in-mid-slide", test_change_in_mid_slide);
  g_test_add_func ("/board-drawing/sharp-at-scale-2", test_sharp_at_scale_2);
  g_test_add_func ("/board-drawing/frame-rate", test_frame_rate);
  g_test_add_func ("/board-drawing/first-frame-moves", test_first_frame_moves);
  g_test_add_func ("/board-drawing/animations-off", test_animations_off);
  g_test_add_func ("/board-drawing/card-fits-the-viewport", test_card_fits_the_viewport);
  return g_test_run ();
}
