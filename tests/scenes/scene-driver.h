/* Plays a scene as the window would, and looks at what it draws. */

#pragma once

#include "scenes/registry.h"

/* At 800 by 600. */
TcScene *tc_scene_driver_new_scene (const char *id);

void tc_scene_driver_press_key (TcScene *scene, TcKey key);
void tc_scene_driver_type_character (TcScene *scene, char character);
void tc_scene_driver_press_direction (TcScene *scene, TcDirection direction);
void tc_scene_driver_click (TcScene *scene, double x, double y);

/* In frames of 10 ms. Returns whether the scene wants more. */
gboolean tc_scene_driver_advance (TcScene *scene, int milliseconds);

/* Any property that is a number or a truth value. */
double tc_scene_driver_get_number (TcScene *scene, const char *property);

/* Rows of 0xAARRGGBB. */
GBytes *tc_scene_driver_render (TcScene *scene);
guint32 tc_scene_driver_get_pixel (TcScene *scene, double x, double y);
gboolean tc_scene_driver_matches_picture (TcScene *scene, GBytes *picture);
