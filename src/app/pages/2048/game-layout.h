/* Lays out its two children, the scores and the board: one above the other, or side by side in a
 * wide, low window. Its property "panel" is the GtkBox of the scores, inside the first child. */

#pragma once

#include <gtk/gtk.h>

#define TC_TYPE_GAME_LAYOUT (tc_game_layout_get_type ())
G_DECLARE_FINAL_TYPE (TcGameLayout, tc_game_layout, TC, GAME_LAYOUT, GtkBox)

/* The board's width over its height. */
void tc_game_layout_set_aspect_ratio (TcGameLayout *self, double aspect_ratio);
