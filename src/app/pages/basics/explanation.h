/* What the current call means, and how the two APIs differ in it. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_EXPLANATION (tc_explanation_get_type ())
G_DECLARE_FINAL_TYPE (TcExplanation, tc_explanation, TC, EXPLANATION, GtkWidget)

/* @difference: (nullable) */
void tc_explanation_set_text (TcExplanation *self, const char *meaning, const char *difference);
