/* The board editor's board: takes digits, arrows and clicks. Its properties "column-count" and
 * "row-count" give the size; its signal "edited" follows each change of the board. Its actions are
 * "undo", "redo", "clear", and "enter-tile" with a rank. */

#pragma once

#include "scenes/2048/board-scene.h"

#define TC_TYPE_EDITOR_SCENE (tc_editor_scene_get_type ())
G_DECLARE_FINAL_TYPE (TcEditorScene, tc_editor_scene, TC, EDITOR_SCENE, TcBoardScene)

TcEditorScene *tc_editor_scene_new (TcSize size);

const TcBoard *tc_editor_scene_get_board (TcEditorScene *self);
void tc_editor_scene_set_board (TcEditorScene *self, const TcBoard *board);
