#include "scenes/basics/page-painter.h"

#include <math.h>

#include "paint/text.h"
#include "scenes/basics/example-draw.h"

#define GRID_SPACING 50
#define FINE_GRID_SPACING 10

/* Examples use colours such as black and blue, so the page stays light in the dark style too. */
static const TcColor dim_paper = TC_RGB (0xe4deec);

/* Rectangles on whole pixels are sharp, and much quicker to fill than lines are to stroke. */
static void
draw_grid_lines (const TcGalleryLayout *layout, cairo_t *cr, int spacing, TcColor color)
{
  const TcRect page = layout->page;
  const double distance = spacing * layout->zoom;

  tc_set_color (cr, color);
  for (int i = 1; i * distance < page.width - 1; i++)
    {
      cairo_rectangle (cr, floor (page.x + i * distance), page.y, 1, page.height);
      cairo_fill (cr);
    }
  for (int i = 1; i * distance < page.height - 1; i++)
    {
      cairo_rectangle (cr, page.x, floor (page.y + i * distance), page.width, 1);
      cairo_fill (cr);
    }
}

static void
draw_paper_cb (gconstpointer data, cairo_t *cr)
{
  const TcGalleryView *view = data;
  const TcTheme *theme = view->theme;
  const TcColor paper = theme->dark && !theme->high_contrast ? dim_paper : TC_PAPER_COLOR;
  const TcRect page = view->layout.page;

  cairo_rectangle (cr, page.x, page.y, page.width, page.height);
  tc_set_color (cr, theme->line);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  tc_set_color (cr, paper);
  cairo_fill (cr);
  if (!view->grid)
    return;

  if (view->layout.zoom >= 0.8)
    draw_grid_lines (&view->layout, cr, FINE_GRID_SPACING,
                     tc_color_mix (paper, TC_GUIDE_COLOR, 0.06));
  draw_grid_lines (&view->layout, cr, GRID_SPACING,
                   tc_color_mix (paper, TC_GUIDE_COLOR, theme->high_contrast ? 0.6 : 0.2));
}

static void
add_rulers (const TcGalleryView *view, TcDisplayList *list)
{
  const TcExample *example = view->editor->example;
  const TcRect page = view->layout.page;
  const double zoom = view->layout.zoom, unit = view->layout.unit, size = 12 * unit;
  const double width = TC_RULER_WIDTH * unit, height = TC_RULER_HEIGHT * unit;
  const int spacing = GRID_SPACING * ceil (width / (GRID_SPACING * zoom));

  for (int value = 0; value < MAX (example->width, example->height); value += spacing)
    {
      g_autofree char *text = g_strdup_printf ("%d", value);
      const TcRect above = { page.x + value * zoom - width / 2, page.y - height, width, height };
      const TcRect beside = { page.x - width - 4 * unit, page.y + value * zoom - height / 2, width,
                              height };

      if (value < example->width)
        tc_display_list_add_text (list, text, above, size, 0, view->theme->muted);
      if (value < example->height)
        tc_display_list_add_text (list, text, beside, size, TC_TEXT_RIGHT, view->theme->muted);
    }
}

static void
draw_open_bitmap (const TcGalleryView *view, cairo_t *cr)
{
  const double *a = tc_example_find_bitmap (view->editor->example, view->editor->step)->args;

  cairo_translate (cr, a[2], a[3]);
  cairo_scale (cr, a[4], a[4]);
  cairo_rectangle (cr, 0, 0, a[0], a[1]);
  tc_set_color (cr, TC_PAPER_COLOR);
  cairo_fill_preserve (cr);
  cairo_set_source_surface (cr, view->editor->state.bitmap, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_fill (cr);

  for (int x = 0; x < a[0]; x++)
    cairo_rectangle (cr, x, 0, 1, a[1]);
  for (int y = 0; y < a[1]; y++)
    cairo_rectangle (cr, 0, y, a[0], 1);
  tc_set_color (cr, tc_color_fade (TC_GUIDE_COLOR, 0.35));
  cairo_set_line_width (cr, 1 / (a[4] * view->layout.zoom));
  cairo_stroke (cr);
}

/* In the page's coordinates. */
static void
draw_picture (const TcGalleryView *view, cairo_t *cr)
{
  if (view->player != NULL)
    tc_lesson_player_draw (view->player, cr);
  else
    tc_example_draw_steps (view->editor->example, view->editor->step, cr);
}

static void
draw_picture_cb (gconstpointer data, cairo_t *cr)
{
  const TcGalleryView *view = data;
  const cairo_matrix_t matrix = tc_gallery_layout_get_matrix (&view->layout);

  cairo_transform (cr, &matrix);
  draw_picture (view, cr);
  if (view->editor->state.bitmap != NULL)
    draw_open_bitmap (view, cr);
}

/* A step that paints nothing leaves the recording valid. */
static guint64
get_picture_revision (const TcGalleryView *view)
{
  const TcExample *example = view->editor->example;
  const TcStep *latest =
      tc_example_find_latest (example, view->editor->step, TC_TRAIT_PAINTS | TC_TRAIT_TARGET);

  if (view->player != NULL)
    return tc_lesson_player_get_revision (view->player);
  return TC_REVISION (view->edit_count, latest != NULL ? latest - example->steps : 0);
}

/* Tight bounds keep a step from repainting the whole page. */
static TcRect
get_picture_bounds (const TcGalleryView *view)
{
  const TcRect page = view->layout.page;
  const TcRect ink = tc_rect_inset (view->editor->state.ink, -2);
  const double zoom = view->layout.zoom;

  if (view->player != NULL || view->editor->state.bitmap != NULL)
    return tc_rect_inset (page, -2);
  return tc_rect_inset (
      (TcRect){ page.x + ink.x * zoom, page.y + ink.y * zoom, ink.width * zoom, ink.height * zoom },
      -2);
}

void
tc_page_add_items (const TcGalleryView *view, TcDisplayList *list)
{
  const TcRect bounds = tc_rect_inset (view->layout.page, -2);

  tc_display_list_add (list, &(TcDisplayItem){ draw_paper_cb, view, bounds,
                                               TC_REVISION (view->grid, view->layout.zoom) });
  if (view->grid)
    add_rulers (view, list);
  tc_display_list_add (list, &(TcDisplayItem){ draw_picture_cb, view, get_picture_bounds (view),
                                               get_picture_revision (view) });
}

void
tc_page_draw_export (const TcGalleryView *view, cairo_t *cr)
{
  const TcExample *example = view->editor->example;
  const TcRect viewport = view->layout.viewport;
  const TcRect page = tc_rect_fit (viewport, example->width, example->height);

  cairo_save (cr);
  tc_set_color (cr, TC_PAPER_COLOR);
  cairo_rectangle (cr, 0, 0, viewport.width, viewport.height);
  cairo_fill (cr);
  cairo_translate (cr, page.x, page.y);
  cairo_scale (cr, page.width / example->width, page.width / example->width);
  draw_picture (view, cr);
  cairo_restore (cr);
}
