#include "app/pages/basics/explanation.h"

/* In pixels. */
#define MARGIN_X 12
#define MARGIN_Y 6

/* It draws its own layouts, because each new text in a GtkLabel lays out the whole window. This
 * asks for a new size only when the text does not fit, which also keeps the rows below it still. */
struct _TcExplanation
{
  GtkWidget parent_instance;
  PangoLayout *meaning, *difference;
};

G_DEFINE_FINAL_TYPE (TcExplanation, tc_explanation, GTK_TYPE_WIDGET)

/* Returns the height with margins. An empty text counts as one line. */
static int
wrap_text (PangoLayout *layout, int width)
{
  int height;

  pango_layout_set_width (layout, MAX (width - 2 * MARGIN_X, 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height + 2 * MARGIN_Y;
}

static int
measure_height (TcExplanation *self, int width)
{
  return wrap_text (self->meaning, width) + wrap_text (self->difference, width);
}

void
tc_explanation_set_text (TcExplanation *self, const char *meaning, const char *difference)
{
  g_autofree char *label = NULL;
  GtkWidget *widget;

  g_return_if_fail (TC_IS_EXPLANATION (self));

  widget = GTK_WIDGET (self);
  label = g_strjoin (" ", meaning, difference, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  pango_layout_set_text (self->meaning, meaning, -1);
  pango_layout_set_text (self->difference, difference != NULL ? difference : "", -1);

  if (!gtk_widget_get_mapped (widget)
      || measure_height (self, gtk_widget_get_width (widget)) > gtk_widget_get_height (widget))
    gtk_widget_queue_resize (widget);
  gtk_widget_queue_draw (widget);
}

static void
tc_explanation_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0)
    *natural = measure_height (TC_EXPLANATION (widget), for_size);
}

static void
tc_explanation_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TcExplanation *self = TC_EXPLANATION (widget);
  const int width = gtk_widget_get_width (widget), top = wrap_text (self->meaning, width);
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  if (pango_layout_get_character_count (self->difference) > 0)
    gtk_snapshot_append_color (
        snapshot, &(GdkRGBA){ 0.9, 0.65, 0.04, 0.2 },
        &GRAPHENE_RECT_INIT (0, top, width, gtk_widget_get_height (widget) - top));

  wrap_text (self->difference, width);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (MARGIN_X, MARGIN_Y));
  gtk_snapshot_append_layout (snapshot, self->meaning, &color);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, top));
  gtk_snapshot_append_layout (snapshot, self->difference, &color);
}

static GtkSizeRequestMode
tc_explanation_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tc_explanation_finalize (GObject *object)
{
  g_object_unref (TC_EXPLANATION (object)->meaning);
  g_object_unref (TC_EXPLANATION (object)->difference);
  G_OBJECT_CLASS (tc_explanation_parent_class)->finalize (object);
}

static void
tc_explanation_class_init (TcExplanationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_explanation_finalize;
  widget_class->measure = tc_explanation_measure;
  widget_class->snapshot = tc_explanation_snapshot;
  widget_class->get_request_mode = tc_explanation_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static PangoLayout *
create_layout (TcExplanation *self)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

static void
tc_explanation_init (TcExplanation *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  self->meaning = create_layout (self);
  self->difference = create_layout (self);
}
