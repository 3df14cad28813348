/* A root page, given as the property "root-page", and the TcSubpages that cover it. Emits "changed"
 * when another page is on top. */

#pragma once

#include <adwaita.h>

#include "app/widgets/subpage.h"

#define TC_TYPE_NAVIGATION_STACK (tc_navigation_stack_get_type ())
G_DECLARE_FINAL_TYPE (TcNavigationStack, tc_navigation_stack, TC, NAVIGATION_STACK, AdwBin)

/* NULL while the root page shows. */
TcSubpage *tc_navigation_stack_get_top (TcNavigationStack *self);
void tc_navigation_stack_pop (TcNavigationStack *self);

/* These act on the stack that holds `widget`, and do nothing if none does. */
void tc_widget_push_subpage (GtkWidget *widget, GtkWidget *subpage);
void tc_widget_close_subpages (GtkWidget *widget);
