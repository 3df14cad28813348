/* The balls' colours, by number. */

#pragma once

#include "paint/theme.h"

/* Letters take the colours of a scheme in turn; emoji take the nearest of ten others. */
#define TC_N_LETTER_COLORS 4
#define TC_N_BALL_SCHEMES 6

TcColor tc_ball_color (guint number, const TcTheme *theme);

/* The number of the colour that is nearest to a pixel of an emoji, given as 0xRRGGBB. */
guint8 tc_ball_color_find_nearest (guint32 rgb);

guint8 tc_ball_scheme_get_color (guint scheme, guint letter_index);

/* The name on the command line, and the translated one. */
const char *tc_ball_scheme_get_id (guint scheme);
const char *tc_ball_scheme_get_title (guint scheme);
