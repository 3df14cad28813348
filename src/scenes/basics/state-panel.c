#include "scenes/basics/state-panel.h"

#include <math.h>

#include "paint/shapes.h"
#include "paint/text.h"

typedef struct
{
  const char *name;
  cairo_pattern_t *paint; /* NULL if the cell shows value */
  const char *value;
  TcRect area;
  const TcGalleryView *view;
} Cell;

/* A gradient lies somewhere on the page, so its stops are spread across the swatch. */
static void
set_swatch_source (cairo_t *cr, cairo_pattern_t *paint, TcRect swatch)
{
  const gboolean mesh = cairo_pattern_get_type (paint) == CAIRO_PATTERN_TYPE_MESH;
  cairo_pattern_t *ramp;
  guint patch_count = 0;
  int stop_count = 0;

  if (mesh)
    cairo_mesh_pattern_get_patch_count (paint, &patch_count);
  else if (cairo_pattern_get_color_stop_count (paint, &stop_count) != CAIRO_STATUS_SUCCESS)
    {
      cairo_set_source (cr, paint);
      return;
    }

  ramp = cairo_pattern_create_linear (swatch.x, 0, swatch.x + swatch.width, 0);
  for (int i = 0; i < (mesh ? (int) patch_count : stop_count); i++)
    {
      double offset = (double) i / MAX (patch_count, 1), red, green, blue;

      if (mesh)
        cairo_mesh_pattern_get_corner_color_rgba (paint, i, 0, &red, &green, &blue, NULL);
      else
        cairo_pattern_get_color_stop_rgba (paint, i, &offset, &red, &green, &blue, NULL);
      cairo_pattern_add_color_stop_rgb (ramp, offset, red, green, blue);
    }
  cairo_set_source (cr, ramp);
  cairo_pattern_destroy (ramp);
}

static void
draw_cell_cb (gconstpointer data, cairo_t *cr)
{
  const Cell *cell = data;
  const TcTheme *theme = cell->view->theme;
  const double unit = cell->view->layout.unit;
  const TcRect box = tc_rect_inset (cell->area, 2 * unit);
  const double name_width = cell->paint != NULL ? box.width - 56 * unit : 62 * unit;
  const TcRect name = { box.x + 8 * unit, box.y, name_width, box.height };
  const TcRect value = { name.x + name.width, box.y, box.width - name.width - 16 * unit,
                         box.height };
  const TcRect swatch = { value.x + value.width - 36 * unit, box.y + box.height / 5, 36 * unit,
                          box.height * 3 / 5 };

  tc_path_rounded_rectangle (cr, box, 6 * unit);
  tc_set_color (cr, theme->field);
  cairo_fill (cr);
  tc_set_color (cr, theme->muted);
  tc_text_draw (cr, cell->name, name, 12 * unit, TC_TEXT_LEFT);

  if (cell->paint == NULL)
    {
      tc_set_color (cr, theme->foreground);
      tc_text_draw (cr, cell->value, value, 12 * unit, TC_TEXT_RIGHT);
      return;
    }

  tc_path_rounded_rectangle (cr, swatch, 3 * unit);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  tc_set_color (cr, TC_PAPER_COLOR);
  cairo_fill_preserve (cr);
  set_swatch_source (cr, cell->paint, swatch);
  cairo_fill (cr);
}

static guint64
get_cell_revision (const Cell *cell)
{
  double red, green, blue, alpha;

  if (cell->paint == NULL)
    return tc_revision_add_text (0, cell->value);
  if (cairo_pattern_get_rgba (cell->paint, &red, &green, &blue, &alpha) == CAIRO_STATUS_SUCCESS)
    return TC_REVISION (red, green, blue, alpha);
  return TC_REVISION (cell->view->edit_count, cell->view->editor->step);
}

/* Not printf (), which would follow the locale. Adding 0 turns -0 into 0. */
static char *
format_matrix (const cairo_matrix_t *m)
{
  const double values[] = { m->xx, m->yx, m->xy, m->yy, m->x0, m->y0 };
  GString *out = g_string_new (NULL);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_string_append_printf (
        out, "%s%s", i > 0 ? ", " : "",
        g_ascii_formatd (text, sizeof text, "%g", round (values[i] * 10) / 10 + 0.0));
  return g_string_free (out, FALSE);
}

void
tc_state_panel_add_items (const TcGalleryView *view, TcDisplayList *list)
{
  const TcExampleEditor *editor = view->editor;
  const TcDrawingState *state = &editor->state;
  const TcStep *font = tc_example_find_latest (editor->example, editor->step, TC_TRAIT_FONT);
  g_autofree char *width_text =
      tc_example_find_latest (editor->example, editor->step, TC_TRAIT_WIDTH) != NULL
          ? g_strdup_printf ("%.0f", state->line_width)
          : g_strdup ("1 (Cairo 2)");
  g_autofree char *font_text = g_strdup_printf ("%.0fpx %s", font != NULL ? font->args[0] : 10,
                                                font != NULL ? font->text : "sans-serif");
  g_autofree char *matrix_text = format_matrix (&state->transform);
  Cell cells[TC_STATE_CELL_COUNT] = {
    { "fillStyle", state->fill_style },  { "strokeStyle", state->stroke_style },
    { "source (Cairo)", state->source }, { "lineWidth", NULL, width_text },
    { "font", NULL, font_text },         { "transform", NULL, matrix_text },
  };
  const guint columns = view->layout.panel_columns, rows = TC_STATE_CELL_COUNT / columns;
  const TcRect panel = view->layout.panel;
  const double width = panel.width / columns, height = panel.height / rows;

  for (guint i = 0; i < TC_STATE_CELL_COUNT; i++)
    {
      /* The three paints stay together, in a row of three or else in a column. */
      const guint column = columns == 3 ? i % 3 : i / rows, row = columns == 3 ? i / 3 : i % rows;
      Cell *cell = &cells[i];

      cell->area = (TcRect){ panel.x + column * width, panel.y + row * height, width, height };
      cell->view = view;
      tc_display_list_add (list,
                           &(TcDisplayItem){ draw_cell_cb, cell, tc_rect_inset (cell->area, -1),
                                             get_cell_revision (cell) });
    }
}
