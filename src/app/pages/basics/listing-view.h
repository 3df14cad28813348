/* Both listings, a row for each step, below the explanation of the current one. */

#pragma once

#include <adwaita.h>

#include "scenes/basics/basics.h"

#define TC_TYPE_LISTING_VIEW (tc_listing_view_get_type ())
G_DECLARE_FINAL_TYPE (TcListingView, tc_listing_view, TC, LISTING_VIEW, GtkBox)

/* Once only. The view follows the scene from then on. */
void tc_listing_view_set_scene (TcListingView *self, TcBasics *scene);

GtkMenuButton *tc_listing_view_get_copy_button (TcListingView *self);
