/* The current frame of a scene, as a file or on the clipboard, and its motion as a clip. */

#pragma once

#include <adwaita.h>

#include "scenes/clip-source.h"

/* `widget` is any widget of the main window; `name` is the file name to suggest, less extension. */
void tc_export_save (GtkWidget *widget, TcScene *scene, const char *name);
void tc_export_save_clip (GtkWidget *widget, TcClipSource *source, const char *name);
void tc_export_copy (GtkWidget *widget, TcScene *scene);
