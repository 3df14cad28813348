#include "scenes/2048/result-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "paint/result-text.h"
#include "paint/shapes.h"
#include "paint/text.h"
#include "scenes/2048/game-text.h"
#include "scenes/2048/tile-renderer.h"

/* The card is designed in these units, and scaled to the viewport. */
#define WIDTH 300.0
#define TEXT_HEIGHT 208.0
#define BUTTONS_HEIGHT 92.0
#define PADDING 14.0
#define RADIUS 18.0
#define SHADOW 6.0
#define MAX_SCALE 1.3

#define WASH_OPACITY 0.31
#define RISE 12

typedef struct
{
  const TcResultCard *card;
  const TcTheme *theme;
  TcPalette palette;
  const char *standing;
  TcRect rect;
  double scale;
} Drawing;

static const TcColor wash_color = TC_RGB (0x542169);
static const TcColor gold = TC_RGB (0xf6c945), gold_text = TC_RGB (0x241031);

static TcRect
compute_bounds (const TcViewport *viewport, gboolean has_buttons)
{
  const double height = TEXT_HEIGHT + (has_buttons ? BUTTONS_HEIGHT : 0);
  const double preferred =
      CLAMP (MIN (viewport->width, viewport->height) / 480, 1, MAX_SCALE) * viewport->text_scale;
  const double scale = MAX (MIN (preferred, MIN ((viewport->width - 2 * SHADOW) / WIDTH,
                                                 (viewport->height - 2 * SHADOW) / height)),
                            0.01);

  return (TcRect){ round ((viewport->width - WIDTH * scale) / 2),
                   round ((viewport->height - height * scale) / 2), WIDTH * scale, height * scale };
}

TcRect
tc_result_card_get_bounds (const TcViewport *viewport)
{
  return compute_bounds (viewport, TRUE);
}

TcRect
tc_result_card_get_button_area (const TcViewport *viewport)
{
  const TcRect card = compute_bounds (viewport, TRUE);
  const double scale = card.width / WIDTH;

  return (TcRect){ card.x + PADDING * scale, card.y + TEXT_HEIGHT * scale,
                   card.width - 2 * PADDING * scale, (BUTTONS_HEIGHT - PADDING / 2) * scale };
}

static char *
format_play_time (const TcGame *game)
{
  return tc_game_get_info (game)->play_time != 0
             ? tc_format_duration (tc_game_get_info (game)->play_time)
             : g_strdup ("–");
}

static void
draw_paper (const Drawing *drawing, cairo_t *cr, double height)
{
  const TcRect paper = { 0, 0, WIDTH, height };

  for (int spread = 1; spread <= 3; spread++)
    {
      tc_path_rounded_rectangle (cr, tc_rect_inset ((TcRect){ 0, 1, WIDTH, height }, -spread),
                                 RADIUS + spread);
      cairo_set_source_rgba (cr, 0, 0, 0, 0.07);
      cairo_fill (cr);
    }
  tc_path_rounded_rectangle (cr, paper, RADIUS);
  tc_set_color (cr, tc_color_from_rgb (drawing->theme->dark ? 0x2a1c35 : 0xfdfbff));
  cairo_fill_preserve (cr);
  tc_set_color (cr, drawing->theme->line);
  cairo_set_line_width (cr, drawing->theme->high_contrast ? 2 : 1);
  cairo_stroke (cr);
}

static void
draw_standing (const Drawing *drawing, cairo_t *cr)
{
  const gboolean is_best = drawing->card->standing.is_best;
  const double width = MIN (tc_text_measure (drawing->standing, WIDTH, 14, TC_TEXT_BOLD).width + 28,
                            WIDTH - 2 * PADDING);
  const TcRect badge = { (WIDTH - width) / 2, 98, width, 26 };

  tc_path_rounded_rectangle (cr, badge, badge.height / 2);
  tc_set_color (cr, is_best ? gold : tc_color_fade (drawing->theme->foreground, 0.08));
  cairo_fill (cr);
  tc_set_color (cr, is_best ? gold_text : drawing->theme->foreground);
  tc_text_draw (cr, drawing->standing, tc_rect_inset (badge, 3), 14, TC_TEXT_BOLD);
}

static void
draw_facts (const Drawing *drawing, cairo_t *cr)
{
  const TcGame *game = drawing->card->game;
  const char *const captions[] = { _ ("Top Tile"), _ ("Moves"), C_ ("duration", "Time") };
  const guint count = G_N_ELEMENTS (captions);
  const double width = (WIDTH - 2.0 * PADDING) / count, top = 136, height = 42;
  g_autofree char *moves = tc_format_count (tc_game_get_cursor (game)),
                  *time = format_play_time (game);
  g_autoptr (TcTileRenderer) tiles = tc_tile_renderer_new ();

  tc_tile_renderer_set_style (tiles, drawing->palette, drawing->theme);
  tc_tile_renderer_draw (tiles, cr, tc_board_get_top_rank (tc_game_get_board (game)),
                         (TcRect){ PADDING + (width - height) / 2, top, height, height });

  tc_set_color (cr, drawing->theme->foreground);
  tc_text_draw (cr, moves, (TcRect){ PADDING + width + 2, top, width - 4, height }, 22,
                TC_TEXT_BOLD);
  tc_text_draw (cr, time, (TcRect){ PADDING + 2 * width + 2, top, width - 4, height }, 22,
                TC_TEXT_BOLD);
  tc_set_color (cr, drawing->theme->muted);
  for (gsize i = 0; i < count; i++)
    tc_text_draw (cr, captions[i],
                  (TcRect){ PADDING + i * width + 2, top + height + 2, width - 4, 18 }, 12, 0);
}

static void
draw_card (gconstpointer data, cairo_t *cr)
{
  const Drawing *drawing = data;
  g_autofree char *score = tc_format_count (tc_game_get_score (drawing->card->game));

  cairo_translate (cr, drawing->rect.x, drawing->rect.y);
  cairo_scale (cr, drawing->scale, drawing->scale);
  draw_paper (drawing, cr, drawing->rect.height / drawing->scale);

  tc_set_color (cr, drawing->theme->accent);
  tc_text_draw (cr, drawing->card->title, (TcRect){ PADDING, 12, WIDTH - 2 * PADDING, 30 }, 20,
                TC_TEXT_BOLD);
  tc_set_color (cr, drawing->theme->foreground);
  tc_text_draw (cr, score, (TcRect){ PADDING, 36, WIDTH - 2 * PADDING, 62 }, 44, TC_TEXT_BOLD);
  if (drawing->standing != NULL)
    draw_standing (drawing, cr);
  draw_facts (drawing, cr);
}

static void
draw_wash (gconstpointer layout, cairo_t *cr)
{
  tc_path_rounded_rectangle (cr, ((const TcBoardLayout *) layout)->board,
                             tc_board_layout_get_radius (layout));
  tc_set_color (cr, tc_color_fade (wash_color, WASH_OPACITY));
  cairo_fill (cr);
}

void
tc_display_list_add_result_card (TcDisplayList *list, const TcResultCard *card, TcBoardScene *scene)
{
  const TcViewport *viewport = tc_scene_get_viewport (TC_SCENE (scene));
  const TcBoardLayout *layout = tc_board_scene_get_layout (scene);
  const TcGame *game = card->game;
  const double opacity = tc_ease_out (card->entrance);
  g_autofree char *standing = tc_standing_describe (&card->standing);
  Drawing drawing = { card, viewport->theme, 0, standing,
                      compute_bounds (viewport, card->has_buttons) };
  guint64 revision;

  g_object_get (scene, "palette", &drawing.palette, NULL);
  drawing.scale = drawing.rect.width / WIDTH;
  revision = TC_REVISION (drawing.palette, tc_game_get_score (game), tc_game_get_cursor (game),
                          tc_game_get_info (game)->play_time,
                          tc_board_get_top_rank (tc_game_get_board (game)));
  revision = tc_revision_add_text (tc_revision_add_text (revision, card->title), standing);

  tc_display_list_add_transformed (list, &(TcDisplayItem){ draw_wash, layout, layout->board },
                                   (TcTransform){ 0, 0, 1, opacity });
  tc_display_list_add_transformed (
      list,
      &(TcDisplayItem){ draw_card, &drawing, tc_rect_inset (drawing.rect, -SHADOW * drawing.scale),
                        revision },
      (TcTransform){ 0, round ((1 - opacity) * RISE), 1, opacity });
}

char *
tc_result_card_describe (const TcResultCard *card)
{
  g_autofree char *tile =
      tc_format_count (tc_rank_get_value (tc_board_get_top_rank (tc_game_get_board (card->game))));
  g_autofree char *top_tile = g_strdup_printf (_ ("Top tile %s"), tile);
  g_autofree char *moves = tc_format_move_count (tc_game_get_cursor (card->game));
  g_autofree char *time =
      tc_game_get_info (card->game)->play_time != 0 ? format_play_time (card->game) : NULL;

  return g_strjoin (C_ ("list", ", "), top_tile, moves, time, NULL);
}
