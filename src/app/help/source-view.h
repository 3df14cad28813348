/* C code to read and copy, highlighted by GtkSourceView. */

#pragma once

#include <adwaita.h>

/* Loads the library on the first call. Returns NULL, with @error set, if that fails. */
GtkWidget *tc_source_view_new (const char *code, const char *accessible_name, GError **error);
