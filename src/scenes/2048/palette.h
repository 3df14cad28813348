/* The colours of 2048's board and tiles. */

#pragma once

#include "paint/theme.h"

/* Stored in the settings as numbers. */
typedef enum
{
  TC_PALETTE_ORCHID,
  TC_PALETTE_EMBER,
  TC_PALETTE_COLOR_BLIND,
  TC_PALETTE_SUNRISE,
} TcPalette;

#define TC_N_PALETTES 4
#define TC_PALETTE_DEFAULT TC_PALETTE_SUNRISE

/* Every tile of a 4x4 game has a colour of its own; larger ones reuse the last few. */
#define TC_PALETTE_RANKS 17

TcColor tc_palette_get_board_color (TcPalette self, const TcTheme *theme);

/* Rank 0 is the empty cell. */
TcColor tc_palette_get_tile_color (TcPalette self, const TcTheme *theme, guint rank);

/* Whether the tile has a lighter disc behind its digits. */
gboolean tc_palette_has_disc (TcPalette self, guint rank);

/* Dark or white, whichever reads better on the ground. */
TcColor tc_color_choose_text_color (TcColor ground);
