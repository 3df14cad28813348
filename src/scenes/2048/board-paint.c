#include "scenes/2048/board-paint.h"

#include <math.h>

#include "paint/shapes.h"
#include "paint/text.h"

/* Tiles slide until SLIDE_MS; then merges pop and the new tile grows. */
#define SLIDE_MS 66.0
#define POINTS_MS 30.0
#define POP_SCALE 0.12

typedef struct
{
  const TcBoardLayout *layout;
  TcTileRenderer *tiles;
  guint rank;
} BoardItem;

/* How It Works: 2048 */
static void
draw_background_cb (gconstpointer data, cairo_t *cr)
{
  const BoardItem *item = data;
  const TcBoardLayout *layout = item->layout;

  tc_set_color (cr, tc_tile_renderer_get_board_color (item->tiles));
  tc_fill_large_rounded_rectangle (cr, layout->board, tc_board_layout_get_radius (layout));

  for (guint cell = 0; cell < tc_size_get_cell_count (layout->size); cell++)
    tc_tile_renderer_draw (item->tiles, cr, 0, tc_board_layout_get_cell (layout, cell));
}

static void
add_background (TcDisplayList *list, const TcBoardLayout *layout, TcTileRenderer *tiles)
{
  const guint64 revision =
      TC_REVISION (tc_tile_renderer_get_palette (tiles), layout->size.columns, layout->size.rows);
  const int cells_per_chunk = MAX (layout->size.columns, layout->size.rows) > 5 ? 2 : 1;

  tc_display_list_add (list, &(TcDisplayItem){ draw_background_cb, &(BoardItem){ layout, tiles },
                                               layout->board, revision,
                                               cells_per_chunk * (layout->cell + layout->gap) });
}

static void
draw_tile_cb (gconstpointer data, cairo_t *cr)
{
  const BoardItem *item = data;

  tc_tile_renderer_draw (item->tiles, cr, item->rank,
                         (TcRect){ 0, 0, item->layout->cell, item->layout->cell });
}

static void
draw_unscaled_tile_cb (gconstpointer data, cairo_t *cr)
{
  const BoardItem *item = data;

  tc_tile_renderer_draw_with_glyphs (item->tiles, cr, item->rank,
                                     (TcRect){ 0, 0, item->layout->cell, item->layout->cell });
}

/* All tiles of a rank are one item, scaled about the centre of `rect`. */
static void
add_tile (TcDisplayList *list, const BoardItem *tile, TcRect rect, double scale)
{
  const double inset = rect.width * (1 - scale) / 2;
  const TcDisplayItem item = {
    scale == 1 ? draw_unscaled_tile_cb : draw_tile_cb,
    tile,
    { 0, 0, rect.width, rect.height },
    TC_REVISION (tc_tile_renderer_get_palette (tile->tiles), tile->rank),
  };

  tc_display_list_add_transformed (list, &item,
                                   (TcTransform){ rect.x + inset, rect.y + inset, scale, 1 });
}

void
tc_display_list_add_board (TcDisplayList *list, const TcBoardLayout *layout, TcTileRenderer *tiles,
                           const TcBoard *board, double growth)
{
  add_background (list, layout, tiles);
  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    if (board->cells[cell] != 0)
      add_tile (list, &(BoardItem){ layout, tiles, board->cells[cell] },
                tc_board_layout_get_cell (layout, cell), tc_ease_out (growth));
}

void
tc_board_paint (cairo_t *cr, const TcBoardLayout *layout, TcTileRenderer *tiles,
                const TcBoard *board, double growth)
{
  TcDisplayList list = tc_display_list_new_for_context (cr);

  tc_display_list_add_board (&list, layout, tiles, board, growth);
}

/* How It Works: 2048 */
/* In the order of their destinations, as at rest, since GTK repaints an item that is reordered. */
static void
add_sliding_tiles (TcDisplayList *list, const TcBoardLayout *layout, TcTileRenderer *tiles,
                   const TcSlide *slide, double progress)
{
  add_background (list, layout, tiles);
  for (guint cell = 0; cell < tc_size_get_cell_count (layout->size); cell++)
    for (guint i = 0; i < slide->n_movements; i++)
      if (slide->movements[i].to == cell)
        {
          const TcRect to = tc_board_layout_get_cell (layout, cell);
          TcRect rect = tc_board_layout_get_cell (layout, slide->movements[i].from);

          /* On device pixels, a tile's edges are sharp. */
          rect.x = tc_board_layout_snap (layout, tc_lerp (rect.x, to.x, progress));
          rect.y = tc_board_layout_snap (layout, tc_lerp (rect.y, to.y, progress));
          add_tile (list, &(BoardItem){ layout, tiles, slide->movements[i].rank }, rect, 1);
        }
}

static void
add_settling_tiles (TcDisplayList *list, const TcBoardLayout *layout, TcTileRenderer *tiles,
                    const TcMoveAnimation *motion, double progress)
{
  const double pop = 1 + POP_SCALE * sin (G_PI * progress);
  TcBoard landed = { layout->size };
  guint8 merged[TC_BOARD_MAX_CELLS] = { 0 };

  for (guint i = 0; i < motion->slide.n_movements; i++)
    {
      const TcMovement *movement = &motion->slide.movements[i];

      landed.cells[movement->to] = movement->rank + movement->merges;
      merged[movement->to] = movement->merges;
    }

  add_background (list, layout, tiles);
  for (guint cell = 0; cell < tc_size_get_cell_count (layout->size); cell++)
    if (landed.cells[cell] != 0)
      add_tile (list, &(BoardItem){ layout, tiles, landed.cells[cell] },
                tc_board_layout_get_cell (layout, cell),
                landed.cells[cell] == motion->removed_rank ? 1 - progress
                : merged[cell]                             ? pop
                                                           : 1);

  if (motion->spawn.rank != 0)
    add_tile (list, &(BoardItem){ layout, tiles, motion->spawn.rank },
              tc_board_layout_get_cell (layout, motion->spawn.cell), tc_ease_out (progress));
}

/* Quadratic: a cubic curve ends in frames that repaint every tile to move it by a pixel or two. */
static double
ease_slide (double progress)
{
  return progress * (2 - progress);
}

void
tc_move_animation_init (TcMoveAnimation *self, const TcBoard *before, TcMove move)
{
  TcBoard board = *before;

  *self = (TcMoveAnimation){ 0 };
  if (move.kind == TC_MOVE_SLIDE)
    {
      tc_board_slide (&board, move.direction, &self->slide);
      self->spawn = move.spawn;
      return;
    }

  if (move.kind == TC_MOVE_REMOVE)
    self->removed_rank = board.cells[move.cells[0]];
  for (guint cell = 0; cell < tc_size_get_cell_count (board.size); cell++)
    {
      TcMovement movement = { cell, cell, board.cells[cell] };

      if (move.kind == TC_MOVE_SWAP && (cell == move.cells[0] || cell == move.cells[1]))
        movement.to = move.cells[cell == move.cells[0]];
      if (movement.rank != 0)
        self->slide.movements[self->slide.n_movements++] = movement;
    }
}

void
tc_display_list_add_move (TcDisplayList *list, const TcBoardLayout *layout, TcTileRenderer *tiles,
                          const TcMoveAnimation *motion, double time)
{
  if (time < SLIDE_MS)
    add_sliding_tiles (list, layout, tiles, &motion->slide,
                       ease_slide (tc_get_progress (time, 0, SLIDE_MS)));
  else
    add_settling_tiles (list, layout, tiles, motion, tc_get_progress (time, SLIDE_MS, TC_MOVE_MS));
}

typedef struct
{
  const char *text;
  TcRect rect;
} PointsItem;

static void
draw_points_cb (gconstpointer data, cairo_t *cr)
{
  const PointsItem *item = data;

  tc_path_rounded_rectangle (cr, item->rect, item->rect.height / 2);
  tc_set_color (cr, tc_color_fade (tc_color_from_rgb (0x241031), 0.85));
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  tc_text_draw (cr, item->text, tc_rect_inset (item->rect, 1), item->rect.height * 0.66,
                TC_TEXT_BOLD);
}

void
tc_display_list_add_points (TcDisplayList *list, const TcBoardLayout *layout, const TcSlide *slide,
                            double time)
{
  const double progress = tc_get_progress (time, POINTS_MS, TC_MOVE_MS);
  const double offset = tc_lerp (layout->cell * 0.16, -layout->gap, tc_ease_out (progress));
  const TcMovement *largest = NULL;
  g_autofree char *points = NULL, *text = NULL;
  TcRect label = { .height = layout->cell * 0.26 }, cell;

  for (guint i = 0; i < slide->n_movements; i++)
    if (slide->movements[i].merges && (largest == NULL || slide->movements[i].rank > largest->rank))
      largest = &slide->movements[i];
  if (largest == NULL || progress == 0)
    return;

  points = tc_format_count (slide->points);
  text = g_strconcat ("+", points, NULL);
  label.width = MIN (label.height * (0.6 + 0.45 * g_utf8_strlen (text, -1)), layout->cell);
  cell = tc_board_layout_get_cell (layout, largest->to);

  tc_display_list_add_transformed (
      list,
      &(TcDisplayItem){ draw_points_cb, &(PointsItem){ text, label }, label,
                        tc_revision_add_text (0, text) },
      (TcTransform){ tc_board_layout_snap (layout, cell.x + (cell.width - label.width) / 2),
                     tc_board_layout_snap (layout, cell.y + offset), 1, 1 - pow (progress, 4) });
}
