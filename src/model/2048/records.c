#include "model/2048/records.h"

static void
insert_top_game (TcRecords *self, const TcSummary *game)
{
  guint index = self->top_game_count;

  self->top_game_count = MIN (self->top_game_count + 1, TC_N_TOP_GAMES);
  for (; index > 0 && self->top_games[index - 1].score < game->score; index--)
    if (index < TC_N_TOP_GAMES)
      self->top_games[index] = self->top_games[index - 1];
  if (index < TC_N_TOP_GAMES)
    self->top_games[index] = *game;
}

/* 0 stands for none in both. */
static void
keep_minimum (guint *record, guint value)
{
  if (value != 0 && (*record == 0 || value < *record))
    *record = value;
}

void
tc_records_add_game (TcRecords *self, const TcSummary *game)
{
  self->game_count++;
  self->result_counts[tc_summary_get_result (game)]++;
  self->top_rank = MAX (self->top_rank, tc_board_get_top_rank (&game->board));

  /* A set position may be one move from any tile. */
  if (!(game->info.assist_flags & TC_ASSIST_POSITION))
    {
      keep_minimum (&self->fewest_moves, game->winning_move);
      for (guint i = 0; i < TC_N_MILESTONES && game->tile_moves[i] != 0; i++)
        {
          keep_minimum (&self->fewest_tile_moves[i], game->tile_moves[i]);
          keep_minimum (&self->fastest_tile_times[i], game->info.tile_times[i]);
        }
    }
  insert_top_game (self, game);
}

TcTrend
tc_trend_compute (const double *scores, guint count)
{
  TcTrend trend = { count >= 4 ? MIN (count / 2, TC_TREND_GAME_COUNT) : 0 };

  for (guint i = 1; i <= trend.game_count; i++)
    {
      trend.recent_mean += scores[count - i] / trend.game_count;
      trend.earlier_mean += scores[count - trend.game_count - i] / trend.game_count;
    }
  return trend;
}
