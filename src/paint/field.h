/* What the moving scenes share: a field with a line of help below it, and figures with units. */

#pragma once

#include "paint/display-list.h"
#include "paint/viewport.h"

typedef struct
{
  TcRect field;
  TcRect help;
} TcFieldLayout;

/* Centres a field of square cells. Their edges are on device pixels, which is sharp and quick to
 * fill. */
TcFieldLayout tc_field_compute_layout (const TcViewport *viewport, int columns, int rows);

/* A rounded ground, outlined in the high-contrast styles. */
void tc_field_draw_panel (cairo_t *cr, const TcTheme *theme, TcRect rect, TcColor color);

void tc_field_add_help (TcDisplayList *list, const TcViewport *viewport, TcRect box,
                        const char *text);

char *tc_format_milliseconds (double milliseconds, int decimals);
char *tc_format_run_time (guint milliseconds);
char *tc_format_run_speed (guint speed);
