/* A box whose contents keep their left-to-right order in every language, for controls that point at
 * places on the screen or along a timeline. */

#pragma once

#include <gtk/gtk.h>

#define TC_TYPE_LTR_BOX (tc_ltr_box_get_type ())
G_DECLARE_FINAL_TYPE (TcLtrBox, tc_ltr_box, TC, LTR_BOX, GtkBox)
