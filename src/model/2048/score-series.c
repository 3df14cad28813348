#include "model/2048/score-series.h"

TcScoreSeries
tc_score_series_compute (const TcGame *game)
{
  TcScoreSeries course = { 0 };
  TcPosition position = *tc_game_get_start (game);
  guint top = tc_board_get_top_rank (&position.board);
  guint cursor = 0;
  TcSlide slide;

  for (guint64 sample = 0; sample < TC_SCORE_SERIES_N_SAMPLES; sample++)
    {
      while (cursor < sample * tc_game_get_cursor (game) / (TC_SCORE_SERIES_N_SAMPLES - 1))
        {
          tc_position_apply (&position, tc_game_get_move (game, cursor++), &slide);
          if (slide.points > tc_rank_get_value (top)
              && tc_board_get_top_rank (&position.board) > top)
            {
              top = tc_board_get_top_rank (&position.board);
              course.milestones[top] = cursor;
            }
        }
      course.scores[sample] = position.score;
    }
  return course;
}
