#include "app/scene-view/cell-grid.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _TcCellGrid
{
  GtkWidget parent_instance;
  TcScene *scene;
  guint columns, rows;
  GPtrArray *cells;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (TcCellGrid, tc_cell_grid, GTK_TYPE_WIDGET)

static void
remove_rows (TcCellGrid *self)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (row);
  g_ptr_array_set_size (self->cells, 0);
}

static void
add_row (TcCellGrid *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                 "homogeneous", TRUE, NULL);
  g_autofree char *number = g_strdup_printf ("%u", self->cells->len / self->columns + 1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, number, -1);
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  for (guint column = 0; column < self->columns; column++)
    {
      GtkWidget *cell =
          g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, NULL);

      gtk_accessible_update_relation (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_RELATION_COL_INDEX,
                                      column + 1, GTK_ACCESSIBLE_RELATION_ROW_INDEX,
                                      self->cells->len / self->columns + 1, -1);
      gtk_box_append (GTK_BOX (row), cell);
      g_ptr_array_add (self->cells, cell);
    }
  gtk_widget_set_parent (row, GTK_WIDGET (self));
}

static void
update_cb (gpointer data)
{
  TcCellGrid *self = data;
  guint columns, rows;

  self->update_source = 0;
  tc_scene_get_grid (self->scene, &columns, &rows);
  if (columns != self->columns || rows != self->rows)
    {
      self->columns = columns;
      self->rows = rows;
      remove_rows (self);
      for (guint row = 0; row < rows; row++)
        add_row (self);
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }

  for (guint i = 0; i < self->cells->len; i++)
    {
      GObject *cell = self->cells->pdata[i];
      TcRect area;
      g_autofree char *name = tc_scene_describe_cell (self->scene, i % columns, i / columns, &area);

      if (g_strcmp0 (name, g_object_get_data (cell, "tc-name")) == 0)
        continue;
      gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      g_object_set_data_full (cell, "tc-name", g_steal_pointer (&name), g_free);
    }
}

/* An idle runs after the frame, so the names never delay the picture. */
static void
queue_update (TcCellGrid *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update_cb, self);
}

static void
tc_cell_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TcCellGrid *self = TC_CELL_GRID (widget);
  GtkWidget *row = gtk_widget_get_first_child (widget);
  guint columns, rows;

  tc_scene_get_grid (self->scene, &columns, &rows);
  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    {
      TcRect first, last;

      g_free (tc_scene_describe_cell (self->scene, 0, MIN (i, rows - 1), &first));
      g_free (tc_scene_describe_cell (self->scene, columns - 1, MIN (i, rows - 1), &last));
      gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (
          row, &(GtkAllocation){ first.x, first.y, last.x + last.width - first.x, first.height },
          -1);
    }
}

static void
tc_cell_grid_dispose (GObject *object)
{
  TcCellGrid *self = TC_CELL_GRID (object);

  if (self->cells != NULL)
    remove_rows (self);
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->scene);
  G_OBJECT_CLASS (tc_cell_grid_parent_class)->dispose (object);
}

static void
tc_cell_grid_class_init (TcCellGridClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tc_cell_grid_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = tc_cell_grid_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tc_cell_grid_init (TcCellGrid *self)
{
  self->cells = g_ptr_array_new ();
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
}

GtkWidget *
tc_cell_grid_new (TcScene *scene)
{
  TcCellGrid *self = g_object_new (TC_TYPE_CELL_GRID, NULL);

  self->scene = g_object_ref (scene);
  g_signal_connect_object (scene, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  queue_update (self);
  return GTK_WIDGET (self);
}
