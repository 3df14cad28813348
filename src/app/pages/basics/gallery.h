/* The page of Drawing Basics: the scene view with its controls, and the listings beside or below
 * it. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_GALLERY (tc_gallery_get_type ())
G_DECLARE_FINAL_TYPE (TcGallery, tc_gallery, TC, GALLERY, GtkWidget)
