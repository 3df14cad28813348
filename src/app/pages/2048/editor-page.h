/* Sets up a position that was seen elsewhere, with the coach's advice, and starts a game from it.
 */

#pragma once

#include "app/widgets/subpage.h"
#include "core/game-controller.h"
#include "scenes/2048/editor-scene.h"

#define TC_TYPE_EDITOR_PAGE (tc_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (TcEditorPage, tc_editor_page, TC, EDITOR_PAGE, TcSubpage)

/* The caller keeps @scene, so that leaving the page loses no work. */
GtkWidget *tc_editor_page_new (TcGameController *controller, TcEditorScene *scene);
