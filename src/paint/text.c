#include "paint/text.h"

#include <math.h>

#define FONT_FAMILIES "Cantarell, Adwaita Sans, Sans"
#define MAX_SHARED_LAYOUTS 128
#define MAX_OVERHANG (0.2 * TC_TEXT_LAYOUT_SIZE)

PangoLayout *
tc_text_layout_new (const char *text, TcTextFlags flags)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Unhinted text keeps its proportions at every scale, so it can be measured once and fitted. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  g_object_unref (context);

  pango_font_description_set_family_static (font, FONT_FAMILIES);
  pango_font_description_set_weight (font, flags & TC_TEXT_BOLD ? PANGO_WEIGHT_ULTRABOLD
                                                                : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, TC_TEXT_LAYOUT_SIZE * PANGO_SCALE);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));

  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, flags & TC_TEXT_LEFT    ? PANGO_ALIGN_LEFT
                                      : flags & TC_TEXT_RIGHT ? PANGO_ALIGN_RIGHT
                                                              : PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Shaping is most of the cost of a label, and one frame's labels are mostly those of the last. */
static PangoLayout *
get_shared_layout (const char *text, TcTextFlags flags)
{
  static GPrivate kept = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);
  g_autofree char *key = g_strdup_printf ("%u %s", flags, text);
  GHashTable *layouts = g_private_get (&kept);
  PangoLayout *layout;

  if (layouts == NULL || g_hash_table_size (layouts) == MAX_SHARED_LAYOUTS)
    {
      layouts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
      g_private_replace (&kept, layouts);
    }

  layout = g_hash_table_lookup (layouts, key);
  if (layout == NULL)
    {
      layout = tc_text_layout_new (text, flags);
      g_hash_table_insert (layouts, g_steal_pointer (&key), layout);
    }
  return layout;
}

/* The extents of the layout when it is scaled to `size`. */
static TcRect
measure (PangoLayout *layout, double width, double size, TcTextFlags flags)
{
  const double scale = size / TC_TEXT_LAYOUT_SIZE, unit = scale / PANGO_SCALE;
  PangoRectangle extents;

  if (flags & TC_TEXT_WRAP)
    pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1) / scale));
  pango_layout_get_extents (layout, NULL, &extents);
  return (TcRect){ extents.x * unit, extents.y * unit, extents.width * unit,
                   extents.height * unit };
}

TcRect
tc_text_measure (const char *text, double width, double size, TcTextFlags flags)
{
  return measure (get_shared_layout (text, flags), width, size, flags);
}

typedef struct
{
  PangoLayout *layout;
  double x, y; /* the layout's origin */
  double scale;
  TcRect extents;
  TcColor color;
} FittedText;

/* Returns FALSE if `text` fits `box` at no size. */
static gboolean
fit_text (FittedText *self, const char *text, TcRect box, double size, TcTextFlags flags)
{
  const double alignment = flags & TC_TEXT_LEFT ? 0 : flags & TC_TEXT_RIGHT ? 1 : 0.5;

  self->layout = get_shared_layout (text, flags);

  /* Sizes step by halves, so that a resize meets few glyphs that Cairo has not rendered. */
  for (int halves = 2 * size; halves >= 2;)
    {
      const TcRect extents = measure (self->layout, box.width, halves / 2.0, flags);
      const double fit = MIN (box.width / extents.width, box.height / extents.height);

      if (fit >= 1)
        {
          self->scale = halves / 2.0 / TC_TEXT_LAYOUT_SIZE;
          self->extents =
              (TcRect){ box.x + (box.width - extents.width) * alignment,
                        box.y + (box.height - extents.height) / 2, extents.width, extents.height };
          self->x = self->extents.x - extents.x;
          self->y = self->extents.y - extents.y;
          return TRUE;
        }
      /* Wrapped text gains room in both directions as it shrinks. */
      halves = fit > 0 ? halves * (flags & TC_TEXT_WRAP ? sqrt (fit) : fit) : 0;
    }
  return FALSE;
}

static void
show_fitted_text (const FittedText *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_move_to (cr, self->x, self->y);
  cairo_scale (cr, self->scale, self->scale);
  pango_cairo_show_layout (cr, self->layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
tc_text_draw (cairo_t *cr, const char *text, TcRect box, double size, TcTextFlags flags)
{
  FittedText fitted;

  if (fit_text (&fitted, text, box, size, flags))
    show_fitted_text (&fitted, cr);
}

static void
draw_text_cb (gconstpointer data, cairo_t *cr)
{
  const FittedText *fitted = data;

  tc_set_color (cr, fitted->color);
  show_fitted_text (fitted, cr);
}

void
tc_display_list_add_text (TcDisplayList *list, const char *text, TcRect box, double size,
                          TcTextFlags flags, TcColor color)
{
  FittedText fitted = { .color = color };
  TcDisplayItem item = { draw_text_cb, &fitted };

  if (!fit_text (&fitted, text, box, size, flags))
    return;

  /* Glyphs can overhang their logical extents. */
  item.bounds = tc_rect_inset (fitted.extents, -1 - MAX_OVERHANG * fitted.scale);
  item.revision = tc_revision_add_text (
      TC_REVISION (fitted.scale, flags, color.red, color.green, color.blue, color.alpha), text);
  tc_display_list_add (list, &item);
}
