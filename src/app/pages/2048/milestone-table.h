/* The fastest time and the fewest moves to each tile. */

#pragma once

#include <gtk/gtk.h>

#include "model/2048/records.h"

/* NULL if no such tile has been made. */
GtkWidget *tc_milestone_table_new (const TcRecords *records);
