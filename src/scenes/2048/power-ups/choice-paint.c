#include "scenes/2048/power-ups/choice-paint.h"

#include "paint/shapes.h"

/* Each mark is white on this colour, so that it shows on a tile of any palette. */
#define OUTLINE_RGB 0x241031

typedef struct
{
  TcRect cell;
  double line_width;
} Mark;

static void
stroke_outlined (cairo_t *cr, double line_width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  tc_set_color (cr, tc_color_from_rgb (OUTLINE_RGB));
  cairo_set_line_width (cr, line_width * 2);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
}

static void
draw_cursor_cb (gconstpointer data, cairo_t *cr)
{
  const Mark *mark = data;

  tc_path_rounded_rectangle (cr, mark->cell, mark->cell.width / 10);
  stroke_outlined (cr, mark->line_width);
}

/* Paints a disc in the cell's top right corner, and makes its centre the origin and its radius the
 * unit. */
static void
begin_badge (cairo_t *cr, const Mark *mark)
{
  const double radius = mark->cell.width * 0.17;

  cairo_translate (cr, mark->cell.x + mark->cell.width - radius, mark->cell.y + radius);
  cairo_scale (cr, radius, radius);
  tc_path_circle (cr, 0, 0, 1);
  tc_set_color (cr, tc_color_from_rgb (OUTLINE_RGB));
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.22);
}

static void
draw_cross_cb (gconstpointer data, cairo_t *cr)
{
  begin_badge (cr, data);
  for (int sign = -1; sign <= 1; sign += 2)
    {
      cairo_move_to (cr, -0.36, -0.36 * sign);
      cairo_line_to (cr, 0.36, 0.36 * sign);
    }
  cairo_stroke (cr);
}

static void
draw_check_cb (gconstpointer data, cairo_t *cr)
{
  begin_badge (cr, data);
  cairo_move_to (cr, -0.45, 0.02);
  cairo_line_to (cr, -0.12, 0.36);
  cairo_line_to (cr, 0.45, -0.32);
  cairo_stroke (cr);
}

static void
add_mark (TcDisplayList *list, const TcBoardLayout *layout, guint cell, TcItemDrawFunc draw)
{
  const Mark mark = { tc_board_layout_get_cell (layout, cell), MAX (layout->cell / 24, 2) };

  tc_display_list_add (
      list, &(TcDisplayItem){ draw, &mark, tc_rect_inset (mark.cell, -mark.line_width - 1) });
}

void
tc_display_list_add_choice (TcDisplayList *list, const TcBoardLayout *layout, const TcBoard *board,
                            const TcTileChoice *choice)
{
  const guint cursor_rank = board->cells[choice->cursor];

  add_mark (list, layout, choice->cursor, draw_cursor_cb);
  if (choice->chosen_count > 0)
    add_mark (list, layout, choice->move.cells[0], draw_check_cb);
  if (choice->move.kind != TC_MOVE_REMOVE || cursor_rank == 0)
    return;

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    if (board->cells[cell] == cursor_rank)
      add_mark (list, layout, cell, draw_cross_cb);
}
