/* Real key and pointer events, through XTest. */

#pragma once

#include "e2e/harness/desktop.h"

/* Strikes each of the keys, which are separated by spaces: "Left Control_L+z #25". A key is the
 * name of a keysym, or # and a keycode. */
void tc_desktop_press (const TcDesktop *self, const char *keys);

/* Holds one chord, such as "Control_L+z", for about twenty auto-repeats. */
void tc_desktop_hold (const TcDesktop *self, const char *chord);

/* As setxkbmap names them; `variant` may be empty. */
void tc_desktop_set_layout (const TcDesktop *self, const char *layout, const char *variant);

void tc_desktop_click (const TcDesktop *self, int x, int y, guint button);
void tc_desktop_drag (const TcDesktop *self, int x, int y, int dx, int dy);
