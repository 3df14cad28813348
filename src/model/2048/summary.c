#include "model/2048/summary.h"

#include <string.h>

TcRanking
tc_game_info_get_ranking (const TcGameInfo *info)
{
  if ((info->assist_flags & TC_ASSIST_AUTOPLAY) || (info->flags & TC_GAME_UNPLAYED))
    return TC_RANKING_NONE;
  return info->assist_flags != 0 ? TC_RANKING_ASSISTED : TC_RANKING_UNASSISTED;
}

void
tc_summary_init_from_game (TcSummary *self, const TcGame *game, TcLocation location)
{
  /* The index stores and checksums the padding too. */
  memset (self, 0, sizeof *self);
  self->info = *tc_game_get_info (game);
  self->deal_hash = tc_game_hash_deal (game);
  self->score = tc_game_get_score (game);
  self->cursor = tc_game_get_cursor (game);
  self->move_count = tc_game_get_move_count (game);
  self->winning_move = tc_game_is_won (game) ? tc_game_get_winning_move (game) : 0;
  self->location = location;
  self->mode = tc_game_get_mode (game);
  self->over = tc_game_is_over (game);
  self->board = *tc_game_get_board (game);
  for (guint i = 0; i < TC_N_MILESTONES; i++)
    if (tc_game_get_tile_move (game, TC_FIRST_MILESTONE_RANK + i) <= self->cursor)
      self->tile_moves[i] = tc_game_get_tile_move (game, TC_FIRST_MILESTONE_RANK + i);

  /* Release 1.0 wrote no order. */
  if (self->info.order == 0)
    self->info.order = self->info.played * G_USEC_PER_SEC;
}

TcResult
tc_summary_get_result (const TcSummary *self)
{
  if (self->winning_move != 0)
    return TC_RESULT_WON;
  if (self->over)
    return TC_RESULT_LOST;
  return self->location == TC_LOCATION_IN_PROGRESS ? TC_RESULT_UNDECIDED : TC_RESULT_ABANDONED;
}

gboolean
tc_summary_is_ranked (const TcSummary *self, TcMode mode, TcSize size, TcRanking ranking)
{
  return self->cursor > 0 && self->location != TC_LOCATION_TRASH && self->mode == mode
         && tc_size_equal (self->board.size, size)
         && tc_game_info_get_ranking (&self->info) == ranking;
}

/* A game's order changes with each move, so the rest of it need not be compared. */
gboolean
tc_summary_equal (const TcSummary *a, const TcSummary *b)
{
  return a->info.id == b->info.id && a->info.order == b->info.order && a->cursor == b->cursor
         && a->location == b->location && a->deleted == b->deleted;
}

int
tc_summary_compare_newest_first (const TcSummary *a, const TcSummary *b)
{
  if (a->info.order != b->info.order)
    return a->info.order > b->info.order ? -1 : 1;
  return (a->info.id < b->info.id) - (a->info.id > b->info.id);
}
