#include "scenes/2048/board-clip.h"

#define DEFAULT_MOVE_COUNT 20

struct _TcBoardClip
{
  TcBoardScene parent_instance;
  TcGame *game; /* ends at the last move of the clip */
  guint start_move;
  gint64 time, play_time; /* in microseconds; the final position stays after play_time */
};

G_DEFINE_FINAL_TYPE (TcBoardClip, tc_board_clip, TC_TYPE_BOARD_SCENE)

static gboolean
tc_board_clip_advance (TcScene *scene, gint64 microseconds)
{
  TcBoardClip *self = TC_BOARD_CLIP (scene);
  const guint previous_cursor = tc_game_get_cursor (self->game);
  guint cursor;

  self->time = MIN (self->time + microseconds, self->play_time);
  cursor =
      self->start_move
      + (tc_game_get_move_count (self->game) - self->start_move) * self->time / self->play_time;
  tc_game_seek (self->game, cursor);
  if (cursor == previous_cursor + 1)
    g_free (tc_board_scene_show_move (TC_BOARD_SCENE (self), self->game));
  else if (cursor != previous_cursor)
    tc_board_scene_show (TC_BOARD_SCENE (self), tc_game_get_board (self->game), TC_ENTRANCE_CUT);

  return TC_SCENE_CLASS (tc_board_clip_parent_class)->advance (scene, microseconds)
         || self->time < self->play_time;
}

static void
tc_board_clip_finalize (GObject *object)
{
  tc_game_free (TC_BOARD_CLIP (object)->game);
  G_OBJECT_CLASS (tc_board_clip_parent_class)->finalize (object);
}

static void
tc_board_clip_class_init (TcBoardClipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tc_board_clip_finalize;
  TC_SCENE_CLASS (klass)->advance = tc_board_clip_advance;
}

static void
tc_board_clip_init (TcBoardClip *self)
{
}

TcClipRange
tc_board_clip_get_default_range (guint cursor, guint move_count)
{
  const guint end = MIN (cursor + DEFAULT_MOVE_COUNT, move_count);
  const guint start = cursor < end ? cursor : end - MIN (end, DEFAULT_MOVE_COUNT);

  return (TcClipRange){
    tc_clip_get_duration_for_moves (move_count > 0 ? end - start : DEFAULT_MOVE_COUNT),
    start,
    end,
    move_count,
  };
}

/* Its seed is not that of @game, so it gives away none of the tiles to come. */
static TcGame *
create_demonstration (const TcGame *game, guint duration_ms)
{
  static const TcDirection cycle[] = { TC_DIRECTION_LEFT, TC_DIRECTION_DOWN, TC_DIRECTION_RIGHT,
                                       TC_DIRECTION_DOWN, TC_DIRECTION_LEFT, TC_DIRECTION_UP };
  TcGame *demonstration =
      tc_game_new_from_position (tc_game_get_position (game), ~tc_game_get_info (game)->seed);

  for (guint i = 0; tc_board_can_move (tc_game_get_board (demonstration)); i++)
    {
      tc_game_play (demonstration, cycle[i % G_N_ELEMENTS (cycle)], NULL);
      if (tc_clip_get_duration_for_moves (tc_game_get_move_count (demonstration)) >= duration_ms)
        break;
    }
  return demonstration;
}

TcScene *
tc_board_clip_new (TcBoardScene *source, const TcGame *game, const TcViewport *viewport,
                   const TcClipRange *range)
{
  TcBoardClip *self = g_object_new (TC_TYPE_BOARD_CLIP, NULL);
  const guint pause_ms = MIN (tc_clip_get_duration_for_moves (0), range->duration_ms / 3);
  g_auto (GValue) palette = G_VALUE_INIT;

  g_object_get_property (G_OBJECT (source), "palette", &palette);
  g_object_set_property (G_OBJECT (self), "palette", &palette);
  tc_scene_set_viewport (TC_SCENE (self), viewport);

  if (range->move_count == 0)
    self->game = create_demonstration (game, range->duration_ms);
  else
    {
      /* The game may have lost moves since the range was chosen. */
      self->game = tc_game_copy (game);
      tc_game_seek (self->game, MIN (range->end_move, tc_game_get_move_count (game)));
      tc_game_truncate (self->game);
      self->start_move = MIN (range->start_move, tc_game_get_move_count (self->game));
    }

  self->play_time = (gint64) (range->duration_ms - pause_ms) * 1000;
  tc_game_seek (self->game, self->start_move);
  tc_board_scene_show (TC_BOARD_SCENE (self), tc_game_get_board (self->game), TC_ENTRANCE_CUT);
  return TC_SCENE (self);
}
