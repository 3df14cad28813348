#include "scenes/2048/tile-renderer.h"

#include "model/2048/board.h"
#include "paint/shapes.h"
#include "paint/text.h"

#define N_RANKS 64

/* Glyphs are rounded to whole pixels, which would displace the digits of a smaller tile. */
#define MIN_GLYPH_TILE_SIDE 32

/* As shares of a tile's side. */
#define RADIUS (12.0 / 185)
#define EMPTY_CELL_RADIUS (RADIUS * 1.2) /* so that a tile covers the antialiased corners */
#define DISC_RADIUS 0.45
#define DIGITS_WIDTH 0.78
#define DIGITS_HEIGHT 0.33

typedef struct
{
  PangoLayout *layout;
  cairo_path_t *digits; /* at TC_TEXT_LAYOUT_SIZE */
  TcRect ink;
} Face;

struct TcTileRenderer
{
  TcPalette palette;
  const TcTheme *theme;
  Face faces[N_RANKS];
};

TcTileRenderer *
tc_tile_renderer_new (void)
{
  return g_new0 (TcTileRenderer, 1);
}

void
tc_tile_renderer_free (TcTileRenderer *self)
{
  for (guint rank = 0; rank < N_RANKS; rank++)
    {
      g_clear_object (&self->faces[rank].layout);
      cairo_path_destroy (self->faces[rank].digits);
    }
  g_free (self);
}

void
tc_tile_renderer_set_style (TcTileRenderer *self, TcPalette palette, const TcTheme *theme)
{
  self->palette = palette;
  self->theme = theme;
}

TcPalette
tc_tile_renderer_get_palette (const TcTileRenderer *self)
{
  return self->palette;
}

TcColor
tc_tile_renderer_get_board_color (const TcTileRenderer *self)
{
  return tc_palette_get_board_color (self->palette, self->theme);
}

char *
tc_tile_format_label (guint rank)
{
  if (rank < 20)
    return g_strdup_printf ("%u", 1U << rank);
  return g_strdup_printf ("%u%c", 1U << rank % 10, "MGTPE"[rank / 10 - 2]);
}

static void
trace_digits (Face *face, guint rank)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);
  g_autofree char *label = tc_tile_format_label (rank);
  double right, bottom;

  face->layout = tc_text_layout_new (label, TC_TEXT_BOLD);
  pango_cairo_layout_path (cr, face->layout);
  cairo_path_extents (cr, &face->ink.x, &face->ink.y, &right, &bottom);
  face->ink.width = MAX (right - face->ink.x, 1);
  face->ink.height = MAX (bottom - face->ink.y, 1);
  face->digits = cairo_copy_path (cr);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
draw_digits (Face *face, cairo_t *cr, guint rank, TcRect rect, gboolean as_glyphs)
{
  double scale;

  if (face->digits == NULL)
    trace_digits (face, rank);
  scale = rect.width * MIN (DIGITS_WIDTH / face->ink.width, DIGITS_HEIGHT / face->ink.height);

  cairo_save (cr);
  cairo_translate (cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -face->ink.x - face->ink.width / 2, -face->ink.y - face->ink.height / 2);
  if (as_glyphs)
    pango_cairo_show_layout (cr, face->layout);
  else
    cairo_append_path (cr, face->digits);
  cairo_restore (cr);
  cairo_fill (cr);
}

static void
draw_tile (TcTileRenderer *self, cairo_t *cr, guint rank, TcRect rect, gboolean as_glyphs)
{
  const TcColor color = tc_palette_get_tile_color (self->palette, self->theme, rank);

  /* Scaling by 0 would put the context in a permanent error state. */
  if (rect.width <= 0)
    return;

  tc_path_rounded_rectangle (cr, rect, rect.width * (rank == 0 ? EMPTY_CELL_RADIUS : RADIUS));
  tc_set_color (cr, color);
  cairo_fill (cr);
  if (rank == 0)
    return;

  if (tc_palette_has_disc (self->palette, rank))
    {
      tc_path_circle (cr, rect.x + rect.width / 2, rect.y + rect.height / 2,
                      rect.width * DISC_RADIUS);
      tc_set_color (cr, tc_color_mix (color, tc_color_from_rgb (0xffffc8), 0.6));
      cairo_fill (cr);
    }
  tc_set_color (cr, tc_color_choose_text_color (color));
  draw_digits (&self->faces[rank], cr, rank, rect, as_glyphs);
  if (self->theme->high_contrast)
    {
      tc_path_rounded_rectangle (cr, tc_rect_inset (rect, rect.width * 0.04), rect.width * 0.035);
      cairo_set_line_width (cr, rect.width * 0.025);
      cairo_stroke (cr);
    }
}

void
tc_tile_renderer_draw (TcTileRenderer *self, cairo_t *cr, guint rank, TcRect rect)
{
  draw_tile (self, cr, rank, rect, FALSE);
}

void
tc_tile_renderer_draw_with_glyphs (TcTileRenderer *self, cairo_t *cr, guint rank, TcRect rect)
{
  draw_tile (self, cr, rank, rect, rect.width >= MIN_GLYPH_TILE_SIDE);
}
