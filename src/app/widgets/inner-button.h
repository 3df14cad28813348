/* Menu buttons, drop-downs and colour buttons wrap a plain button, which takes the focus. */

#pragma once

#include <gtk/gtk.h>

/* Calls `callback (object)` whenever the button's menu closes, which is the time to hand the focus
 * back to the scene. */
void tc_menu_button_connect_closed (GtkMenuButton *button, GCallback callback, gpointer object);

/* For a drop-down of strings beside a scene. One that was used with the pointer gives up the focus,
 * so that Space goes to the scene instead of opening it again. A choice that a scene's key made is
 * announced. */
void tc_drop_down_selected_cb (GtkDropDown *drop_down);

/* Gives each such button below `widget` the accessible name of its wrapper, as GTK 4.8 does not,
 * and makes the value of each preference row reach a screen reader. */
void tc_inner_buttons_name (GtkWidget *widget);
