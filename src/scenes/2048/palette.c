#include "scenes/2048/palette.h"

#define REUSED_RANKS 6
#define RANK_2048 11

static const struct
{
  guint32 board[2], empty[2]; /* light, dark */
  guint32 tiles[TC_PALETTE_RANKS];
} palettes[TC_N_PALETTES] = {
  [TC_PALETTE_ORCHID] = {
    { 0x542169, 0x542169 }, { 0xe7d7fe, 0x371546 },
    { 0xbd8cf5, 0xe9c46a, 0xf4a261, 0xdaa1d3, 0xf7b7a3, 0xc08497, 0xd291bc, 0xe5989b, 0x9d8189, 0xbd93d8, 0xa078c4, 0x6fd3c4, 0x7db3f5, 0x9ad67a, 0xff7fa8, 0x1f6f78, 0x2f4bb5 },
  },
  [TC_PALETTE_EMBER] = {
    { 0x6b4a3a, 0x4a342a }, { 0xd9c3b0, 0x2b1e19 },
    { 0xfff4e0, 0xffe0a3, 0xffbb70, 0xff9757, 0xfa7458, 0xc9302c, 0xf5dc5a, 0xecc02a, 0xc5cf4a, 0x7fc070, 0x1f7a5c, 0x1d6a96, 0x4a4fb5, 0x7d3fa8, 0xa82a72, 0x7a1626, 0x14100e },
  },
  [TC_PALETTE_COLOR_BLIND] = {
    { 0x4a525e, 0x14171c }, { 0xe3e6ea, 0x39404a },
    { 0xffdcc3, 0x9edafc, 0xf4c612, 0x519ee6, 0xe18500, 0x0dcb8a, 0xee8bc5, 0xc44a00, 0x006abf, 0x8d3581, 0xbd8e4b, 0x005e3d, 0x7a5af0, 0x7a0e0f, 0x1b0467, 0x7e847e, 0x000000 },
  },
  /* The hue turns one way, from ice blue at 2 to gold at 2048. Larger tiles are dark. */
  [TC_PALETTE_SUNRISE] = {
    { 0x4b2673, 0x45296a }, { 0x623c8e, 0x2d1a47 },
    { 0xdeedf0, 0xa5daf4, 0x7abdf8, 0x7d9cfa, 0xa182f8, 0xcb77ee, 0xec6fcb, 0xfb6f98, 0xfc7c66, 0xfd9d45, 0xffcf21, 0x0b8457, 0x08778f, 0x2857d6, 0xb5177f, 0xc62b1f, 0x120a1c },
  },
};

TcColor
tc_palette_get_board_color (TcPalette self, const TcTheme *theme)
{
  return tc_color_from_rgb (palettes[self].board[theme->dark]);
}

TcColor
tc_palette_get_tile_color (TcPalette self, const TcTheme *theme, guint rank)
{
  while (rank > TC_PALETTE_RANKS)
    rank -= REUSED_RANKS;
  return tc_color_from_rgb (rank == 0 ? palettes[self].empty[theme->dark]
                                      : palettes[self].tiles[rank - 1]);
}

gboolean
tc_palette_has_disc (TcPalette self, guint rank)
{
  return self == TC_PALETTE_SUNRISE && rank == RANK_2048;
}

TcColor
tc_color_choose_text_color (TcColor ground)
{
  static const TcColor dark = TC_RGB (0x241031), white = TC_RGB (0xffffff);

  return tc_color_get_contrast (ground, dark) >= tc_color_get_contrast (ground, white) ? dark
                                                                                       : white;
}
