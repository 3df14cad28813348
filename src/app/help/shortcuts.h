/* Every shortcut, listed from the registry. GtkShortcutsWindow does not fit a narrow screen. */

#pragma once

#include <adwaita.h>

#include "scenes/registry.h"

/* The window's own shortcuts, ending with an empty one. */
extern const TcShortcut tc_window_shortcuts[];

/* A titled list with a row for each shortcut. */
GtkWidget *tc_shortcut_group_new (const char *title, const TcShortcut *shortcuts);

GtkWidget *tc_shortcuts_page_new (void);
