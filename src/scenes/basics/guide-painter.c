#include "scenes/basics/guide-painter.h"

#include <math.h>

#include "paint/shapes.h"
#include "paint/text.h"

static const TcColor ink_color = TC_RGB (0x241031), pen_color = TC_RGB (0xd6157e);

/* A guide that is drawn at the origin, in layout units, and moved into position. */
typedef struct
{
  double unit;
  gboolean round, filled, active;
} Marker;

typedef struct
{
  TcRect box;
  double unit;
  const char *text;
} Label;

static cairo_matrix_t
get_user_to_view (const TcGalleryView *view)
{
  cairo_matrix_t matrix = tc_gallery_layout_get_matrix (&view->layout);

  cairo_matrix_multiply (&matrix, &view->editor->state.to_page[view->editor->step + 1], &matrix);
  return matrix;
}

static TcRect
get_square (double x, double y, double radius)
{
  return (TcRect){ x - radius, y - radius, 2 * radius, 2 * radius };
}

/* A pale edge keeps a guide visible on any colour. */
static void
stroke_with_halo (cairo_t *cr, TcColor color, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  tc_set_color (cr, tc_color_fade (TC_PAPER_COLOR, 0.85));
  cairo_set_line_width (cr, 2.2 * width);
  cairo_stroke_preserve (cr);
  tc_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* @label_angle points to the side where the other coordinate is positive. */
static void
draw_axis (const TcGalleryView *view, cairo_t *cr, const char *name, double angle,
           double label_angle)
{
  const cairo_matrix_t matrix = get_user_to_view (view);
  const double unit = view->layout.unit, length = MIN (34 * unit, view->layout.page.height / 5);
  const double x = matrix.x0 + length * cos (angle), y = matrix.y0 + length * sin (angle);

  cairo_move_to (cr, matrix.x0, matrix.y0);
  cairo_line_to (cr, x, y);
  cairo_move_to (cr, x - 6.5 * unit * cos (angle - 0.7), y - 6.5 * unit * sin (angle - 0.7));
  cairo_line_to (cr, x, y);
  cairo_line_to (cr, x - 6.5 * unit * cos (angle + 0.7), y - 6.5 * unit * sin (angle + 0.7));
  stroke_with_halo (cr, TC_GUIDE_COLOR, 1.5 * unit);
  tc_text_draw (
      cr, name,
      get_square (x + 11 * unit * cos (label_angle), y + 11 * unit * sin (label_angle), 10 * unit),
      12 * unit, 0);
}

static void
draw_axes_cb (gconstpointer view, cairo_t *cr)
{
  const cairo_matrix_t matrix = get_user_to_view (view);
  const double x_angle = atan2 (matrix.yx, matrix.xx), y_angle = atan2 (matrix.yy, matrix.xy);

  draw_axis (view, cr, "x", x_angle, y_angle);
  draw_axis (view, cr, "y", y_angle, x_angle);
}

static void
add_axes (const TcGalleryView *view, TcDisplayList *list)
{
  const cairo_matrix_t m = get_user_to_view (view);

  tc_display_list_add (
      list, &(TcDisplayItem){ draw_axes_cb, view, get_square (m.x0, m.y0, 58 * view->layout.unit),
                              TC_REVISION (m.xx, m.yx, m.xy, m.yy, view->layout.page.height) });
}

static void
draw_path_cb (gconstpointer data, cairo_t *cr)
{
  const TcGalleryView *view = data;
  const cairo_matrix_t matrix = get_user_to_view (view);
  const double unit = view->layout.unit, dashes[] = { 5 * unit, 6 * unit };

  /* A path outlives the transform that placed it, so its dashes are not magnified. */
  cairo_save (cr);
  cairo_transform (cr, &matrix);
  cairo_append_path (cr, view->editor->state.path);
  cairo_restore (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke_with_halo (cr, pen_color, 2 * unit);
}

static void
add_path (const TcGalleryView *view, TcDisplayList *list)
{
  const cairo_path_t *path = view->editor->state.path;
  const cairo_matrix_t matrix = get_user_to_view (view);
  TcDisplayItem item = { draw_path_cb, view };

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      item.revision = tc_revision_add_bytes (item.revision, &path->data[i].header.type,
                                             sizeof (cairo_path_data_type_t));
      for (int point = 1; point < path->data[i].header.length; point++)
        {
          double xy[] = { path->data[i + point].point.x, path->data[i + point].point.y };

          cairo_matrix_transform_point (&matrix, &xy[0], &xy[1]);
          item.bounds =
              tc_rect_union (item.bounds, get_square (xy[0], xy[1], 3 * view->layout.unit + 1));
          item.revision = tc_revision_add_bytes (item.revision, xy, sizeof xy);
        }
    }
  if (path->num_data > 0)
    {
      /* arcTo() can reach arbitrarily far off the page. */
      item.bounds = tc_rect_intersect (item.bounds, view->layout.viewport);
      tc_display_list_add (list, &item);
    }
}

static void
draw_handle_cb (gconstpointer data, cairo_t *cr)
{
  const Marker *marker = data;
  const double radius = (marker->active ? 6.5 : 4) * marker->unit;

  tc_path_rounded_rectangle (cr, get_square (0, 0, radius), marker->round ? radius : radius / 4);
  tc_set_color (cr, marker->filled ? TC_GUIDE_COLOR : TC_PAPER_COLOR);
  cairo_fill_preserve (cr);
  stroke_with_halo (cr, TC_GUIDE_COLOR, 1.5 * marker->unit);
}

static void
draw_pen_cb (gconstpointer data, cairo_t *cr)
{
  const Marker *marker = data;

  cairo_scale (cr, marker->unit, marker->unit);
  cairo_rotate (cr, -G_PI / 3);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, 10, -4.5);
  cairo_line_to (cr, 32, -4.5);
  cairo_line_to (cr, 32, 4.5);
  cairo_line_to (cr, 10, 4.5);
  cairo_close_path (cr);
  tc_set_color (cr, TC_PAPER_COLOR);
  cairo_fill_preserve (cr);
  stroke_with_halo (cr, ink_color, 1.2);
  cairo_rectangle (cr, 10, -3.9, 21.4, 7.8);
  tc_set_color (cr, pen_color);
  cairo_fill (cr);
}

/* @matrix maps (x, y) to the viewport. */
static void
add_marker (TcDisplayList *list, TcItemDrawFunc draw, const Marker *marker, double radius,
            cairo_matrix_t matrix, double x, double y)
{
  cairo_matrix_transform_point (&matrix, &x, &y);
  tc_display_list_add_transformed (
      list,
      &(TcDisplayItem){ draw, marker, get_square (0, 0, radius * marker->unit + 1),
                        TC_REVISION (marker->round, marker->filled, marker->active) },
      (TcTransform){ round (x), round (y), .scale = 1, .opacity = 1 });
}

static void
draw_label_cb (gconstpointer data, cairo_t *cr)
{
  const Label *label = data;

  tc_path_rounded_rectangle (cr, label->box, label->box.height / 2);
  tc_set_color (cr, ink_color);
  cairo_fill (cr);
  tc_set_color (cr, TC_PAPER_COLOR);
  tc_text_draw (cr, label->text, tc_rect_inset (label->box, 2 * label->unit), 12 * label->unit, 0);
}

/* Labels a position on the page with the numbers that a call would use there. */
static void
add_coordinates (const TcGalleryView *view, TcDisplayList *list, double x, double y,
                 const cairo_matrix_t *to_page)
{
  const cairo_matrix_t to_view = tc_gallery_layout_get_matrix (&view->layout);
  const double unit = view->layout.unit;
  char user_x[G_ASCII_DTOSTR_BUF_SIZE], user_y[G_ASCII_DTOSTR_BUF_SIZE];
  cairo_matrix_t to_user = *to_page;
  TcRect box = { x, y, 72 * unit, 22 * unit };
  g_autofree char *text = NULL;

  cairo_matrix_invert (&to_user);
  cairo_matrix_transform_point (&to_user, &x, &y);
  g_ascii_formatd (user_x, sizeof user_x, "%g", tc_snap_coordinate (to_page, x));
  g_ascii_formatd (user_y, sizeof user_y, "%g", tc_snap_coordinate (to_page, y));
  text = g_strjoin (", ", user_x, user_y, NULL);

  /* Up and to the left is clear of the pen, the pointer and a finger. */
  cairo_matrix_transform_point (&to_view, &box.x, &box.y);
  box.x = CLAMP (box.x - box.width - 8 * unit, 0, view->layout.viewport.width - box.width);
  box.y += box.y > 36 * unit ? -36 * unit : 22 * unit;
  tc_display_list_add (list, &(TcDisplayItem){ draw_label_cb, &(Label){ box, unit, text }, box,
                                               tc_revision_add_text (0, text) });
}

void
tc_guides_add_items (const TcGalleryView *view, TcDisplayList *list)
{
  const TcExampleEditor *editor = view->editor;
  const double unit = view->layout.unit;

  if (view->grid)
    add_axes (view, list);
  add_path (view, list);

  for (int i = 0; i < (int) editor->handles.count; i++)
    {
      const TcHandle *handle = &editor->handles.items[i];
      const gboolean active = i == editor->active_handle;
      const Marker marker = { unit, handle->kind == TC_HANDLE_POINT,
                              active || handle->step == editor->step, active };

      add_marker (list, draw_handle_cb, &marker, 9, tc_gallery_layout_get_matrix (&view->layout),
                  handle->x, handle->y);
    }
  if (editor->state.has_pen)
    add_marker (list, draw_pen_cb, &(Marker){ unit }, 34, get_user_to_view (view),
                editor->state.pen_x, editor->state.pen_y);

  if (editor->active_handle >= 0)
    {
      const TcHandle *handle = &editor->handles.items[editor->active_handle];

      add_coordinates (view, list, handle->x, handle->y, &handle->to_page);
    }
  else if (editor->has_pointer)
    add_coordinates (view, list, editor->pointer_x, editor->pointer_y,
                     &editor->state.to_page[editor->step + 1]);
}
