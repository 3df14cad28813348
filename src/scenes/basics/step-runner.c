#include "scenes/basics/step-runner.h"

#include "paint/export.h"
#include "scenes/basics/helpers/add-arc-to.h"
#include "scenes/basics/helpers/add-ellipse.h"
#include "scenes/basics/helpers/add-quadratic-curve.h"
#include "scenes/basics/helpers/add-round-rect.h"
#include "scenes/basics/helpers/draw-image.h"
#include "scenes/basics/helpers/draw-shadow.h"
#include "scenes/basics/helpers/fill-text.h"
#include "scenes/basics/helpers/put-image-data.h"
#include "scenes/basics/helpers/set-source-conic.h"

/* The variables of a running example. */
struct TcStepRunner
{
  cairo_t *page;
  cairo_matrix_t base_matrix;
  guint save_count;
  cairo_t *bitmap_cr; /* while the bitmap is being drawn on */
  cairo_surface_t *bitmap;
  ImageData image;
  cairo_pattern_t *gradient;
  ConicGradient conic;
  cairo_path_t *path;
  PangoLayout *layout;
  int text_width;
  double alpha;
};

static const int keyword_values[TC_N_KEYWORDS] = {
  [TC_KEYWORD_CAP_BUTT] = CAIRO_LINE_CAP_BUTT,
  [TC_KEYWORD_CAP_ROUND] = CAIRO_LINE_CAP_ROUND,
  [TC_KEYWORD_CAP_SQUARE] = CAIRO_LINE_CAP_SQUARE,
  [TC_KEYWORD_JOIN_MITER] = CAIRO_LINE_JOIN_MITER,
  [TC_KEYWORD_JOIN_ROUND] = CAIRO_LINE_JOIN_ROUND,
  [TC_KEYWORD_JOIN_BEVEL] = CAIRO_LINE_JOIN_BEVEL,
  [TC_KEYWORD_MULTIPLY] = CAIRO_OPERATOR_MULTIPLY,
  [TC_KEYWORD_SOURCE_ATOP] = CAIRO_OPERATOR_ATOP,
  [TC_KEYWORD_DESTINATION_OUT] = CAIRO_OPERATOR_DEST_OUT,
  [TC_KEYWORD_ALIGN_LEFT] = ALIGN_LEFT,
  [TC_KEYWORD_ALIGN_CENTER] = ALIGN_CENTER,
  [TC_KEYWORD_ALIGN_RIGHT] = ALIGN_RIGHT,
  [TC_KEYWORD_BASELINE_ALPHABETIC] = BASELINE_ALPHABETIC,
  [TC_KEYWORD_BASELINE_TOP] = BASELINE_TOP,
  [TC_KEYWORD_BASELINE_MIDDLE] = BASELINE_MIDDLE,
  [TC_KEYWORD_BASELINE_BOTTOM] = BASELINE_BOTTOM,
  [TC_KEYWORD_PIXELATED] = CAIRO_FILTER_NEAREST,
  [TC_KEYWORD_SMOOTH] = CAIRO_FILTER_BILINEAR,
};

static double
get_radians (const TcStep *step, guint arg)
{
  int numerator, denominator;

  tc_step_get_angle (step, arg, &numerator, &denominator);
  return numerator * G_PI / denominator;
}

static void
set_color (cairo_t *cr, const TcStep *step, double alpha)
{
  cairo_set_source_rgba (cr, tc_step_get_channel (step, 0), tc_step_get_channel (step, 1),
                         tc_step_get_channel (step, 2), alpha);
}

static void
add_grid (cairo_t *cr, int spacing, int side)
{
  for (int i = spacing; i < side; i += spacing)
    {
      cairo_move_to (cr, i, 0);
      cairo_line_to (cr, i, side);
      cairo_move_to (cr, 0, i);
      cairo_line_to (cr, side, i);
    }
}

/* How It Works: basics */
static void
run_path_step (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  const double *a = step->args;

  switch (step->call)
    {
    case TC_CALL_BEGIN_PATH:
    case TC_CALL_BEGIN_PATH_OBJECT:
      cairo_new_path (cr);
      break;
    case TC_CALL_MOVE_TO:
      cairo_move_to (cr, a[0], a[1]);
      break;
    case TC_CALL_LINE_TO:
      cairo_line_to (cr, a[0], a[1]);
      break;
    case TC_CALL_CLOSE_PATH:
      cairo_close_path (cr);
      break;
    case TC_CALL_RECT:
      cairo_rectangle (cr, a[0], a[1], a[2], a[3]);
      break;
    case TC_CALL_ROUND_RECT:
      add_round_rect (cr, a[0], a[1], a[2], a[3], a + 4);
      break;
    case TC_CALL_ARC:
      cairo_arc (cr, a[0], a[1], a[2], get_radians (step, 3), get_radians (step, 4));
      break;
    case TC_CALL_ARC_NEGATIVE:
      cairo_arc_negative (cr, a[0], a[1], a[2], get_radians (step, 3), get_radians (step, 4));
      break;
    case TC_CALL_ANY_ARC:
      add_arc (cr, a[0], a[1], a[2], get_radians (step, 3), get_radians (step, 4), a[5] != 0);
      break;
    case TC_CALL_ELLIPSE:
      add_ellipse (cr, a[0], a[1], a[2], a[3], get_radians (step, 4), get_radians (step, 5),
                   get_radians (step, 6), false);
      break;
    case TC_CALL_ARC_TO:
      add_arc_to (cr, a[0], a[1], a[2], a[3], a[4]);
      break;
    case TC_CALL_QUADRATIC:
      add_quadratic_curve (cr, a[0], a[1], a[2], a[3]);
      break;
    case TC_CALL_BEZIER:
      cairo_curve_to (cr, a[0], a[1], a[2], a[3], a[4], a[5]);
      break;
    case TC_CALL_GRID:
      add_grid (cr, a[0], a[1]);
      break;
    case TC_CALL_END_PATH_OBJECT:
      cairo_close_path (cr);
      self->path = cairo_copy_path (cr);
      cairo_new_path (cr);
      break;
    default:
      break;
    }
}

static void
run_style_step (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  const double *a = step->args;

  switch (step->call)
    {
    case TC_CALL_FILL_STYLE:
    case TC_CALL_STROKE_STYLE:
      set_color (cr, step, 1);
      break;
    case TC_CALL_FILL_RGBA:
      set_color (cr, step, a[0]);
      break;
    case TC_CALL_GLOBAL_ALPHA:
      self->alpha = a[0];
      break;
    case TC_CALL_FILL_GLOBAL_ALPHA:
      set_color (cr, step, self->alpha);
      break;
    case TC_CALL_IN_PATH:
    case TC_CALL_IN_STROKE:
      if ((step->call == TC_CALL_IN_PATH ? cairo_in_fill : cairo_in_stroke) (cr, a[0], a[1]))
        set_color (cr, step, 1);
      break;
    case TC_CALL_LINE_WIDTH:
      cairo_set_line_width (cr, a[0]);
      break;
    case TC_CALL_LINE_DASH:
      cairo_set_dash (cr, a, 2, a[2]);
      break;
    case TC_CALL_LINE_CAP:
      cairo_set_line_cap (cr, keyword_values[step->keywords[0]]);
      break;
    case TC_CALL_LINE_JOIN:
      cairo_set_line_join (cr, keyword_values[step->keywords[0]]);
      break;
    case TC_CALL_MITER_LIMIT:
      cairo_set_miter_limit (cr, a[0]);
      break;
    case TC_CALL_OPERATOR:
      cairo_set_operator (cr, keyword_values[step->keywords[0]]);
      break;
    default:
      break;
    }
}

static void
run_paint_step (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  const double *a = step->args;

  switch (step->call)
    {
    case TC_CALL_FILL:
      cairo_fill (cr);
      break;
    case TC_CALL_FILL_PRESERVE:
      cairo_fill_preserve (cr);
      break;
    case TC_CALL_FILL_EVEN_ODD:
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
      cairo_fill (cr);
      break;
    case TC_CALL_FILL_PATH_OBJECT:
      cairo_append_path (cr, self->path);
      cairo_fill (cr);
      break;
    case TC_CALL_STROKE:
      cairo_stroke (cr);
      break;
    case TC_CALL_CLIP:
      cairo_clip (cr);
      break;
    case TC_CALL_SHADOW:
      set_color (cr, step, a[3]);
      draw_shadow (cr, a[0], a[1], a[2]);
      break;
    case TC_CALL_FILL_RECT:
      cairo_rectangle (cr, a[0], a[1], a[2], a[3]);
      cairo_fill (cr);
      break;
    case TC_CALL_STROKE_RECT:
      cairo_rectangle (cr, a[0], a[1], a[2], a[3]);
      cairo_stroke (cr);
      break;
    case TC_CALL_CLEAR_RECT:
      cairo_save (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_rectangle (cr, a[0], a[1], a[2], a[3]);
      cairo_fill (cr);
      cairo_restore (cr);
      break;
    default:
      break;
    }
}

static void
set_font (TcStepRunner *self, cairo_t *cr, const char *family, int size)
{
  g_autofree char *name = g_strdup_printf ("%s %dpx", family, size);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (name);

  /* Without the gallery's zoom, the metrics are those of the generated program. */
  cairo_save (cr);
  cairo_identity_matrix (cr);
  self->layout = pango_cairo_create_layout (cr);
  cairo_restore (cr);
  pango_layout_set_font_description (self->layout, font);
}

static void
set_letter_spacing (PangoLayout *layout, int pixels)
{
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  pango_attr_list_insert (list, pango_attr_letter_spacing_new (pixels * PANGO_SCALE));
  pango_layout_set_attributes (layout, list);
}

static void
move_to_text (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  const double shift = step->call == TC_CALL_CENTER_TEXT ? self->text_width / 2.0 : 0;

  pango_layout_set_text (self->layout, step->text, -1);
  cairo_move_to (cr, step->args[0] - shift,
                 step->args[1] - pango_units_to_double (pango_layout_get_baseline (self->layout)));
}

static void
run_text_step (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  switch (step->call)
    {
    case TC_CALL_FONT:
      set_font (self, cr, step->text, step->args[0]);
      break;
    case TC_CALL_LETTER_SPACING:
      set_letter_spacing (self->layout, step->args[0]);
      break;
    case TC_CALL_FILL_TEXT:
    case TC_CALL_CENTER_TEXT:
      move_to_text (self, cr, step);
      pango_cairo_show_layout (cr, self->layout);
      cairo_new_path (cr);
      break;
    case TC_CALL_STROKE_TEXT:
      move_to_text (self, cr, step);
      pango_cairo_layout_path (cr, self->layout);
      cairo_stroke (cr);
      break;
    case TC_CALL_MEASURE_TEXT:
      pango_layout_set_text (self->layout, step->text, -1);
      pango_layout_get_pixel_size (self->layout, &self->text_width, NULL);
      break;
    case TC_CALL_ALIGN_TEXT:
      fill_text (cr, self->layout, step->text, step->args[0], step->args[1],
                 keyword_values[step->keywords[0]], keyword_values[step->keywords[1]]);
      break;
    default:
      break;
    }
}

static void
run_transform_step (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  const double *a = step->args;
  const cairo_matrix_t matrix = { a[2], a[3], a[4], a[5], a[0], a[1] };

  switch (step->call)
    {
    case TC_CALL_SAVE:
      cairo_save (cr);
      self->save_count++;
      break;
    case TC_CALL_RESTORE:
      cairo_restore (cr);
      self->save_count--;
      break;
    case TC_CALL_TRANSLATE:
      cairo_translate (cr, a[0], a[1]);
      break;
    case TC_CALL_SCALE:
      cairo_scale (cr, a[0], a[1]);
      break;
    case TC_CALL_ROTATE:
      cairo_rotate (cr, get_radians (step, 0));
      break;
    case TC_CALL_TRANSFORM:
      cairo_transform (cr, &matrix);
      break;
    case TC_CALL_SET_TRANSFORM:
      cairo_set_matrix (cr, &self->base_matrix);
      cairo_transform (cr, &matrix);
      break;
    case TC_CALL_RESET_TRANSFORM:
      cairo_set_matrix (cr, &self->base_matrix);
      break;
    default:
      break;
    }
}

static void
run_gradient_step (TcStepRunner *self, cairo_t *cr, const TcStep *step)
{
  const double *a = step->args;
  const double red = tc_step_get_channel (step, 0), green = tc_step_get_channel (step, 1),
               blue = tc_step_get_channel (step, 2);

  switch (step->call)
    {
    case TC_CALL_LINEAR_GRADIENT:
      cairo_pattern_destroy (self->gradient);
      self->gradient = cairo_pattern_create_linear (a[0], a[1], a[2], a[3]);
      break;
    case TC_CALL_RADIAL_GRADIENT:
      cairo_pattern_destroy (self->gradient);
      self->gradient = cairo_pattern_create_radial (a[0], a[1], a[4], a[2], a[3], a[5]);
      break;
    case TC_CALL_COLOR_STOP:
      cairo_pattern_add_color_stop_rgb (self->gradient, a[0], red, green, blue);
      break;
    case TC_CALL_FILL_GRADIENT:
      cairo_set_source (cr, self->gradient);
      break;
    case TC_CALL_CONIC_GRADIENT:
      self->conic = (ConicGradient){ get_radians (step, 2), a[0], a[1] };
      break;
    case TC_CALL_CONIC_STOP:
      add_conic_stop (&self->conic, a[0], red, green, blue);
      break;
    case TC_CALL_FILL_CONIC:
      set_source_conic (cr, &self->conic);
      break;
    default:
      break;
    }
}

/* SVG has no nearest-neighbour filter, so each pixel of @source becomes a square in @area. Both
 * are x, y, width and height. */
static void
draw_pixel_squares (cairo_t *cr, cairo_surface_t *bitmap, const double *source, const double *area)
{
  const ImageData image = get_image_data (bitmap, source[0], source[1], source[2], source[3]);

  cairo_save (cr);
  cairo_translate (cr, area[0], area[1]);
  cairo_scale (cr, area[2] / source[2], area[3] / source[3]);
  for (int y = 0; y < image.height; y++)
    for (int x = 0; x < image.width; x++)
      {
        const uint8_t *rgba = image.data + 4 * (y * image.width + x);

        if (rgba[3] == 0)
          continue;

        cairo_set_source_rgba (cr, rgba[0] / 255.0, rgba[1] / 255.0, rgba[2] / 255.0,
                               rgba[3] / 255.0);
        cairo_rectangle (cr, x, y, 1, 1);
        cairo_fill (cr);
      }
  cairo_restore (cr);
  free (image.data);
}

static void
draw_bitmap (TcStepRunner *self, const double *source, const double *area, cairo_filter_t filter)
{
  if (filter == CAIRO_FILTER_NEAREST && tc_is_vector_target (self->page))
    draw_pixel_squares (self->page, self->bitmap, source, area);
  else
    draw_image (self->page, self->bitmap, source[0], source[1], source[2], source[3], area[0],
                area[1], area[2], area[3], filter);
}

static void
run_bitmap_step (TcStepRunner *self, const TcStep *step)
{
  const double *a = step->args;

  if (tc_calls[step->call].traits & TC_TRAIT_TARGET)
    g_clear_pointer (&self->bitmap_cr, cairo_destroy);

  switch (step->call)
    {
    case TC_CALL_BITMAP:
      cairo_surface_destroy (self->bitmap);
      self->bitmap = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, a[0], a[1]);
      self->bitmap_cr = cairo_create (self->bitmap);
      break;
    case TC_CALL_FILL_PATTERN:
      cairo_set_source_surface (self->page, self->bitmap, 0, 0);
      cairo_pattern_set_extend (cairo_get_source (self->page), CAIRO_EXTEND_REPEAT);
      break;
    case TC_CALL_DRAW_BITMAP:
      draw_bitmap (self, (double[]){ 0, 0, a[2] / a[4], a[3] / a[4] }, a, CAIRO_FILTER_NEAREST);
      break;
    case TC_CALL_DRAW_IMAGE:
      draw_bitmap (self, a + 4, a, keyword_values[step->keywords[0]]);
      break;
    case TC_CALL_GET_IMAGE_DATA:
      self->image = get_image_data (self->bitmap, a[0], a[1], a[2], a[3]);
      break;
    case TC_CALL_INVERT_PIXELS:
      for (int i = 0; i < self->image.length; i++)
        if (i % 4 < 3)
          self->image.data[i] = 255 - self->image.data[i];
      break;
    case TC_CALL_PUT_IMAGE_DATA:
      put_image_data (self->bitmap, &self->image, a[0], a[1]);
      break;
    default:
      break;
    }
}

cairo_t *
tc_step_runner_get_context (const TcStepRunner *self)
{
  return self->bitmap_cr != NULL ? self->bitmap_cr : self->page;
}

void
tc_step_runner_run_step (TcStepRunner *self, const TcStep *step)
{
  cairo_t *cr = tc_step_runner_get_context (self);

  /* Each ignores the calls of the others. */
  run_path_step (self, cr, step);
  run_style_step (self, cr, step);
  run_paint_step (self, cr, step);
  run_text_step (self, cr, step);
  run_transform_step (self, cr, step);
  run_gradient_step (self, cr, step);
  run_bitmap_step (self, step);
}

TcStepRunner *
tc_step_runner_new (cairo_t *page)
{
  TcStepRunner *self = g_new0 (TcStepRunner, 1);

  self->page = page;
  cairo_get_matrix (page, &self->base_matrix);
  cairo_set_source_rgb (page, 0, 0, 0);
  cairo_set_line_width (page, 2);
  return self;
}

void
tc_step_runner_free (TcStepRunner *self)
{
  for (; self->save_count > 0; self->save_count--)
    cairo_restore (self->page);
  cairo_new_path (self->page);
  g_clear_pointer (&self->bitmap_cr, cairo_destroy);
  g_clear_pointer (&self->bitmap, cairo_surface_destroy);
  g_clear_pointer (&self->gradient, cairo_pattern_destroy);
  g_clear_pointer (&self->path, cairo_path_destroy);
  g_clear_object (&self->layout);
  free (self->image.data);
  g_free (self);
}
