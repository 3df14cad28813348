/* The colours that scenes share, for each of the desktop's styles. */

#pragma once

#include "paint/color.h"

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
  TcColor background; /* the window's own; scenes draw over it and do not paint it */
  TcColor foreground;
  TcColor muted; /* secondary text */
  TcColor field; /* a playing field on the background */
  TcColor line;  /* grid lines and outlines on a field */
  TcColor accent;
  TcColor warning;
} TcTheme;

const TcTheme *tc_theme_get (gboolean dark, gboolean high_contrast);

/* `base`, a result of tc_theme_get (), with an accent of this hue that is legible on its field.
 * Equal arguments give the same pointer, which stays valid. Not thread-safe. */
const TcTheme *tc_theme_get_with_accent (const TcTheme *base, TcColor accent);
