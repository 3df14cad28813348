/* A message over a playing field: a wash, a plate with the title, and a smaller plate below it. */

#pragma once

#include "paint/display-list.h"

typedef struct
{
  const char *title;
  const char *detail; /* may be NULL, or have two lines */
  double radius;      /* of the field's corners */
  double text_scale;
  double entrance; /* from 0, unseen, to 1, in place */
  double shift;    /* moves the plates down by this fraction of the field's height */
  gboolean raised; /* ends at the middle of the field, leaving the lower half to buttons */
} TcOverlay;

void tc_display_list_add_overlay (TcDisplayList *list, const TcOverlay *overlay, TcRect field);
