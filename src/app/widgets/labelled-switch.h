/* A switch after its name, with the properties "label" and "active". */

#pragma once

#include <adwaita.h>

#define TC_TYPE_LABELLED_SWITCH (tc_labelled_switch_get_type ())
G_DECLARE_FINAL_TYPE (TcLabelledSwitch, tc_labelled_switch, TC, LABELLED_SWITCH, GtkBox)
