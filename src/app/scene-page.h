/* A scene with its view and controls.
 *
 * The resource "<scene ID>.ui" lays them out, and may refer to the objects "scene" and "store". It
 * defines "page", with a TcSceneView called "scene_view" inside. It may define "menu", a section
 * for the primary menu, and "header_controls", a widget for the header bar. A scene without such a
 * file gets a bare view. */

#pragma once

#include <adwaita.h>

#include "core/game-store.h"
#include "scenes/registry.h"

#define TC_TYPE_SCENE_PAGE (tc_scene_page_get_type ())
G_DECLARE_FINAL_TYPE (TcScenePage, tc_scene_page, TC, SCENE_PAGE, AdwBin)

GtkWidget *tc_scene_page_new (const TcSceneInfo *info, guint64 seed, TcGameStore *store);
TcScene *tc_scene_page_get_scene (TcScenePage *self);
void tc_scene_page_focus (TcScenePage *self);

/* Either may be NULL. */
GtkWidget *tc_scene_page_get_header_controls (TcScenePage *self);
GMenuModel *tc_scene_page_get_menu (TcScenePage *self);
