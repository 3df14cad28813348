/* The popover that lists the registry by group, each scene with a thumbnail that it drew itself. */

#pragma once

#include <gtk/gtk.h>

GtkWidget *tc_scene_menu_new (void);

/* The accelerator of the scene at this index in the registry. Only the first ten have one. */
char *tc_scene_format_accelerator (guint index);
