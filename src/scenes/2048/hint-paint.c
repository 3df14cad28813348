#include "scenes/2048/hint-paint.h"

#include "model/coach/teaching/sentences.h"
#include "paint/shapes.h"
#include "paint/text.h"

/* A smaller badge, as on a thumbnail, has no room for text. */
#define LEGIBLE_BADGE_HEIGHT 21

/* How far a badge reaches beyond the board, at most: the margin of a board scene. */
#define MAX_OVERHANG 10

static const TcColor advised_color = TC_RGB (0x12703f);
static const TcColor warning_color = TC_RGB (0xc01c28);
static const TcColor white = TC_RGB (0xffffff);

typedef enum
{
  BADGE_ADVISED,     /* filled */
  BADGE_ACCEPTABLE,  /* outlined */
  BADGE_DISCOURAGED, /* a cross, so that color is not the only difference */
} BadgeKind;

typedef struct
{
  TcRect rect;
  TcDirection direction;
  BadgeKind kind;
  double risk; /* 0 for none */
} Badge;

static void
draw_badge_cb (gconstpointer data, cairo_t *cr)
{
  const Badge *badge = data;
  const TcRect rect = badge->rect;
  const double height = rect.height;
  const TcColor color = badge->kind == BADGE_DISCOURAGED ? warning_color : advised_color;
  g_autofree char *text = badge->risk > 0 ? tc_format_percentage (badge->risk) : NULL;

  tc_path_rounded_rectangle (cr, rect, height * (badge->kind == BADGE_DISCOURAGED ? 0.15 : 0.5));
  tc_set_color (cr, badge->kind == BADGE_ACCEPTABLE ? white : color);
  cairo_fill_preserve (cr);
  tc_set_color (cr, badge->kind == BADGE_ACCEPTABLE ? color : white);
  cairo_set_line_width (cr, height * 0.06);
  cairo_stroke (cr);

  if (badge->kind == BADGE_DISCOURAGED)
    {
      cairo_move_to (cr, rect.x + height * 0.3, rect.y + height * 0.3);
      cairo_rel_line_to (cr, height * 0.4, height * 0.4);
      cairo_move_to (cr, rect.x + height * 0.7, rect.y + height * 0.3);
      cairo_rel_line_to (cr, -height * 0.4, height * 0.4);
      cairo_set_line_width (cr, height * 0.13);
      cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
      cairo_stroke (cr);
    }
  else
    {
      tc_path_arrow (cr, rect.x + height / 2, rect.y + height / 2, height * 0.6, badge->direction);
      cairo_fill (cr);
    }

  if (text != NULL)
    tc_text_draw (cr, text,
                  (TcRect){ rect.x + height * 0.9, rect.y, rect.width - height * 1.1, height },
                  height * 0.5, TC_TEXT_BOLD);
}

static void
add_badge (TcDisplayList *list, TcRect board, TcDirection direction, BadgeKind kind, double risk)
{
  const double side = MIN (board.width, board.height);
  const double height = CLAMP (30, side * 0.11, side * 0.18) * (kind == BADGE_ADVISED ? 1 : 0.8);
  const gboolean has_text = risk > 0 && height >= LEGIBLE_BADGE_HEIGHT;
  const double width = height * (has_text ? 2.5 : 1);
  const TcRect area = tc_rect_inset (board, -MIN (height * 0.6, MAX_OVERHANG));
  const TcRect rect = {
    area.x + (area.width - width) * (1 + tc_direction_get_dx (direction)) / 2,
    area.y + (area.height - height) * (1 + tc_direction_get_dy (direction)) / 2,
    width,
    height,
  };

  tc_display_list_add (
      list, &(TcDisplayItem){ draw_badge_cb, &(Badge){ rect, direction, kind, has_text ? risk : 0 },
                              tc_rect_inset (rect, -height * 0.06),
                              TC_REVISION (direction, kind, risk) });
}

typedef struct
{
  const TcBoardLayout *layout;
  const TcReason *reason;
} Highlight;

/* A white casing keeps the line visible on tiles of any color. */
static void
stroke_with_casing (cairo_t *cr, TcColor color, double width)
{
  tc_set_color (cr, white);
  cairo_set_line_width (cr, width * 1.7);
  cairo_stroke_preserve (cr);
  tc_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* From the edge of the tile to just inside its destination, clear of the digits of both. */
static void
add_movement_path (cairo_t *cr, TcRect from, TcRect to, TcDirection direction)
{
  const double dx = tc_direction_get_dx (direction), dy = tc_direction_get_dy (direction);
  const double side = from.width, head = side * 0.09;
  const double x = to.x + side * (0.5 - 0.4 * dx), y = to.y + side * (0.5 - 0.4 * dy);

  cairo_move_to (cr, from.x + side * (1 + dx) / 2, from.y + side * (1 + dy) / 2);
  cairo_line_to (cr, x, y);
  cairo_move_to (cr, x - head * (dx + dy), y - head * (dy + dx));
  cairo_line_to (cr, x, y);
  cairo_line_to (cr, x - head * (dx - dy), y - head * (dy - dx));
}

static void
draw_highlight_cb (gconstpointer data, cairo_t *cr)
{
  const Highlight *highlight = data;
  const TcBoardLayout *layout = highlight->layout;
  const TcReason *reason = highlight->reason;

  for (guint i = 0; i < reason->movement_count; i++)
    {
      const TcMovement *movement = &reason->movements[i];
      const TcRect from = tc_board_layout_get_cell (layout, movement->from);

      tc_path_rounded_rectangle (cr, from, tc_board_layout_get_radius (layout));
      if (movement->to != movement->from)
        add_movement_path (cr, from, tc_board_layout_get_cell (layout, movement->to),
                           reason->direction);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  stroke_with_casing (cr, tc_reason_is_warning (reason) ? warning_color : advised_color,
                      MAX (layout->cell * 0.045, 1.8));
}

static void
add_highlight (TcDisplayList *list, const TcBoardLayout *layout, const TcReason *reason)
{
  guint64 revision = TC_REVISION (reason->kind, reason->direction, layout->cell);
  TcRect bounds = { 0 };

  for (guint i = 0; i < reason->movement_count; i++)
    {
      bounds = tc_rect_union (bounds, tc_board_layout_get_cell (layout, reason->movements[i].from));
      bounds = tc_rect_union (bounds, tc_board_layout_get_cell (layout, reason->movements[i].to));
    }
  revision = tc_revision_add_bytes (revision, reason->movements,
                                    reason->movement_count * sizeof *reason->movements);
  tc_display_list_add (list, &(TcDisplayItem){ draw_highlight_cb, &(Highlight){ layout, reason },
                                               tc_rect_inset (bounds, -layout->cell * 0.05 - 2),
                                               revision });
}

void
tc_display_list_add_advice (TcDisplayList *list, const TcBoardLayout *layout,
                            const TcAdvice *advice)
{
  const TcReason *reason = &advice->reason;

  if (reason->movement_count > 0)
    add_highlight (list, layout, reason);

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (advice->acceptable[direction])
      add_badge (list, layout->board, direction,
                 direction == advice->direction ? BADGE_ADVISED : BADGE_ACCEPTABLE, 0);
    else if (advice->discouraged[direction])
      add_badge (list, layout->board, direction, BADGE_DISCOURAGED, reason->probability);
}
