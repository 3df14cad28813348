/* A board being entered cell by cell, with a cursor and an undo history. */

#pragma once

#include "model/2048/board.h"

/* The largest tile that can be typed; a whole board may bring larger ones. */
#define TC_BOARD_EDITOR_MAX_RANK 30

typedef struct TcBoardEditor TcBoardEditor;

TcBoardEditor *tc_board_editor_new (TcSize size);
void tc_board_editor_free (TcBoardEditor *self);

const TcBoard *tc_board_editor_get_board (const TcBoardEditor *self);
guint tc_board_editor_get_cursor (const TcBoardEditor *self);

/* Tiles are typed as they read, with no separator: "0216" gives an empty cell, a 2 and a 16. An
 * unfinished tile shows as the smallest that begins so. Returns FALSE, changing nothing, if no
 * tile can have @digit there. */
gboolean tc_board_editor_type_digit (TcBoardEditor *self, char digit);

/* Accepts the typed tiles as they show, so that the next digit begins a new one. Each function
 * below does this first. */
void tc_board_editor_commit_digits (TcBoardEditor *self);

void tc_board_editor_set_cursor (TcBoardEditor *self, guint cell);

/* Moves to the start of the next row, unless the cursor is at the start of one. */
void tc_board_editor_end_row (TcBoardEditor *self);

/* Both write at the cursor; the first then advances it. */
void tc_board_editor_enter_tile (TcBoardEditor *self, guint rank);
void tc_board_editor_replace_tile (TcBoardEditor *self, guint rank);

/* Moves the cursor back, and empties that cell. */
void tc_board_editor_delete_backward (TcBoardEditor *self);

void tc_board_editor_set_board (TcBoardEditor *self, const TcBoard *board);

/* Keeps the tiles that fit, from the top left. */
void tc_board_editor_resize (TcBoardEditor *self, TcSize size);

gboolean tc_board_editor_can_undo (const TcBoardEditor *self);
gboolean tc_board_editor_can_redo (const TcBoardEditor *self);
void tc_board_editor_undo (TcBoardEditor *self);
void tc_board_editor_redo (TcBoardEditor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcBoardEditor, tc_board_editor_free)
