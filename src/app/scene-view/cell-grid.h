/* Invisible widgets that let a screen reader walk a scene's cells. GTK 4.8 can publish nothing that
 * is not a widget. */

#pragma once

#include <gtk/gtk.h>

#include "scenes/scene.h"

#define TC_TYPE_CELL_GRID (tc_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (TcCellGrid, tc_cell_grid, TC, CELL_GRID, GtkWidget)

/* Follows the scene's changes. Give it the same area as the scene. */
GtkWidget *tc_cell_grid_new (TcScene *scene);
