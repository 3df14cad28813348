/* A page that covers the scene, with a header bar and a way back. Its properties are "title",
 * "content", and "tool", a widget for the end of the header bar. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_SUBPAGE (tc_subpage_get_type ())
G_DECLARE_DERIVABLE_TYPE (TcSubpage, tc_subpage, TC, SUBPAGE, AdwBin)

struct _TcSubpageClass
{
  AdwBinClass parent_class;
};

/* Moves the focus to the first control of the content, or else to the way back. */
void tc_subpage_focus (TcSubpage *self);
