#include "app/pages/basics/code-pair.h"

#include <string.h>

#include "model/basics/calls.h"

/* Of the width, as in the header of listing-view.ui. */
#define CANVAS_SHARE 0.45

#define IDENTIFIER_CHARS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

/* In pixels. */
#define MARGIN_X 12
#define MARGIN_Y 4
#define WRAP_INDENT 24

/* It draws its own layouts: a wrapping GtkLabel shapes its text several times for each measurement.
 */
struct _TcCodePair
{
  GtkWidget parent_instance;
  PangoLayout *layouts[TC_N_LANGUAGES];
  guint min_chars;
};

G_DEFINE_FINAL_TYPE (TcCodePair, tc_code_pair, GTK_TYPE_WIDGET)

/* Returns the length of the token at @code, and its colour in @rgb if it has one. */
static gsize
scan_token (const char *code, char previous, gboolean dark, guint32 *rgb)
{
  const gsize length = strspn (code, IDENTIFIER_CHARS);
  const guint32 literal = dark ? 0xffbe6f : 0x9c3b00, call = dark ? 0xd7b3f7 : 0x6d28a0;

  if (g_str_has_prefix (code, "/*") || g_str_has_prefix (code, "//"))
    {
      *rgb = dark ? 0xb0acb6 : 0x625d69;
      return code[1] == '*' ? (gsize) (strstr (code, "*/") + 2 - code) : strcspn (code, "\n");
    }
  if (code[0] == '"' || g_ascii_isdigit (code[0]))
    {
      *rgb = literal;
      return code[0] == '"' ? strcspn (code + 1, "\"") + 2 : strspn (code, G_CSET_DIGITS ".e");
    }
  if (length > 0
      && (previous == '.'
          || (memchr (code, '_', length) && code[length] == ' ' && code[length + 1] == '(')))
    *rgb = call;
  return MAX (length, 1);
}

/* Colour only: a bold face would be another font to load, and GtkSourceView a whole library. */
static void
highlight_code (PangoLayout *layout)
{
  const gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  const char *code = pango_layout_get_text (layout);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  pango_attr_list_insert (list, pango_attr_insert_hyphens_new (FALSE));
  for (gsize start = 0, end; code[start] != '\0'; start = end)
    {
      guint32 rgb = 0;
      PangoAttribute *color;

      end = start + scan_token (code + start, start > 0 ? code[start - 1] : ' ', dark, &rgb);
      if (rgb == 0)
        continue;

      color = pango_attr_foreground_new ((rgb >> 16) * 257, (rgb >> 8 & 0xff) * 257,
                                         (rgb & 0xff) * 257);
      color->start_index = start;
      color->end_index = end;
      pango_attr_list_insert (list, color);
    }
  pango_layout_set_attributes (layout, list);
}

static void
style_changed_cb (TcCodePair *self)
{
  for (TcLanguage language = 0; language < TC_N_LANGUAGES; language++)
    highlight_code (self->layouts[language]);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tc_code_pair_set_code (TcCodePair *self, const char *canvas, const char *cairo, guint min_chars)
{
  const char *const code[TC_N_LANGUAGES] = { canvas != NULL ? canvas : "", cairo };
  g_autofree char *label = NULL;
  gboolean changed = FALSE;

  g_return_if_fail (TC_IS_CODE_PAIR (self));

  self->min_chars = canvas != NULL ? min_chars : G_MAXUINT16;
  for (TcLanguage language = 0; language < TC_N_LANGUAGES; language++)
    if (!g_str_equal (code[language], pango_layout_get_text (self->layouts[language])))
      {
        pango_layout_set_text (self->layouts[language], code[language], -1);
        highlight_code (self->layouts[language]);
        changed = TRUE;
      }
  if (!changed)
    return;

  label = g_strjoin ("\n", code[TC_LANGUAGE_CANVAS], cairo, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* A monospace character is about 0.6 em wide. */
static gboolean
is_side_by_side (TcCodePair *self, int width)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  const PangoFontDescription *font = pango_context_get_font_description (context);
  const double em = pango_units_to_double (pango_font_description_get_size (font));

  return width >= self->min_chars * 0.6
                      * (pango_font_description_get_size_is_absolute (font) ? em : em * 4 / 3);
}

/* Returns the height that the code takes in a column of @width, which is 0 if there is none. */
static int
wrap_code (PangoLayout *layout, int width)
{
  int height;

  if (pango_layout_get_character_count (layout) == 0)
    return 0;

  pango_layout_set_width (layout, MAX (width - 1.5 * MARGIN_X, 2 * WRAP_INDENT) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + 2 * MARGIN_Y;
}

/* Wraps both layouts for @width, and returns the area of the Cairo code. That reaches to the bottom
 * right corner. */
static graphene_rect_t
arrange_columns (TcCodePair *self, int width)
{
  const int left = is_side_by_side (self, width) ? width * CANVAS_SHARE : 0;
  const int canvas_height = wrap_code (self->layouts[TC_LANGUAGE_CANVAS], left > 0 ? left : width);
  const int cairo_height = wrap_code (self->layouts[TC_LANGUAGE_CAIRO], width - left);

  return left > 0 ? GRAPHENE_RECT_INIT (left, 0, width - left, MAX (canvas_height, cairo_height))
                  : GRAPHENE_RECT_INIT (0, canvas_height, width, cairo_height);
}

static void
tc_code_pair_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0)
    {
      const graphene_rect_t cairo = arrange_columns (TC_CODE_PAIR (widget), for_size);

      *minimum = *natural = cairo.origin.y + cairo.size.height;
    }
}

static void
tc_code_pair_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TcCodePair *self = TC_CODE_PAIR (widget);
  const graphene_rect_t cairo = arrange_columns (self, gtk_widget_get_width (widget));
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.61, 0.35, 0.82, 0.07 }, &cairo);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (MARGIN_X, MARGIN_Y));
  gtk_snapshot_append_layout (snapshot, self->layouts[TC_LANGUAGE_CANVAS], &color);
  gtk_snapshot_translate (snapshot, &cairo.origin);
  gtk_snapshot_append_layout (snapshot, self->layouts[TC_LANGUAGE_CAIRO], &color);
}

static GtkSizeRequestMode
tc_code_pair_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tc_code_pair_finalize (GObject *object)
{
  for (TcLanguage language = 0; language < TC_N_LANGUAGES; language++)
    g_object_unref (TC_CODE_PAIR (object)->layouts[language]);
  G_OBJECT_CLASS (tc_code_pair_parent_class)->finalize (object);
}

static void
tc_code_pair_class_init (TcCodePairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_code_pair_finalize;
  widget_class->measure = tc_code_pair_measure;
  widget_class->snapshot = tc_code_pair_snapshot;
  widget_class->get_request_mode = tc_code_pair_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "codepair");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
tc_code_pair_init (TcCodePair *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (widget, "monospace");
  for (TcLanguage language = 0; language < TC_N_LANGUAGES; language++)
    {
      self->layouts[language] = gtk_widget_create_pango_layout (widget, NULL);
      pango_layout_set_wrap (self->layouts[language], PANGO_WRAP_WORD_CHAR);
      pango_layout_set_indent (self->layouts[language], -WRAP_INDENT * PANGO_SCALE);
    }
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (style_changed_cb), self, G_CONNECT_SWAPPED);
}
