#include "scenes/basics/gallery-layout.h"

#include <math.h>

/* In layout units. */
#define CELL_WIDTH 170
#define CELL_HEIGHT 26
#define GAP 8

static TcRect
fit_page (const TcExample *example, TcRect area, double reserved_width, double reserved_height)
{
  area.width = MAX (area.width - reserved_width, 1);
  area.height = MAX (area.height - reserved_height, 1);
  return tc_rect_fit (area, example->width, example->height);
}

static void
arrange_with_panel (TcGalleryLayout *self, const TcExample *example)
{
  const double unit = self->unit, gap = GAP * unit;
  const double left = (TC_RULER_WIDTH + 4) * unit, top = TC_RULER_HEIGHT * unit;
  const double cell_width = CELL_WIDTH * unit, cell_height = CELL_HEIGHT * unit;
  const TcRect area = { left, top, self->viewport.width - left - 1.5 * gap,
                        self->viewport.height - top - gap / 2 };
  const guint columns = area.width >= 3 * cell_width ? 3 : 2, rows = TC_STATE_CELL_COUNT / columns;
  const TcRect above = fit_page (example, area, 0, gap + rows * cell_height);
  const TcRect beside = fit_page (example, area, gap + cell_width, 0);
  const TcRect page = above.width >= beside.width ? above : beside;

  self->page = page;
  if (above.width >= beside.width)
    {
      const double width = MAX (page.width + gap / 2, columns * cell_width);

      self->panel = (TcRect){ page.x + (page.width - width) / 2, page.y + page.height + gap, width,
                              rows * cell_height };
      self->panel_columns = columns;
    }
  else
    {
      const double height = MIN (TC_STATE_CELL_COUNT * cell_height, area.height);

      self->panel = (TcRect){ page.x + page.width + gap, page.y + (page.height - height) / 2,
                              cell_width, height };
      self->panel_columns = 1;
    }
}

TcGalleryLayout
tc_gallery_layout_compute (const TcExample *example, const TcViewport *viewport)
{
  const double growth = CLAMP (MIN (viewport->width / 760, viewport->height / 560), 1, 3);
  TcGalleryLayout self = {
    .viewport = { 0, 0, viewport->width, viewport->height },
    .unit =
        MIN (viewport->text_scale * growth, MIN (viewport->width / 420, viewport->height / 160)),
  };

  if (tc_example_is_lesson (example))
    self.page = fit_page (example, tc_rect_inset (self.viewport, 1.5 * GAP * self.unit), 0, 0);
  else
    arrange_with_panel (&self, example);

  self.page = (TcRect){ round (self.page.x), round (self.page.y), ceil (self.page.width),
                        ceil (self.page.height) };
  self.zoom = self.page.width / example->width;
  return self;
}

cairo_matrix_t
tc_gallery_layout_get_matrix (const TcGalleryLayout *self)
{
  return (cairo_matrix_t){ self->zoom, 0, 0, self->zoom, self->page.x, self->page.y };
}
