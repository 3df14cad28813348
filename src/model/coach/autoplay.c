#include "model/coach/autoplay.h"

void
tc_coach_play_game (TcCoach *coach, TcGame *game, TcCoachLevel level, guint max_moves)
{
  tc_game_edit_info (game)->assist_flags |= TC_ASSIST_AUTOPLAY;
  while (tc_game_get_cursor (game) < max_moves)
    if (!tc_game_play (game, tc_coach_evaluate_board (coach, tc_game_get_board (game), level).best,
                       NULL))
      break;
}
