#include "core/store/standing.h"

#include "core/store/best-scores.h"
#include "core/store/top-tiles.h"

guint64
tc_standing_get_best_score (TcGameStore *store, const TcGame *game)
{
  TcRecordTable *records = tc_game_store_get_records (store);
  const TcAssistFlags flags = tc_game_get_info (game)->assist_flags;
  const gboolean assisted = flags != 0 && !(flags & TC_ASSIST_AUTOPLAY);

  return MAX (tc_best_scores_get (records, tc_game_get_mode (game), tc_game_get_size (game),
                                  TC_RANKING_UNASSISTED),
              assisted ? tc_best_scores_get (records, tc_game_get_mode (game),
                                             tc_game_get_size (game), TC_RANKING_ASSISTED)
                       : 0);
}

TcStanding
tc_standing_compute (TcGameStore *store, const TcGame *game)
{
  TcGameList *games = tc_game_store_get_games (store);
  const guint64 score = tc_game_get_score (game);
  const guint64 reset_order = tc_best_scores_get_reset_order (tc_game_store_get_records (store));
  TcStanding standing = { tc_game_info_get_ranking (tc_game_get_info (game)) };
  const TcSummary *other;

  if (standing.ranking == TC_RANKING_NONE)
    return standing;

  standing.is_best = score > 0 && score == tc_standing_get_best_score (store, game);
  if (tc_game_list_get_progress (games) < 1)
    return standing;

  standing.position = standing.game_count = 1;
  for (guint i = 0; (other = tc_game_list_get_summary (games, i)) != NULL; i++)
    if (other->info.id != tc_game_get_info (game)->id && other->info.order >= reset_order
        && tc_summary_is_ranked (other, tc_game_get_mode (game), tc_game_get_size (game),
                                 standing.ranking))
      {
        standing.game_count++;
        standing.position += other->score > score;
        standing.is_best &= other->score < score;
      }
  return standing;
}

guint
tc_standing_get_top_rank (TcGameStore *store, const TcGame *game)
{
  return tc_top_tiles_get_rank (tc_game_store_get_records (store), tc_game_get_mode (game),
                                tc_game_get_size (game));
}
