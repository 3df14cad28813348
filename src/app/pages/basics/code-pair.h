/* Canvas code and Cairo code: side by side, or one above the other where that is too narrow. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_CODE_PAIR (tc_code_pair_get_type ())
G_DECLARE_FINAL_TYPE (TcCodePair, tc_code_pair, TC, CODE_PAIR, GtkWidget)

/* They stand side by side from a width of @min_chars characters. With a NULL @canvas, @cairo has
 * the whole width. */
void tc_code_pair_set_code (TcCodePair *self, const char *canvas, const char *cairo,
                            guint min_chars);
