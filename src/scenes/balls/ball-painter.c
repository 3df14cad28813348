/* Filling a circle means working out its edge, pixel by pixel, every time. Cairo does that only
 * once for a letter, and stamps copies from then on. So here a ball is a letter, in a font of our
 * own. */

#include "scenes/balls/ball-painter.h"

#include <math.h>

#include "paint/export.h"

/* Letters land on whole pixels, which would make slow balls jerk. The font therefore has each ball
 * at every quarter of a pixel, across and down. */
#define PHASES 4
#define RADIUS_STEPS 32 /* to the pixel */

/* Stamps start and end on multiples of this many pixels, where they are copied fastest. */
#define ALIGNMENT 4
#define COLUMNS (ALIGNMENT * PHASES)

/* Cairo gathers the letters of one call in a mask as large as all of them. With more pixels than
 * this to each ball, a call for each is cheaper. */
#define SPARSE_PIXELS 4000

/* How It Works: balls */
void
tc_paint_balls_plainly (cairo_t *cr, const TcPoint *centers, guint n_balls, double radius)
{
  for (guint i = 0; i < n_balls; i++)
    {
      cairo_arc (cr, centers[i].x, centers[i].y, radius, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

/* In pixels. It is the font's size too: Cairo cuts off a glyph that is larger than that. */
static double
stamp_width (double radius)
{
  return ceil (2 * radius / ALIGNMENT + 1) * ALIGNMENT;
}

/* A glyph's number holds the ball's radius and its place on the stamp. */
static cairo_status_t
render_glyph_cb (cairo_scaled_font_t *font, unsigned long glyph, cairo_t *cr,
                 cairo_text_extents_t *extents)
{
  const guint column = glyph % COLUMNS, row = glyph / COLUMNS % PHASES;
  const guint size = glyph / COLUMNS / PHASES;
  const double radius = (double) size / RADIUS_STEPS, width = stamp_width (radius);
  const TcPoint center = { radius + (double) column / PHASES, radius + (double) row / PHASES };

  *extents = (cairo_text_extents_t){ .width = 1, .height = (center.y + radius) / width };
  cairo_scale (cr, 1 / width, 1 / width);
  tc_paint_balls_plainly (cr, &center, 1, radius);
  return CAIRO_STATUS_SUCCESS;
}

static gpointer
create_font_cb (gpointer data)
{
  cairo_font_face_t *font = cairo_user_font_face_create ();

  cairo_user_font_face_set_render_glyph_func (font, render_glyph_cb);
  return font;
}

static void
select_font (cairo_t *cr, double size)
{
  static GOnce font = G_ONCE_INIT;
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_set_font_face (cr, g_once (&font, create_font_cb, NULL));
  cairo_set_font_size (cr, size);
}

TcRect
tc_compute_balls_bounds (const TcPoint *centers, guint n_balls, double radius)
{
  TcPoint min = { G_MAXFLOAT, G_MAXFLOAT }, max = { -G_MAXFLOAT, -G_MAXFLOAT };

  for (guint i = 0; i < n_balls; i++)
    {
      min = (TcPoint){ MIN (min.x, centers[i].x), MIN (min.y, centers[i].y) };
      max = (TcPoint){ MAX (max.x, centers[i].x), MAX (max.y, centers[i].y) };
    }
  return n_balls > 0
             ? tc_rect_inset ((TcRect){ min.x, min.y, max.x - min.x, max.y - min.y }, -radius)
             : (TcRect){ 0 };
}

static void
stamp_balls (cairo_t *cr, const TcPoint *centers, guint n_balls, double radius, double scale)
{
  g_autofree cairo_glyph_t *glyphs = g_new (cairo_glyph_t, n_balls);
  const gulong size = lround (radius * scale * RADIUS_STEPS);
  const TcRect mask = tc_rect_scale (tc_compute_balls_bounds (centers, n_balls, radius), scale);
  const guint batch = mask.width * mask.height > (double) n_balls * SPARSE_PIXELS ? 1 : n_balls;
  const double pixel = 1 / scale;

  for (guint i = 0; i < n_balls; i++)
    {
      const long x = lrint ((centers[i].x - radius) * scale * PHASES);
      const long y = lrint ((centers[i].y - radius) * scale * PHASES);
      const long column = x & (COLUMNS - 1), row = y & (PHASES - 1);

      glyphs[i].index = (size * PHASES + row) * COLUMNS + column;
      glyphs[i].x = (x - column) * pixel / PHASES;
      glyphs[i].y = (y - row) * pixel / PHASES;
    }

  cairo_save (cr);
  select_font (cr, stamp_width ((double) size / RADIUS_STEPS) * pixel);
  for (guint i = 0; i < n_balls; i += batch)
    cairo_show_glyphs (cr, &glyphs[i], batch);
  cairo_restore (cr);
}

void
tc_paint_balls (cairo_t *cr, const TcPoint *centers, guint n_balls, double radius, double scale)
{
  double unit_x = 1, unit_y = 0;

  /* A vector file has no pixels to snap to, and a shrunken picture has others than `scale` says. */
  cairo_user_to_device_distance (cr, &unit_x, &unit_y);
  if (tc_is_vector_target (cr) || unit_x < 1)
    tc_paint_balls_plainly (cr, centers, n_balls, radius);
  else
    stamp_balls (cr, centers, n_balls, radius, scale);
}
