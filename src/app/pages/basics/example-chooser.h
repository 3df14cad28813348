/* A popover that lists the examples by chapter, with a search of their titles and code. */

#pragma once

#include <adwaita.h>

#include "scenes/basics/basics.h"

#define TC_TYPE_EXAMPLE_CHOOSER (tc_example_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TcExampleChooser, tc_example_chooser, TC, EXAMPLE_CHOOSER, GtkPopover)

GtkWidget *tc_example_chooser_new (TcBasics *scene);
