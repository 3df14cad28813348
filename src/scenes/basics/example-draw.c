#include "scenes/basics/example-draw.h"

#include "paint/export.h"
#include "scenes/basics/lesson-player.h"
#include "scenes/basics/step-runner.h"

static void
run_steps (const TcExample *example, guint last_step, cairo_t *cr)
{
  g_autoptr (TcStepRunner) runner = tc_step_runner_new (cr);

  for (guint step = 0; step <= last_step; step++)
    tc_step_runner_run_step (runner, &example->steps[step]);
}

void
tc_example_draw_steps (const TcExample *example, guint last_step, cairo_t *cr)
{
  const double *hole = example->steps[last_step].args;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, example->width, example->height);
  cairo_clip (cr);

  if (tc_example_find_latest (example, last_step, TC_TRAIT_OPERATOR) == NULL)
    run_steps (example, last_step, cr);
  else if (example->steps[last_step].call == TC_CALL_CLEAR_RECT && tc_is_vector_target (cr))
    {
      /* SVG and PDF cannot erase, and Cairo would fall back to pixels: clip the hole out. */
      cairo_rectangle (cr, 0, 0, example->width, example->height);
      cairo_rectangle (cr, hole[0] + hole[2], hole[1], -hole[2], hole[3]);
      cairo_clip (cr);
      run_steps (example, last_step - 1, cr);
    }
  else
    {
      /* The group keeps the operator away from what lies behind the example. */
      cairo_push_group (cr);
      run_steps (example, last_step, cr);
      cairo_pop_group_to_source (cr);
      cairo_paint (cr);
    }
  cairo_restore (cr);
}

void
tc_example_draw (const TcExample *example, cairo_t *cr)
{
  if (tc_example_is_lesson (example))
    {
      g_autoptr (TcLessonPlayer) player = tc_lesson_player_new (example);

      tc_lesson_player_draw (player, cr);
    }
  else
    tc_example_draw_steps (example, tc_example_get_last_step (example), cr);
}
