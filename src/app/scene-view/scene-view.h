/* Shows a scene: feeds it input and time, and publishes it to assistive technology. Set "scene" and
 * "label", its accessible name, once. */

#pragma once

#include <gtk/gtk.h>

#include "app/scene-view/desktop-style.h"
#include "scenes/scene.h"

#define TC_TYPE_SCENE_VIEW (tc_scene_view_get_type ())
G_DECLARE_FINAL_TYPE (TcSceneView, tc_scene_view, TC, SCENE_VIEW, GtkWidget)
