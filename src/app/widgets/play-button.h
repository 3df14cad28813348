/* Offers Play, or Pause while "playing" is set, and activates scene.toggle-play. */

#pragma once

#include <adwaita.h>

#define TC_TYPE_PLAY_BUTTON (tc_play_button_get_type ())
G_DECLARE_FINAL_TYPE (TcPlayButton, tc_play_button, TC, PLAY_BUTTON, GtkButton)
