#pragma once

#include <pango/pangocairo.h>

/* textAlign and textBaseline. */
typedef enum
{
  ALIGN_LEFT,
  ALIGN_CENTER,
  ALIGN_RIGHT,
} TextAlign;

typedef enum
{
  BASELINE_TOP,
  BASELINE_MIDDLE,
  BASELINE_BOTTOM,
  BASELINE_ALPHABETIC,
} TextBaseline;

/* fillText(), for a layout whose font has a size in px. As in Canvas, a
 * line break is a space, and the current path is kept. */
static void
fill_text (cairo_t *cr, PangoLayout *layout, const char *text, double x,
           double y, TextAlign align, TextBaseline baseline)
{
  char *line = g_strdelimit (g_strdup (text), "\t\n\f\r", ' ');
  cairo_path_t *path = cairo_copy_path (cr);
  const double em = pango_font_description_get_size (
      pango_layout_get_font_description (layout));
  int width, height;

  pango_layout_set_text (layout, line, -1);
  pango_layout_get_size (layout, &width, &height);

  /* Canvas measures from the em square, which is shorter than the line. */
  const double ascent = pango_layout_get_baseline (layout);
  const double em_top = ascent - ascent * em / height;
  const double dx = width * align / 2.0;
  const double dy =
      baseline == BASELINE_ALPHABETIC ? ascent : em_top + em * baseline / 2;

  cairo_move_to (cr, x - dx / PANGO_SCALE, y - dy / PANGO_SCALE);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_append_path (cr, path);
  cairo_path_destroy (path);
  g_free (line);
}
