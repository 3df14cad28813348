/* The preference for the tiles' palette: a radio button and a preview for each. Its property
 * "selected" is a TcPalette. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_PALETTE_GROUP (tc_palette_group_get_type ())
G_DECLARE_FINAL_TYPE (TcPaletteGroup, tc_palette_group, TC, PALETTE_GROUP, AdwPreferencesGroup)
