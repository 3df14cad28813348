/* Asks for the size and the length of a clip, and then shows the progress of its export. */

#pragma once

#include <adwaita.h>

#include "scenes/clip-source.h"

#define TC_TYPE_CLIP_DIALOG (tc_clip_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TcClipDialog, tc_clip_dialog, TC, CLIP_DIALOG, AdwWindow)

/* @name is the file name to suggest, less its extension. The dialog emits "exported" once the file
 * is written, and then destroys itself. */
GtkWindow *tc_clip_dialog_new (GtkWindow *parent, TcClipSource *source, const char *name);
