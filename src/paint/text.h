/* Plain text, never markup, that always fits where it is put. */

#pragma once

#include <pango/pangocairo.h>

#include "paint/color.h"
#include "paint/display-list.h"
#include "paint/locale-format.h"

typedef enum
{
  TC_TEXT_BOLD = 1 << 0,
  TC_TEXT_WRAP = 1 << 1, /* breaks lines before it shrinks */
  TC_TEXT_LEFT = 1 << 2, /* text is centred unless one of these is given */
  TC_TEXT_RIGHT = 1 << 3,
} TcTextFlags;

/* All text is laid out at this size and scaled by Cairo: for each new size, Pango would search the
 * installed fonts again, which takes milliseconds. */
#define TC_TEXT_LAYOUT_SIZE 100

/* In the application's font, with digits of equal width. */
PangoLayout *tc_text_layout_new (const char *text, TcTextFlags flags);

/* The room that the text takes. `width` is where it wraps, if the flags say that it does. */
TcRect tc_text_measure (const char *text, double width, double size, TcTextFlags flags);

/* Draws in the current source, centred vertically in the box and shrunk if the box is too small. */
void tc_text_draw (cairo_t *cr, const char *text, TcRect box, double size, TcTextFlags flags);

/* As tc_text_draw (), as an item whose bounds are those of the text. */
void tc_display_list_add_text (TcDisplayList *list, const char *text, TcRect box, double size,
                               TcTextFlags flags, TcColor color);
