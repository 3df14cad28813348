#include "app/pages/2048/replay-graph.h"

#include "paint/chart.h"
#include "paint/shapes.h"
#include "scenes/2048/tile-renderer.h"

/* The padding of the GtkScale below, so that a move has one x in both. */
#define SIDE_PADDING 12
#define MILESTONE_SIDE 26
#define MARK_ROOM 14

static double
x_of (const TcReplayGraph *self, TcRect plot, guint cursor)
{
  return plot.x + plot.width * cursor / MAX (self->length, 1);
}

/* From the highest down, leaving out any that would overlap. */
static void
draw_milestones (const TcReplayGraph *self, cairo_t *cr, const TcViewport *viewport, TcRect plot)
{
  g_autoptr (TcTileRenderer) tiles = tc_tile_renderer_new ();
  double right = viewport->width;

  tc_tile_renderer_set_style (tiles, self->palette, viewport->theme);
  for (guint rank = TC_SCORE_SERIES_N_RANKS - 1; rank > 0; rank--)
    {
      const double x = x_of (self, plot, self->series.milestones[rank]);
      const int left = CLAMP (x - MILESTONE_SIDE / 2.0, 0, viewport->width - MILESTONE_SIDE);

      if (self->series.milestones[rank] == 0 || left + MILESTONE_SIDE > right)
        continue;

      tc_set_color (cr, viewport->theme->line);
      cairo_rectangle (cr, (int) x, MILESTONE_SIDE, 1, plot.y + plot.height - MILESTONE_SIDE);
      cairo_fill (cr);
      tc_tile_renderer_draw (tiles, cr, rank, (TcRect){ left, 0, MILESTONE_SIDE, MILESTONE_SIDE });
      right = left - 2;
    }
}

/* Each point is the lowest health in its stretch of moves, so that no dip is lost. */
static void
draw_health (const TcReview *review, cairo_t *cr, const TcTheme *theme, TcRect plot)
{
  const guint n_points = MIN (review->n_moves, TC_SCORE_SERIES_N_SAMPLES);
  double health[TC_SCORE_SERIES_N_SAMPLES];

  for (guint point = 0; point < n_points; point++)
    health[point] = 1;
  for (guint64 move = 0; move < review->n_moves; move++)
    {
      double *point = &health[move * n_points / review->n_moves];

      *point = MIN (*point, review->moves[move].health);
    }
  tc_chart_draw (cr, plot, health, n_points, 1, theme->accent);
}

/* Shape as well as colour tells the verdicts apart. Worse ones are drawn later, on top. */
static void
draw_verdicts (const TcReplayGraph *self, cairo_t *cr, TcRect plot)
{
  static const TcColor colors[] = {
    [TC_VERDICT_INACCURACY] = TC_RGB (0xc88800),
    [TC_VERDICT_MISTAKE] = TC_RGB (0xe66100),
    [TC_VERDICT_BLUNDER] = TC_RGB (0xe01b24),
  };
  const double y = plot.y + plot.height + MARK_ROOM / 2.0 + 1;

  for (TcVerdict verdict = TC_VERDICT_INACCURACY; verdict <= TC_VERDICT_BLUNDER; verdict++)
    {
      double last_x = -1;

      for (guint move = 0; move < self->review->n_moves; move++)
        {
          const double x = x_of (self, plot, move);

          if (self->review->moves[move].verdict != verdict || x < last_x + 1)
            continue;

          last_x = x;
          if (verdict == TC_VERDICT_INACCURACY)
            cairo_rectangle (cr, x - 1, y - 3, 2, 6);
          else if (verdict == TC_VERDICT_MISTAKE)
            tc_path_circle (cr, x, y, 3.5);
          else
            tc_path_arrow (cr, x, y, 12, TC_DIRECTION_DOWN);
        }
      tc_set_color (cr, colors[verdict]);
      cairo_fill (cr);
    }
}

void
tc_replay_graph_draw (const TcReplayGraph *self, cairo_t *cr, const TcViewport *viewport)
{
  const gboolean with_milestones = self->review == NULL || viewport->height > 3 * MILESTONE_SIDE;
  const double top = self->review != NULL && with_milestones ? MILESTONE_SIDE + 4 : 2;
  const TcRect plot = { SIDE_PADDING, top, viewport->width - 2 * SIDE_PADDING,
                        viewport->height - top - (self->review != NULL ? MARK_ROOM : 1) };

  if (self->review != NULL)
    {
      draw_health (self->review, cr, viewport->theme, plot);
      draw_verdicts (self, cr, plot);
    }
  else
    tc_chart_draw (cr, plot, self->series.scores, TC_SCORE_SERIES_N_SAMPLES,
                   self->series.scores[TC_SCORE_SERIES_N_SAMPLES - 1], viewport->theme->accent);

  tc_set_color (cr, viewport->theme->foreground);
  cairo_rectangle (cr, x_of (self, plot, self->cursor) - 0.75, plot.y, 1.5, plot.height);
  cairo_fill (cr);
  if (with_milestones)
    draw_milestones (self, cr, viewport, plot);
}
