/* The controls and readouts of the timed animation given as "scene". */

#pragma once

#include <adwaita.h>

#define TC_TYPE_PLAYBACK_CONTROLS (tc_playback_controls_get_type ())
G_DECLARE_FINAL_TYPE (TcPlaybackControls, tc_playback_controls, TC, PLAYBACK_CONTROLS, AdwBin)
