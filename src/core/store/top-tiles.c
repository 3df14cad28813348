#include "core/store/top-tiles.h"

#include "model/2048/slot.h"

#define GROUP "top-tiles"

guint
tc_top_tiles_get_rank (TcRecordTable *records, TcMode mode, TcSize size)
{
  g_autofree char *key = tc_slot_to_string (tc_slot_from_mode (mode, size));

  return tc_record_table_get_number (records, GROUP, key);
}

void
tc_top_tiles_add_game (TcRecordTable *records, const TcSummary *game)
{
  g_autofree char *key = tc_slot_to_string (tc_slot_from_mode (game->mode, game->board.size));

  if (tc_game_info_get_ranking (&game->info) != TC_RANKING_NONE
      && !(game->info.assist_flags & TC_ASSIST_POSITION))
    tc_record_table_raise_number (records, GROUP, key, tc_board_get_top_rank (&game->board));
}
