/* Draws tiles, and caches each rank's digits as a path. */

#pragma once

#include "paint/display-list.h"
#include "scenes/2048/palette.h"

typedef struct TcTileRenderer TcTileRenderer;

TcTileRenderer *tc_tile_renderer_new (void);
void tc_tile_renderer_free (TcTileRenderer *self);

void tc_tile_renderer_set_style (TcTileRenderer *self, TcPalette palette, const TcTheme *theme);

/* Rank 0 is an empty cell. */
void tc_tile_renderer_draw (TcTileRenderer *self, cairo_t *cr, guint rank, TcRect rect);

/* The digits are glyphs, not outlines. Cairo renders a glyph once for each size, so this is faster
 * for a tile that is repainted at one size, and much slower for one whose size is animated. */
void tc_tile_renderer_draw_with_glyphs (TcTileRenderer *self, cairo_t *cr, guint rank, TcRect rect);

TcPalette tc_tile_renderer_get_palette (const TcTileRenderer *self);
TcColor tc_tile_renderer_get_board_color (const TcTileRenderer *self);

/* "2048", and from 2²⁰ up "1M", "2M" and so on. */
char *tc_tile_format_label (guint rank);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcTileRenderer, tc_tile_renderer_free)
