#include "scenes/basics/drawing-state.h"

#include "scenes/basics/step-runner.h"

/* Canvas saves its two styles with the state. Cairo has no such pair, so it is tracked here. */
typedef struct
{
  cairo_pattern_t *fill, *stroke;
} Styles;

/* A bitmap has no position on the page until it is used, so its step says where to show it. */
static cairo_matrix_t
get_matrix_to_page (cairo_t *cr, const TcStep *bitmap)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (bitmap != NULL)
    cairo_matrix_multiply (&matrix, &matrix,
                           &(cairo_matrix_t){ .xx = bitmap->args[4],
                                              .yy = bitmap->args[4],
                                              .x0 = bitmap->args[2],
                                              .y0 = bitmap->args[3] });
  return matrix;
}

static void
set_styles (Styles *self, cairo_pattern_t *fill, cairo_pattern_t *stroke)
{
  const Styles previous = *self;

  *self = (Styles){ cairo_pattern_reference (fill), cairo_pattern_reference (stroke) };
  cairo_pattern_destroy (previous.fill);
  cairo_pattern_destroy (previous.stroke);
}

/* @saved applies after a restore, or after the return from a bitmap. No example nests those. */
static void
update_styles (Styles *styles, Styles *saved, TcCall call, cairo_pattern_t *source)
{
  const TcCallTraits traits = tc_calls[call].traits;

  if (call == TC_CALL_SAVE || call == TC_CALL_BITMAP)
    set_styles (saved, styles->fill, styles->stroke);

  if (call == TC_CALL_CONTEXT || call == TC_CALL_BITMAP)
    set_styles (styles, source, source);
  else if (call == TC_CALL_RESTORE || traits & TC_TRAIT_TARGET)
    set_styles (styles, saved->fill, saved->stroke);

  if (traits & TC_TRAIT_FILL_STYLE)
    set_styles (styles, source, styles->stroke);
  else if (traits & TC_TRAIT_STROKE_STYLE)
    set_styles (styles, styles->fill, source);
}

/* How It Works: basics */
/* Records the steps, which renders nothing, and queries the context. */
void
tc_drawing_state_init (TcDrawingState *self, const TcExample *example, guint last_step)
{
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, example->width, example->height });
  cairo_t *page = cairo_create (recording), *cr = page;
  TcStepRunner *runner = tc_step_runner_new (page);
  Styles styles = { NULL }, saved = { NULL };

  cairo_matrix_init_identity (&self->to_page[0]);
  for (guint step = 0; step <= last_step; step++)
    {
      tc_step_runner_run_step (runner, &example->steps[step]);
      cr = tc_step_runner_get_context (runner);
      update_styles (&styles, &saved, example->steps[step].call, cairo_get_source (cr));
      self->to_page[step + 1] = get_matrix_to_page (cr, tc_example_find_bitmap (example, step));
    }

  cairo_recording_surface_ink_extents (recording, &self->ink.x, &self->ink.y, &self->ink.width,
                                       &self->ink.height);
  self->path = cairo_copy_path (cr);
  self->has_pen = cairo_has_current_point (cr);
  cairo_get_current_point (cr, &self->pen_x, &self->pen_y);
  self->line_width = cairo_get_line_width (cr);
  cairo_get_matrix (cr, &self->transform);
  self->source = cairo_pattern_reference (cairo_get_source (cr));
  self->fill_style = styles.fill;
  self->stroke_style = styles.stroke;
  self->bitmap = cr != page ? cairo_surface_reference (cairo_get_target (cr)) : NULL;

  set_styles (&saved, NULL, NULL);
  tc_step_runner_free (runner);
  cairo_destroy (page);
  cairo_surface_destroy (recording);
}

void
tc_drawing_state_clear (TcDrawingState *self)
{
  g_clear_pointer (&self->path, cairo_path_destroy);
  g_clear_pointer (&self->source, cairo_pattern_destroy);
  g_clear_pointer (&self->fill_style, cairo_pattern_destroy);
  g_clear_pointer (&self->stroke_style, cairo_pattern_destroy);
  g_clear_pointer (&self->bitmap, cairo_surface_destroy);
}
