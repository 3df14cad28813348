/* A game without its moves. */

#pragma once

#include "model/2048/game.h"

/* Games are ranked only against their own kind. */
typedef enum
{
  TC_RANKING_UNASSISTED,
  TC_RANKING_ASSISTED,
  TC_RANKING_NONE,
} TcRanking;

typedef enum
{
  TC_LOCATION_IN_PROGRESS,
  TC_LOCATION_HISTORY,
  TC_LOCATION_TRASH,
} TcLocation;

typedef enum
{
  TC_RESULT_WON,
  TC_RESULT_LOST,
  TC_RESULT_ABANDONED,
  TC_RESULT_UNDECIDED,
} TcResult;

#define TC_N_RESULTS 4

typedef struct
{
  TcGameInfo info;
  guint64 deal_hash;
  guint64 score;
  guint64 deleted; /* in the trash: when it was deleted, in seconds since 1970 */
  guint32 cursor;
  guint32 move_count;
  guint32 winning_move;                /* 0 if not won */
  guint32 tile_moves[TC_N_MILESTONES]; /* the moves that each took, or 0 */
  guint8 location;                     /* a TcLocation */
  guint8 mode;                         /* a TcMode */
  guint8 over;
  TcBoard board;
} TcSummary;

TcRanking tc_game_info_get_ranking (const TcGameInfo *info);

void tc_summary_init_from_game (TcSummary *self, const TcGame *game, TcLocation location);
TcResult tc_summary_get_result (const TcSummary *self);
gboolean tc_summary_is_ranked (const TcSummary *self, TcMode mode, TcSize size, TcRanking ranking);

gboolean tc_summary_equal (const TcSummary *a, const TcSummary *b);

/* Negative if `a` was played later. */
int tc_summary_compare_newest_first (const TcSummary *a, const TcSummary *b);
