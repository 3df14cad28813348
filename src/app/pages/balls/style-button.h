/* Opens the font, the colour scheme and the background of the Balls scene given as "scene". */

#pragma once

#include <adwaita.h>

#define TC_TYPE_STYLE_BUTTON (tc_style_button_get_type ())
G_DECLARE_FINAL_TYPE (TcStyleButton, tc_style_button, TC, STYLE_BUTTON, AdwBin)
