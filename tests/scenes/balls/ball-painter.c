#include "scenes/balls/ball-painter.h"

#include "model/random.h"
#include "scenes/balls/ball-palette.h"
#include "support/support.h"

typedef struct
{
  const char *name;
  int width, height, scale;
  guint n_balls;
  double radius;
  double mean_error; /* the most allowed, of 255, over the channels of inked pixels */
} Case;

static const Case cases[] = {
  { "/painter/benchmark", 1280, 720, 1, 20000, 10, 2 },
  { "/painter/sparse", 640, 480, 1, 40, 10, 2 },
  { "/painter/scale-2", 320, 240, 2, 400, 6.3, 2 },
  { "/painter/large", 640, 480, 2, 8, 90, 1 },
  { "/painter/dust", 320, 240, 1, 4000, 1, 8 },
};

/* Through a recording that knows nothing of the scale, as in GTK. */
static cairo_surface_t *
paint (const Case *test, gboolean plainly)
{
  const cairo_rectangle_t area = { 0, 0, test->width, test->height };
  const guint share = test->n_balls / TC_N_LETTER_COLORS;
  g_autofree TcPoint *centers = g_new (TcPoint, share);
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &area);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, test->width * test->scale, test->height * test->scale);
  cairo_t *cr = cairo_create (recording);
  TcRandom random = tc_random_new (1, 0);

  for (guint color = 0; color < TC_N_LETTER_COLORS; color++)
    {
      for (guint i = 0; i < share; i++)
        {
          centers[i].x = test->width * tc_random_next_double (&random);
          centers[i].y = test->height * tc_random_next_double (&random);
        }
      tc_set_color (cr, tc_ball_color (color, tc_theme_get (FALSE, FALSE)));
      if (plainly)
        tc_paint_balls_plainly (cr, centers, share, test->radius);
      else
        tc_paint_balls (cr, centers, share, test->radius, test->scale);
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);

  cairo_surface_set_device_scale (image, test->scale, test->scale);
  cr = cairo_create (image);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
  return image;
}

static void
test_matches_plain (gconstpointer data)
{
  const Case *test = data;
  cairo_surface_t *plain = paint (test, TRUE), *stamped = paint (test, FALSE);
  const guint8 *a = cairo_image_surface_get_data (plain),
               *b = cairo_image_surface_get_data (stamped);
  const int size = cairo_image_surface_get_stride (plain) * cairo_image_surface_get_height (plain);
  double inked = 0, error = 0, far_off = 0;

  for (int i = 0; i < size; i++)
    {
      inked += a[i] != 0 || b[i] != 0;
      error += ABS (a[i] - b[i]);
      far_off += ABS (a[i] - b[i]) > 64;
    }
  g_test_message ("mean error %.2f, %.3f%% off by over 64", error / inked, 100 * far_off / inked);
  g_assert_cmpfloat (inked, >, test->n_balls);
  g_assert_cmpfloat (error / inked, <, test->mean_error);
  g_assert_cmpfloat (far_off / inked, <, 0.002);
  cairo_surface_destroy (plain);
  cairo_surface_destroy (stamped);
}

static void
test_letter_contrast (void)
{
  for (int style = 0; style < 4; style++)
    for (guint color = 0; color < TC_N_BALL_SCHEMES * TC_N_LETTER_COLORS; color++)
      {
        const TcTheme *theme = tc_theme_get (style & 1, style & 2);
        const guint number = tc_ball_scheme_get_color (color / TC_N_LETTER_COLORS, color);

        g_assert_cmpfloat (tc_color_get_contrast (tc_ball_color (number, theme), theme->background),
                           >=, theme->high_contrast ? 4.5 : 3);
      }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_matches_plain);
  g_test_add_func ("/painter/letter-contrast", test_letter_contrast);
  return g_test_run ();
}
