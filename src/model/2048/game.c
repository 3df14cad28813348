#include "model/2048/game.h"

#include <string.h>

#include "model/2048/game-code.h"

/* A position is kept this often, which bounds the moves that a seek replays. */
#define CHECKPOINT_INTERVAL 512

/* Stream 0 of the seed deals the start; stream n deals the tile of slide n. */
#define START_STREAM 0

/* A tile's value fits in 64 bits. */
#define N_RANKS 64

struct TcGame
{
  TcGameInfo info;
  TcPosition start;
  TcPosition current_position;
  guint cursor;
  guint top_rank; /* of the start and all the moves */
  guint tile_moves[N_RANKS];
  GArray *moves;       /* of TcMove */
  GArray *checkpoints; /* of TcPosition */
};

TcGame *
tc_game_new (TcSize size, guint64 seed)
{
  return tc_game_new_with_mode (TC_MODE_CLASSIC, size, seed);
}

TcGame *
tc_game_new_with_mode (TcMode mode, TcSize size, guint64 seed)
{
  TcRandom random = tc_random_new (seed, START_STREAM);
  TcPosition start = { .board.size = size, .mode = mode };

  for (int i = 0; i < 2; i++)
    {
      const TcSpawn spawn = tc_board_choose_spawn (&start.board, &random);

      start.board.cells[spawn.cell] = spawn.rank;
    }
  return tc_game_new_from_position (&start, seed);
}

TcGame *
tc_game_new_from_position (const TcPosition *start, guint64 seed)
{
  TcGame *self = g_new0 (TcGame, 1);

  self->info.seed = seed;
  self->start = (TcPosition){ start->board, start->score, .mode = start->mode };
  memcpy (self->start.held, start->held, sizeof start->held);
  self->current_position = self->start;
  self->top_rank = tc_board_get_top_rank (&start->board);
  self->moves = g_array_new (FALSE, FALSE, sizeof (TcMove));
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (TcPosition));
  g_array_append_val (self->checkpoints, self->start);
  return self;
}

TcGame *
tc_game_copy (const TcGame *self)
{
  TcGame *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_array_copy (self->moves);
  copy->checkpoints = g_array_copy (self->checkpoints);
  return copy;
}

void
tc_game_free (TcGame *self)
{
  g_array_unref (self->moves);
  g_array_unref (self->checkpoints);
  g_free (self);
}

const TcGameInfo *
tc_game_get_info (const TcGame *self)
{
  return &self->info;
}

TcGameInfo *
tc_game_edit_info (TcGame *self)
{
  return &self->info;
}

TcMode
tc_game_get_mode (const TcGame *self)
{
  return self->start.mode;
}

TcSize
tc_game_get_size (const TcGame *self)
{
  return self->start.board.size;
}

const TcPosition *
tc_game_get_start (const TcGame *self)
{
  return &self->start;
}

const TcPosition *
tc_game_get_position (const TcGame *self)
{
  return &self->current_position;
}

const TcBoard *
tc_game_get_board (const TcGame *self)
{
  return &self->current_position.board;
}

guint64
tc_game_get_score (const TcGame *self)
{
  return self->current_position.score;
}

guint
tc_game_get_cursor (const TcGame *self)
{
  return self->cursor;
}

guint
tc_game_get_move_count (const TcGame *self)
{
  return self->moves->len;
}

TcMove
tc_game_get_move (const TcGame *self, guint index)
{
  return g_array_index (self->moves, TcMove, index);
}

guint
tc_game_find_undone_move (const TcGame *self, guint index)
{
  for (int undo_count = 1; undo_count > 0;)
    undo_count += tc_game_get_move (self, --index).kind == TC_MOVE_UNDO ? 1 : -1;
  return index;
}

guint
tc_game_get_tile_move (const TcGame *self, guint rank)
{
  return rank <= self->top_rank ? self->tile_moves[rank] : 0;
}

guint
tc_game_get_winning_move (const TcGame *self)
{
  return tc_game_get_tile_move (self, tc_size_get_goal_rank (self->start.board.size));
}

guint
tc_game_count_common_moves (const TcGame *a, const TcGame *b)
{
  const guint limit = MIN (a->moves->len, b->moves->len);
  guint count = 0;

  while (count < limit
         && memcmp (&g_array_index (a->moves, TcMove, count),
                    &g_array_index (b->moves, TcMove, count), sizeof (TcMove))
                == 0)
    count++;
  return count;
}

TcMoveResult
tc_game_append (TcGame *self, TcMove move)
{
  TcSlide slide;
  const TcMoveResult result = tc_position_apply (&self->current_position, move, &slide);

  if (result != TC_MOVE_OK)
    return result;

  g_array_append_val (self->moves, move);
  self->cursor++;
  if (self->cursor % CHECKPOINT_INTERVAL == 0)
    g_array_append_val (self->checkpoints, self->current_position);
  /* The points rule out most moves without a look at the board. */
  if (slide.points > tc_rank_get_value (self->top_rank)
      && tc_board_get_top_rank (&self->current_position.board) > self->top_rank)
    self->tile_moves[++self->top_rank] = self->cursor;
  return TC_MOVE_OK;
}

gboolean
tc_game_play (TcGame *self, TcDirection direction, TcSlide *slide)
{
  TcBoard slid = self->current_position.board;
  TcRandom random = tc_random_new (self->info.seed, self->current_position.slide_count + 1);
  TcSlide unused;

  if (self->cursor == TC_GAME_MAX_MOVES
      || !tc_board_slide (&slid, direction, slide ? slide : &unused))
    return FALSE;

  /* Repeating an undone move is a redo: its tile may come from a file and not from our seed. */
  if (tc_game_is_redo (self, direction))
    {
      tc_game_seek (self, self->cursor + 1);
      return TRUE;
    }

  tc_game_truncate (self);
  tc_game_append (self, (TcMove){ direction, .spawn = tc_board_choose_spawn (&slid, &random) });
  return TRUE;
}

gboolean
tc_game_allows_move (const TcGame *self, TcMove move)
{
  TcPosition position = self->current_position;
  TcSlide slide;

  /* Play goes on from there in a new game, which has no move to take back. */
  if (self->cursor == TC_GAME_MAX_MOVES)
    position.undo_depth = 0;
  return tc_position_apply (&position, move, &slide) == TC_MOVE_OK;
}

gboolean
tc_game_can_step_back (const TcGame *self)
{
  return self->start.mode == TC_MODE_CLASSIC && self->cursor > 0;
}

gboolean
tc_game_can_step_forward (const TcGame *self)
{
  return self->start.mode == TC_MODE_CLASSIC && self->cursor < self->moves->len;
}

TcPosition
tc_game_compute_position (const TcGame *self, guint cursor)
{
  guint from = cursor - cursor % CHECKPOINT_INTERVAL;
  TcPosition position = g_array_index (self->checkpoints, TcPosition, from / CHECKPOINT_INTERVAL);
  TcSlide slide;

  if (from < self->cursor && self->cursor <= cursor)
    {
      from = self->cursor;
      position = self->current_position;
    }
  for (; from < cursor; from++)
    tc_position_apply (&position, tc_game_get_move (self, from), &slide);
  return position;
}

void
tc_game_seek (TcGame *self, guint cursor)
{
  g_return_if_fail (cursor <= tc_game_get_move_count (self));

  self->current_position = tc_game_compute_position (self, cursor);
  self->cursor = cursor;
}

void
tc_game_truncate (TcGame *self)
{
  g_array_set_size (self->moves, self->cursor);
  g_array_set_size (self->checkpoints, self->cursor / CHECKPOINT_INTERVAL + 1);
  while (self->tile_moves[self->top_rank] > self->cursor)
    self->top_rank--;
}

gboolean
tc_game_is_over (const TcGame *self)
{
  return tc_position_is_over (&self->current_position);
}

gboolean
tc_game_is_won (const TcGame *self)
{
  const guint winning_move = tc_game_get_winning_move (self);

  return winning_move != 0 && winning_move <= self->cursor;
}

gboolean
tc_game_is_disposable (const TcGame *self)
{
  return self->moves->len == 0 || (self->info.flags & TC_GAME_UNPLAYED);
}

gboolean
tc_game_is_finished (const TcGame *self)
{
  return !tc_game_is_disposable (self) && tc_game_is_over (self);
}

gboolean
tc_game_is_redo (const TcGame *self, TcDirection direction)
{
  return self->cursor < self->moves->len
         && tc_game_get_move (self, self->cursor).kind == TC_MOVE_SLIDE
         && tc_game_get_move (self, self->cursor).direction == direction;
}

gboolean
tc_game_moves_equal (const TcGame *a, const TcGame *b)
{
  return tc_board_equal (&a->start.board, &b->start.board) && a->start.score == b->start.score
         && a->start.mode == b->start.mode && a->cursor == b->cursor
         && a->moves->len == b->moves->len && tc_game_count_common_moves (a, b) == a->moves->len;
}

guint64
tc_game_hash_deal (const TcGame *self)
{
  const TcBoard *board = &self->start.board;
  guint64 hash = tc_hash_combine (self->info.seed, board->size.columns);

  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    hash = tc_hash_combine (hash, board->cells[cell]);
  return hash;
}

guint64
tc_game_hash_content (const TcGame *self)
{
  guint64 hash = tc_hash_combine (tc_game_hash_deal (self), self->start.score);

  if (self->start.mode != TC_MODE_CLASSIC)
    hash = tc_hash_combine (hash, self->start.mode);
  for (guint index = 0; index < self->moves->len; index++)
    {
      const TcMove move = tc_game_get_move (self, index);

      hash = tc_hash_combine (hash, move.kind << 24 | move.direction << 16 | move.cells[0] << 8
                                        | move.cells[1]);
    }
  return tc_hash_combine (hash, self->cursor);
}

void
tc_game_delta_init (TcGameDelta *self, const TcGame *game, guint unchanged_move_count)
{
  *self = (TcGameDelta){ game->info, game->cursor, unchanged_move_count,
                         g_array_new (FALSE, FALSE, sizeof (TcMove)) };
  for (guint index = unchanged_move_count; index < game->moves->len; index++)
    g_array_append_val (self->moves, g_array_index (game->moves, TcMove, index));
}

void
tc_game_delta_clear (TcGameDelta *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
}

void
tc_game_apply_delta (TcGame *self, const TcGameDelta *delta)
{
  self->info = delta->info;
  tc_game_seek (self, delta->unchanged_move_count);
  tc_game_truncate (self);
  for (guint index = 0; index < delta->moves->len; index++)
    tc_game_append (self, g_array_index (delta->moves, TcMove, index));
  tc_game_seek (self, delta->cursor);
}

char *
tc_game_format_code (const TcGame *self)
{
  g_autoptr (TcGame) dealt = tc_game_new (self->start.board.size, self->info.seed);

  return tc_board_equal (&dealt->start.board, &self->start.board)
             ? tc_game_code_format (self->start.mode, self->start.board.size, self->info.seed)
             : NULL;
}
