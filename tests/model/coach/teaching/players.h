/* Scripted players of several strengths, for the tests and the benchmark of the coach's teaching.
 * They use none of the feature detectors that they are there to check. */

#pragma once

#include "model/2048/game.h"
#include "model/coach/coach.h"

/* In order of strength. */
typedef enum
{
  TC_PLAYER_RANDOM,
  TC_PLAYER_MASHER,  /* alternates Left and Down; Right, then Up, only when both are illegal */
  TC_PLAYER_CORNER,  /* keeps the bottom left corner, and maximizes a heuristic after one slide */
  TC_PLAYER_PLANNER, /* the same after two slides */
  TC_PLAYER_EXPERT,  /* the engine's fast level with noise, keeping the top tile in its corner */
  TC_PLAYER_COACH,
} TcPlayerKind;

#define TC_N_PLAYER_KINDS 6

/* A bias that overrides the player's own choice. */
typedef enum
{
  TC_BIAS_NONE,
  TC_BIAS_LEAVES_CORNER,  /* one move in 12 slides the top tile out of its corner */
  TC_BIAS_NO_CORNER,      /* avoids moving the top tile into a corner */
  TC_BIAS_TWO_DIRECTIONS, /* plays Left or Down whenever either is legal */
  TC_BIAS_GREEDY,         /* plays the move with the most points */
  TC_BIAS_AVOIDS_MERGES,  /* every other move has the fewest points that keep the corner */
  TC_BIAS_TRAPS_TILES,    /* plays the move that encloses a small tile by larger ones */
} TcPlayerBias;

typedef struct
{
  TcPlayerKind kind;
  TcPlayerBias bias;
  TcCoach *coach;
  TcRandom random;
  TcDirection previous_direction;
} TcPlayer;

TcPlayer tc_player_create (TcPlayerKind kind, TcPlayerBias bias, TcCoach *coach, guint64 seed);

const char *tc_player_kind_to_string (TcPlayerKind kind);

/* Chooses among the legal moves whose bit is clear in @excluded_mask. There must be one. */
TcDirection tc_player_choose_move (TcPlayer *self, const TcBoard *board, guint excluded_mask);

/* Plays until the game is over or its cursor is @max_moves. */
void tc_player_continue_game (TcPlayer *self, TcGame *game, guint max_moves);

/* A new game of @size with @seed, played by a new player with @seed. */
TcGame *tc_player_play_game (TcPlayerKind kind, TcPlayerBias bias, TcCoach *coach, TcSize size,
                             guint64 seed, guint max_moves);
