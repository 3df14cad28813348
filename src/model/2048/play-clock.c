#include "model/2048/play-clock.h"

void
tc_play_clock_add_action (TcPlayClock *self, TcGame *game, gint64 now, gboolean is_first_move)
{
  TcGameInfo *info = tc_game_edit_info (game);
  const gint64 gap = self->last_action_time != 0
                         ? CLAMP (now - self->last_action_time, 0, TC_PLAY_CLOCK_MAX_GAP)
                         : 0;
  const guint cursor = tc_game_get_cursor (game);

  self->last_action_time = now;
  if (info->play_time == 0)
    info->play_time = is_first_move;
  else
    info->play_time += (gap + G_TIME_SPAN_MILLISECOND / 2) / G_TIME_SPAN_MILLISECOND;

  for (guint i = 0; i < TC_N_MILESTONES; i++)
    if (cursor == tc_game_get_move_count (game) && cursor > 0
        && cursor == tc_game_get_tile_move (game, TC_FIRST_MILESTONE_RANK + i))
      info->tile_times[i] = MIN (info->play_time, G_MAXUINT32);
}
