#include "app/widgets/shrink-bin.h"

#include <math.h>

struct _TcShrinkBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (TcShrinkBin, tc_shrink_bin, ADW_TYPE_BIN)

static GtkRequisition
measure_child (GtkWidget *widget)
{
  GtkRequisition natural;

  gtk_widget_get_preferred_size (adw_bin_get_child (ADW_BIN (widget)), NULL, &natural);
  return natural;
}

static GtkSizeRequestMode
tc_shrink_bin_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tc_shrink_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  const GtkRequisition size = measure_child (widget);

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = size.width;
  else if (for_size >= 0 && for_size < size.width)
    *natural = ceil ((double) size.height * for_size / size.width);
  else
    *natural = size.height;
}

static void
tc_shrink_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const GtkRequisition size = measure_child (widget);
  const double fit = MIN ((double) width / size.width, (double) height / size.height);
  const double scale = CLAMP (fit, 0.1, 1);

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), MAX (width / scale, size.width),
                       MAX (height / scale, size.height), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
tc_shrink_bin_class_init (TcShrinkBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = tc_shrink_bin_get_request_mode;
  widget_class->measure = tc_shrink_bin_measure;
  widget_class->size_allocate = tc_shrink_bin_size_allocate;
}

static void
tc_shrink_bin_init (TcShrinkBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
