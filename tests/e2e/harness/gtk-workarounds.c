/* A GIO module for the program under test, which works around faults of GTK that would fail a test
 * and that no player meets. */

#include <gtk/gtk.h>

/* Warnings are fatal in a test. GTK 4.8 now and then draws a scrollbar one frame before it has
 * allocated the scrollbar's trough. */
#define KNOWN_WARNING "Trying to snapshot GtkGizmo * without a current allocation"

static GLogWriterOutput
write_log_cb (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_pattern_match_simple (KNOWN_WARNING, fields[i].value))
      level = G_LOG_LEVEL_MESSAGE;
  return g_log_writer_default (level, fields, n_fields, data);
}

#if GTK_CHECK_VERSION(4, 10, 0)
/* GTK publishes a position as the sum of the ancestors' bounds, which leaves out their CSS padding
 * and borders, so that a click there can miss. These bounds are between border boxes, and add up.
 */
static gboolean
get_widget_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_WIDGET (accessible);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  graphene_rect_t bounds, parent_bounds;

  if (parent == NULL)
    parent = widget;
  *x = *y = *width = *height = 0;
  if (gtk_widget_compute_bounds (widget, parent, &bounds)
      && gtk_widget_compute_bounds (parent, parent, &parent_bounds))
    {
      *x = bounds.origin.x - parent_bounds.origin.x;
      *y = bounds.origin.y - parent_bounds.origin.y;
      *width = bounds.size.width;
      *height = bounds.size.height;
    }
  return gtk_widget_get_realized (widget);
}

/* GTK gives a page the bounds of its child, which would then count twice. */
static gboolean
get_stack_page_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  *x = *y = *width = *height = 0;
  return TRUE;
}

static GtkAccessibleInterface *
get_accessible_interface (GType type)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return g_type_interface_peek (g_type_class_ref (type), GTK_TYPE_ACCESSIBLE);
  G_GNUC_END_IGNORE_DEPRECATIONS
}
#endif

void
g_io_module_load (GIOModule *module)
{
  g_type_module_use (G_TYPE_MODULE (module));
  g_log_set_writer_func (write_log_cb, NULL, NULL);
#if GTK_CHECK_VERSION(4, 10, 0)
  get_accessible_interface (GTK_TYPE_WIDGET)->get_bounds = get_widget_bounds;
  get_accessible_interface (GTK_TYPE_STACK_PAGE)->get_bounds = get_stack_page_bounds;
#endif
}

void
g_io_module_unload (GIOModule *module)
{
}
