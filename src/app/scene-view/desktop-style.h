/* The desktop's appearance settings, as they apply to drawings. */

#pragma once

#include <gtk/gtk.h>

#include "paint/viewport.h"

/* The objects whose properties hold those settings. The newer properties are looked up at run time,
 * so a program built against an older GTK follows them too. */
typedef struct
{
  GObject *settings;      /* GtkSettings */
  GObject *style_manager; /* AdwStyleManager */
  GObject *surface;       /* GdkSurface; NULL before the widget is realized */
} TcDesktopStyle;

TcViewport tc_desktop_style_get_viewport (const TcDesktopStyle *self, double width, double height);

/* The viewport of a drawing as large as `widget`. */
TcViewport tc_widget_get_viewport (GtkWidget *widget);

/* Gives widgets the accent colour that drawings have, now and whenever it changes. */
void tc_desktop_style_install_accent (GdkDisplay *display);
