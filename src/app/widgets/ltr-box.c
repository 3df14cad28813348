#include "app/widgets/ltr-box.h"

struct _TcLtrBox
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (TcLtrBox, tc_ltr_box, GTK_TYPE_BOX)

/* A widget's direction is not inherited. Labels keep theirs, since their text may need it. */
static void
pin_direction (GtkWidget *widget)
{
  if (!GTK_IS_LABEL (widget))
    gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    pin_direction (child);
}

static void
tc_ltr_box_map (GtkWidget *widget)
{
  pin_direction (widget);
  GTK_WIDGET_CLASS (tc_ltr_box_parent_class)->map (widget);
}

static void
tc_ltr_box_class_init (TcLtrBoxClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = tc_ltr_box_map;
}

static void
tc_ltr_box_init (TcLtrBox *self)
{
}
