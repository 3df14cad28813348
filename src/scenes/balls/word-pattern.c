#include "scenes/balls/word-pattern.h"

#include <math.h>
#include <string.h>

#include "paint/text.h"
#include "scenes/balls/ball-palette.h"

/* Font sizes, in the stencil's pixels. */
#define BEAD_SIZE 80
#define HONEYCOMB_SIZE 256

#define BEAD_RADIUS 4.4
#define MAX_PIXELS 400000

/* In font sizes. Lines that the user has broken are wrapped only if they are very long. */
#define MIN_LINE_LENGTH 7
#define MAX_LINE_LENGTH 18

/* Letters are drawn without antialiasing, in this colour plus their index, which no emoji has. */
#define LETTER_MARKER 0x00ff00U

guint
tc_density_get_ball_count (guint density)
{
  static const guint counts[TC_N_DENSITIES] = {
    TC_WORD_BEADS, 1000, 2000, 5000, 10000, 20000, 50000
  };

  return counts[density];
}

static gboolean
has_font (const TcWordStyle *style)
{
  return style->font != NULL && style->font[0] != '\0';
}

static void
color_letters (PangoLayout *layout)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly (layout, NULL);
  const char *text = pango_layout_get_text (layout);
  guint n_letters = 0;

  /* Each colour runs to the end of the text, and the next letter's overrides it. */
  for (const char *letter = text; *letter != '\0'; letter = g_utf8_next_char (letter), breaks++)
    if (breaks->is_cursor_position && !breaks->is_white)
      {
        const guint32 rgb = LETTER_MARKER + n_letters++ % TC_N_LETTER_COLORS;
        PangoAttribute *color = pango_attr_foreground_new (
            (rgb >> 16) * 0x101, (rgb >> 8 & 0xff) * 0x101, (rgb & 0xff) * 0x101);

        color->start_index = letter - text;
        pango_attr_list_change (attributes, color);
      }
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga 0"));
  pango_layout_set_attributes (layout, attributes);
}

/* Long text wraps into a block about twice as wide as it is high. */
static double
choose_line_length (const char *word)
{
  if (strchr (word, '\n') != NULL)
    return MAX_LINE_LENGTH;
  return CLAMP (1.35 * sqrt (g_utf8_strlen (word, -1)), MIN_LINE_LENGTH, MAX_LINE_LENGTH);
}

static void
disable_antialiasing (PangoLayout *layout)
{
  PangoContext *context = pango_layout_get_context (layout);
  cairo_font_options_t *options =
      cairo_font_options_copy (pango_cairo_context_get_font_options (context));

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
}

/* The area is the ink's, made as high as a line so that a lone dot does not fill the window. */
static PangoLayout *
create_layout (const char *word, const TcWordStyle *style, double size, PangoRectangle *area)
{
  PangoLayout *layout = tc_text_layout_new (word, 0);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_copy (pango_layout_get_font_description (layout));
  int padding;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (
      font, style->ball_count == TC_WORD_BEADS ? PANGO_WEIGHT_LIGHT : PANGO_WEIGHT_ULTRABOLD);
  if (has_font (style))
    pango_font_description_set_family (font, style->font);
  disable_antialiasing (layout);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (choose_line_length (word) * size));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  color_letters (layout);

  pango_layout_get_pixel_extents (layout, area, NULL);
  padding = MAX (size - area->height, 0) / 2;
  *area = (PangoRectangle){ area->x - 1, area->y - padding - 1, area->width + 2,
                            area->height + 2 * padding + 2 };
  return layout;
}

/* Cairo stores colours multiplied by their alpha. */
static guint8
classify_pixel (guint32 pixel, guint scheme)
{
  const guint alpha = pixel >> 24;
  const guint letter_index = (pixel & 0xffffff) - LETTER_MARKER;
  guint32 rgb = 0;

  if (alpha < 0x80)
    return TC_STENCIL_BLANK;
  if (letter_index < TC_N_LETTER_COLORS)
    return tc_ball_scheme_get_color (scheme, letter_index);
  for (int shift = 0; shift < 24; shift += 8)
    rgb |= (pixel >> shift & 0xff) * 0xff / alpha << shift;
  return tc_ball_color_find_nearest (rgb);
}

static TcStencil
draw_stencil (PangoLayout *layout, PangoRectangle area, guint scheme)
{
  const int n_pixels = area.width * area.height;
  g_autofree guint32 *pixels = g_new0 (guint32, n_pixels);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, area.width, area.height, area.width * 4);
  cairo_t *cr = cairo_create (surface);
  const TcStencil stencil = { area.width, area.height, g_malloc (n_pixels) };

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_move_to (cr, -area.x, -area.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  for (int i = 0; i < n_pixels; i++)
    stencil.pixels[i] = i > 0 && pixels[i] == pixels[i - 1] ? stencil.pixels[i - 1]
                                                            : classify_pixel (pixels[i], scheme);
  return stencil;
}

/* Ideographs and emoji have more detail than the default font's letters, as may another font's. */
static gboolean
is_intricate (const char *word, const TcWordStyle *style)
{
  if (has_font (style))
    return TRUE;
  for (; *word != '\0'; word = g_utf8_next_char (word))
    if (g_unichar_iswide (g_utf8_get_char (word)))
      return TRUE;
  return FALSE;
}

TcPattern *
tc_word_pattern_new (const char *word, const TcWordStyle *style)
{
  const gboolean beads = style->ball_count == TC_WORD_BEADS;
  const double size = beads ? BEAD_SIZE : HONEYCOMB_SIZE;
  PangoRectangle area;
  g_autoptr (PangoLayout) layout = create_layout (word, style, size, &area);
  const double shrink = sqrt (MAX_PIXELS / ((double) area.width * area.height));
  TcPattern *pattern;
  TcStencil stencil;

  if (shrink < 1)
    {
      g_object_unref (layout);
      layout = create_layout (word, style, size * shrink, &area);
    }

  stencil = draw_stencil (layout, area, style->color_scheme);
  pattern = beads ? tc_pattern_new_beads (&stencil, BEAD_RADIUS * MIN (shrink, 1)
                                                        * (is_intricate (word, style) ? 0.6 : 1))
                  : tc_pattern_new_honeycomb (&stencil, style->ball_count);
  g_free (stencil.pixels);
  return pattern;
}
