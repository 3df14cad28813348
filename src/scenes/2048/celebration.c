#include "scenes/2048/celebration.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/store/standing.h"
#include "paint/locale-format.h"
#include "paint/shapes.h"

#define DURATION_MS 1100.0
#define PIECE_COUNT 28

/* Smaller tiles come within a first game's first minute. On 4x4 this makes 128 the first. */
#define RANKS_BELOW_GOAL 4
#define MIN_RANK 4

typedef struct
{
  TcColor color;
  double size;
  gboolean round;
} Piece;

void
tc_celebration_init (TcCelebration *self, TcGameStore *store, const TcGame *game)
{
  const guint64 best = tc_standing_get_best_score (store, game);

  *self = (TcCelebration){
    .score_to_beat = best > tc_game_get_score (game) ? best : 0,
    .top_rank = MAX (tc_standing_get_top_rank (store, game),
                     tc_board_get_top_rank (tc_game_get_board (game))),
  };
}

char *
tc_celebration_check (TcCelebration *self, TcGameStore *store, const TcGame *game)
{
  const TcBoard *board = tc_game_get_board (game);
  const guint rank = tc_board_get_top_rank (board);
  const gboolean is_first_tile = !(tc_game_get_info (game)->assist_flags & TC_ASSIST_POSITION)
                                 && rank > self->top_rank && rank >= MIN_RANK
                                 && rank + RANKS_BELOW_GOAL >= tc_size_get_goal_rank (board->size);
  const gboolean is_new_best =
      self->score_to_beat != 0 && tc_game_get_score (game) > self->score_to_beat
      && tc_game_get_score (game) == tc_standing_get_best_score (store, game);
  g_autofree char *tile = NULL;

  if (tc_game_info_get_ranking (tc_game_get_info (game)) == TC_RANKING_NONE)
    return NULL;

  self->top_rank = MAX (self->top_rank, rank);
  if (is_new_best)
    self->score_to_beat = 0;
  if (!is_first_tile && !is_new_best)
    return NULL;

  self->cell = (const guint8 *) memchr (board->cells, rank, sizeof board->cells) - board->cells;
  self->time_left = DURATION_MS;
  if (!is_first_tile)
    return g_strdup (_ ("New best score!"));

  tile = tc_format_count (tc_rank_get_value (rank));
  /* Translators: %s is a tile that the player has never made before. */
  return g_strdup_printf (
      is_new_best ? _ ("Your first %s, and a new best score!") : _ ("Your first %s!"), tile);
}

gboolean
tc_celebration_advance (TcCelebration *self, TcBoardScene *scene, gint64 microseconds)
{
  self->time_left =
      tc_board_scene_is_animated (scene) ? MAX (self->time_left - microseconds / 1000.0, 0) : 0;
  return self->time_left > 0;
}

static void
draw_piece (gconstpointer data, cairo_t *cr)
{
  const Piece *piece = data;

  tc_path_rounded_rectangle (cr, (TcRect){ 0, 0, piece->size, piece->size },
                             piece->size * (piece->round ? 0.5 : 0.2));
  tc_set_color (cr, piece->color);
  cairo_fill (cr);
}

/* Each piece's path is a function of the time alone. */
void
tc_display_list_add_confetti (TcDisplayList *list, const TcCelebration *self, TcBoardScene *scene)
{
  static const guint32 colors[] = { 0xffd84d, 0xff7fa8, 0x6fe0d0, 0xffffff, 0x8fb8ff };
  const TcBoardLayout *layout = tc_board_scene_get_layout (scene);
  const double progress = 1 - self->time_left / DURATION_MS;
  const TcRect board = layout->board;
  const double side = MIN (board.width, board.height);
  TcRandom random = tc_random_new (self->cell, 0);
  TcRect origin;

  if (self->time_left <= 0 || !tc_board_scene_is_animated (scene))
    return;

  origin = tc_board_layout_get_cell (layout, self->cell);
  for (guint i = 0; i < PIECE_COUNT; i++)
    {
      const double angle = 2 * G_PI * (i + tc_random_next_double (&random)) / PIECE_COUNT;
      const double distance =
          side * (0.12 + 0.24 * tc_random_next_double (&random)) * tc_ease_out (progress);
      const Piece piece = { tc_color_from_rgb (colors[i % G_N_ELEMENTS (colors)]),
                            ceil (side * 0.022), i % 2 };
      const double x = origin.x + origin.width / 2 + cos (angle) * distance;
      const double y =
          origin.y + origin.height / 2 + sin (angle) * distance + side * 0.12 * progress * progress;

      /* The view does not clip, and other widgets surround the board. */
      if (x < board.x || y < board.y || x + piece.size > board.x + board.width
          || y + piece.size > board.y + board.height)
        continue;

      tc_display_list_add_transformed (
          list,
          &(TcDisplayItem){ draw_piece,
                            &piece,
                            { 0, 0, piece.size, piece.size },
                            TC_REVISION (i % G_N_ELEMENTS (colors), piece.round) },
          (TcTransform){ tc_board_layout_snap (layout, x), tc_board_layout_snap (layout, y), 1,
                         1 - tc_get_progress (progress, 0.6, 1) });
    }
}
