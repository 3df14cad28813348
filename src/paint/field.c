#include "paint/field.h"

#include <glib/gi18n.h>
#include <math.h>

#include "paint/shapes.h"
#include "paint/text.h"

#define MARGIN 16
#define PANEL_RADIUS 10
#define HELP_SIZE 14

TcFieldLayout
tc_field_compute_layout (const TcViewport *viewport, int columns, int rows)
{
  const double help_height =
      floor (MIN (2.8 * HELP_SIZE * viewport->text_scale, viewport->height / 6));
  const double room_width = viewport->width - 2 * MARGIN;
  const double room_height = viewport->height - 2 * MARGIN - help_height;
  const double cell =
      MAX (floor (MIN (room_width / columns, room_height / rows) * viewport->scale), 1)
      / viewport->scale;
  const double width = cell * columns, height = cell * rows;
  const double x = tc_viewport_snap (viewport, floor ((viewport->width - width) / 2));
  const double y =
      tc_viewport_snap (viewport, floor ((viewport->height - height - help_height) / 2));

  return (TcFieldLayout){
    .field = { x, y, width, height },
    .help = { x, y + height + MARGIN * 0.75, width, help_height },
  };
}

void
tc_field_draw_panel (cairo_t *cr, const TcTheme *theme, TcRect rect, TcColor color)
{
  tc_set_color (cr, color);
  tc_fill_large_rounded_rectangle (cr, rect, PANEL_RADIUS);
  if (!theme->high_contrast)
    return;

  tc_path_rounded_rectangle (cr, tc_rect_inset (rect, 0.5), PANEL_RADIUS);
  tc_set_color (cr, theme->line);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
tc_field_add_help (TcDisplayList *list, const TcViewport *viewport, TcRect box, const char *text)
{
  tc_display_list_add_text (list, text, box, HELP_SIZE * viewport->text_scale, TC_TEXT_WRAP,
                            viewport->theme->muted);
}

char *
tc_format_milliseconds (double milliseconds, int decimals)
{
  g_autofree char *number = tc_format_decimal (milliseconds, decimals);

  /* Translators: %s is a number of milliseconds. */
  return g_strdup_printf (_ ("%s ms"), number);
}

char *
tc_format_run_time (guint milliseconds)
{
  /* Translators: %.2f is a number of seconds. */
  return g_strdup_printf (_ ("%.2f s"), milliseconds / 1000.0);
}

char *
tc_format_run_speed (guint speed)
{
  /* Translators: a speed, %u tiles a second. */
  return g_strdup_printf (_ ("%u tile/s"), speed);
}
