#pragma once

#include <adwaita.h>

#include "core/game-store.h"
#include "scenes/registry.h"

#define TC_TYPE_WINDOW (tc_window_get_type ())
G_DECLARE_FINAL_TYPE (TcWindow, tc_window, TC, WINDOW, AdwApplicationWindow)

TcWindow *tc_window_new (GtkApplication *application, TcGameStore *store, guint64 seed);

/* Closes any subpages. With NULL, stays where it is, or shows the scene of the last run. */
void tc_window_show_scene (TcWindow *self, const TcSceneInfo *info);
