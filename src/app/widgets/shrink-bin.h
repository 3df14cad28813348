/* Scales its child down when there is too little room, so that a long translation or large text
 * in a small window is neither clipped nor allowed to push the scene out. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_SHRINK_BIN (tc_shrink_bin_get_type ())
G_DECLARE_FINAL_TYPE (TcShrinkBin, tc_shrink_bin, TC, SHRINK_BIN, AdwBin)
