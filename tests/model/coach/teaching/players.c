#include "players.h"

#include <math.h>

/* Unrelated to the streams that deal a game's tiles. */
#define PLAYER_STREAM G_MAXUINT64

#define EXPERT_NOISE 0.03
#define EXPERT_CORNER_BONUS 0.1

TcPlayer
tc_player_create (TcPlayerKind kind, TcPlayerBias bias, TcCoach *coach, guint64 seed)
{
  return (TcPlayer){ kind, bias, coach, tc_random_new (seed, PLAYER_STREAM) };
}

const char *
tc_player_kind_to_string (TcPlayerKind kind)
{
  static const char *const names[TC_N_PLAYER_KINDS] = { "random",  "masher", "corner",
                                                        "planner", "expert", "coach" };

  return names[kind];
}

static gboolean
has_top_tile_in_corner (const TcBoard *board)
{
  const guint columns = board->size.columns, last = tc_size_get_cell_count (board->size) - 1;
  const guint8 *cells = board->cells;

  return MAX (MAX (cells[0], cells[columns - 1]), MAX (cells[last + 1 - columns], cells[last]))
         == tc_board_get_top_rank (board);
}

/* Tile values, weighted along a path that winds up from the bottom left corner. */
static double
compute_heuristic (const TcBoard *board)
{
  const guint columns = board->size.columns, rows = board->size.rows;
  double sum = 0, weight = 1;

  for (guint row = 0; row < rows; row++)
    for (guint i = 0; i < columns; i++, weight *= 0.6)
      sum += weight
             * tc_rank_get_value (
                 board->cells[(rows - 1 - row) * columns + (row % 2 == 0 ? i : columns - 1 - i)]);
  return sum + tc_board_count_empty (board);
}

static guint
count_adjacent_pairs (const TcBoard *board)
{
  const guint columns = board->size.columns, cell_count = tc_size_get_cell_count (board->size);
  guint count = 0;

  g_assert (columns > 0);

  for (guint cell = 0; cell < cell_count; cell++)
    if (board->cells[cell] != 0)
      count += (cell % columns > 0 && board->cells[cell - 1] == board->cells[cell])
               + (cell >= columns && board->cells[cell - columns] == board->cells[cell]);
  return count;
}

static double
compute_two_ply_heuristic (const TcBoard *slid)
{
  double best = compute_heuristic (slid);
  const double own = best;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcBoard next = *slid;
      TcSlide slide;

      if (tc_board_slide (&next, direction, &slide))
        best = fmax (best, compute_heuristic (&next));
    }
  return own + 2 * best;
}

/* The number of tiles all of whose neighbors are at least four times as large. */
static guint
count_enclosed_tiles (const TcBoard *board)
{
  const guint columns = board->size.columns, cell_count = tc_size_get_cell_count (board->size);
  guint count = 0;

  g_assert (columns > 0);

  for (guint cell = 0; cell < cell_count; cell++)
    {
      const guint8 *tile = &board->cells[cell];
      const int limit = *tile + 1;

      count += *tile != 0 && (cell % columns == 0 || tile[-1] > limit)
               && (cell % columns == columns - 1 || tile[1] > limit)
               && (cell < columns || *(tile - columns) > limit)
               && (cell + columns >= cell_count || tile[columns] > limit);
    }
  return count;
}

static double
compute_preference (TcPlayer *self, const TcBoard *slid, TcDirection direction, double share)
{
  static const double masher_preferences[TC_N_DIRECTIONS] = {
    [TC_DIRECTION_LEFT] = 4, [TC_DIRECTION_DOWN] = 4, [TC_DIRECTION_RIGHT] = 2
  };

  switch (self->kind)
    {
    case TC_PLAYER_RANDOM:
      return tc_random_next_double (&self->random);
    case TC_PLAYER_MASHER:
      return masher_preferences[direction] - (direction == self->previous_direction);
    case TC_PLAYER_CORNER:
      return compute_heuristic (slid) + count_adjacent_pairs (slid);
    case TC_PLAYER_PLANNER:
      return compute_two_ply_heuristic (slid);
    case TC_PLAYER_EXPERT:
      return share + EXPERT_NOISE * tc_random_next_double (&self->random)
             + EXPERT_CORNER_BONUS * has_top_tile_in_corner (slid);
    case TC_PLAYER_COACH:
    default:
      return share;
    }
}

/* A move with a higher priority is played whatever the preferences are. @roll is from 0 to 11. */
static double
compute_priority (TcPlayerBias bias, const TcBoard *slid, TcDirection direction, guint64 points,
                  guint roll)
{
  switch (bias)
    {
    case TC_BIAS_LEAVES_CORNER:
      return roll == 0 && !has_top_tile_in_corner (slid);
    case TC_BIAS_NO_CORNER:
      return !has_top_tile_in_corner (slid);
    case TC_BIAS_TWO_DIRECTIONS:
      return direction == TC_DIRECTION_LEFT || direction == TC_DIRECTION_DOWN;
    case TC_BIAS_GREEDY:
      return points;
    case TC_BIAS_AVOIDS_MERGES:
      return roll % 2 == 0 ? has_top_tile_in_corner (slid) + 1.0 / (2 + points) : 0;
    case TC_BIAS_TRAPS_TILES:
      return count_enclosed_tiles (slid);
    case TC_BIAS_NONE:
    default:
      return 0;
    }
}

TcDirection
tc_player_choose_move (TcPlayer *self, const TcBoard *board, guint excluded_mask)
{
  const guint roll = tc_random_next_below (&self->random, 12);
  double best_priority = -INFINITY, best_preference = -INFINITY;
  TcMoveEvaluation evaluation = { 0 };
  TcDirection choice = 0;

  if (self->kind >= TC_PLAYER_EXPERT)
    evaluation = tc_coach_evaluate_board (
        self->coach, board, self->kind == TC_PLAYER_COACH ? TC_COACH_NORMAL : TC_COACH_FAST);

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    {
      TcBoard slid = *board;
      TcSlide slide;
      double priority, preference;

      if ((excluded_mask & 1U << direction) || !tc_board_slide (&slid, direction, &slide))
        continue;

      priority = compute_priority (self->bias, &slid, direction, slide.points, roll);
      preference = compute_preference (self, &slid, direction, evaluation.share[direction]);
      if (priority > best_priority || (priority == best_priority && preference > best_preference))
        {
          best_priority = priority;
          best_preference = preference;
          choice = direction;
        }
    }
  self->previous_direction = choice;
  return choice;
}

void
tc_player_continue_game (TcPlayer *self, TcGame *game, guint max_moves)
{
  while (tc_game_get_cursor (game) < max_moves && !tc_game_is_over (game))
    tc_game_play (game, tc_player_choose_move (self, tc_game_get_board (game), 0), NULL);
}

TcGame *
tc_player_play_game (TcPlayerKind kind, TcPlayerBias bias, TcCoach *coach, TcSize size,
                     guint64 seed, guint max_moves)
{
  TcPlayer player = tc_player_create (kind, bias, coach, seed);
  TcGame *game = tc_game_new (size, seed);

  tc_player_continue_game (&player, game, max_moves);
  return game;
}
