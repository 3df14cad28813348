/* A game is a start, a list of moves and a cursor into that list. Undo, redo, resume, replay and
 * review all just move the cursor. The use of a power-up, even an undo, is one more move. */

#pragma once

#include "model/2048/game-info.h"
#include "model/2048/position.h"

#define TC_GAME_MAX_MOVES 5000000
#define TC_GAME_MAX_START_SCORE ((guint64) 1 << 62)

typedef struct TcGame TcGame;

/* A classic game. A seed deals the same tiles in both modes. */
TcGame *tc_game_new (TcSize size, guint64 seed);
TcGame *tc_game_new_with_mode (TcMode mode, TcSize size, guint64 seed);

/* Takes the board, the score, the mode and the power-ups held from `start`. */
TcGame *tc_game_new_from_position (const TcPosition *start, guint64 seed);
TcGame *tc_game_copy (const TcGame *self);
void tc_game_free (TcGame *self);

/* Slides at the cursor and adds a tile that depends only on the seed, the slide's number and the
 * board, so undo is not a second roll. Returns FALSE, changing nothing, if no tile can slide or the
 * cursor is at TC_GAME_MAX_MOVES. `slide` may be NULL. */
gboolean tc_game_play (TcGame *self, TcDirection direction, TcSlide *slide);

/* Whether `move` is legal at the cursor. */
gboolean tc_game_allows_move (const TcGame *self, TcMove move);

/* Whether a player may move the cursor that way, which only a classic game allows. */
gboolean tc_game_can_step_back (const TcGame *self);
gboolean tc_game_can_step_forward (const TcGame *self);

/* Adds a recorded move. The cursor must be at the end. */
TcMoveResult tc_game_append (TcGame *self, TcMove move);

/* Takes the same short time for any cursor in any game. */
void tc_game_seek (TcGame *self, guint cursor);
TcPosition tc_game_compute_position (const TcGame *self, guint cursor);

/* Forgets the moves after the cursor. */
void tc_game_truncate (TcGame *self);

gboolean tc_game_is_over (const TcGame *self);
gboolean tc_game_is_won (const TcGame *self);

/* Whether no move of the player's would be lost with it. */
gboolean tc_game_is_disposable (const TcGame *self);

/* Whether it was played here until it was over. */
gboolean tc_game_is_finished (const TcGame *self);

/* Whether a move that way at the cursor would repeat an undone one. */
gboolean tc_game_is_redo (const TcGame *self, TcDirection direction);

/* The code that deals its start, or NULL if it began from a set position. */
char *tc_game_format_code (const TcGame *self);

/* Compares the starts, the moves and the cursors. */
gboolean tc_game_moves_equal (const TcGame *a, const TcGame *b);

/* Both are stored, so they must never change. The first covers the start and the seed, which decide
 * the tiles in either mode, and the second the mode and the moves as well. */
guint64 tc_game_hash_deal (const TcGame *self);
guint64 tc_game_hash_content (const TcGame *self);

const TcGameInfo *tc_game_get_info (const TcGame *self);
TcGameInfo *tc_game_edit_info (TcGame *self);

TcMode tc_game_get_mode (const TcGame *self);
TcSize tc_game_get_size (const TcGame *self);
const TcPosition *tc_game_get_start (const TcGame *self);

/* At the cursor. */
const TcPosition *tc_game_get_position (const TcGame *self);
const TcBoard *tc_game_get_board (const TcGame *self);
guint64 tc_game_get_score (const TcGame *self);
guint tc_game_get_cursor (const TcGame *self);

/* Including the moves after the cursor. */
guint tc_game_get_move_count (const TcGame *self);

/* The move that leads from cursor `index` to cursor `index + 1`. */
TcMove tc_game_get_move (const TcGame *self, guint index);

/* The index of the move that the TC_MOVE_UNDO at `index` takes back. */
guint tc_game_find_undone_move (const TcGame *self, guint index);

/* The length of the longest common prefix of both move lists. */
guint tc_game_count_common_moves (const TcGame *a, const TcGame *b);

/* The cursor just after the first tile of `rank` was made, wherever the cursor is now. 0 if none
 * was, or if the start had a tile as high. */
guint tc_game_get_tile_move (const TcGame *self, guint rank);

/* The same for the goal tile. */
guint tc_game_get_winning_move (const TcGame *self);

/* What changed in a game, to bring a copy of it up to date. */
typedef struct
{
  TcGameInfo info;
  guint cursor;
  guint unchanged_move_count;
  GArray *moves; /* of TcMove: those after the unchanged ones */
} TcGameDelta;

void tc_game_delta_init (TcGameDelta *self, const TcGame *game, guint unchanged_move_count);
void tc_game_delta_clear (TcGameDelta *self);
void tc_game_apply_delta (TcGame *self, const TcGameDelta *delta);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcGame, tc_game_free)
