#include <locale.h>

#include "paint/export.h"
#include "scenes/basics/example-draw.h"
#include "scenes/basics/handles.h"
#include "scenes/basics/listing.h"
#include "support/support.h"

/* With the rpath, the program runs on the same Cairo as this test, wherever that is installed. */
static const char build_and_run[] =
    "cc -std=c11 -Wall -Wextra -Werror \"$1.c\" -o \"$1\" $(pkg-config --cflags --libs $2) $3 "
    "-Wl,-rpath,\"$(pkg-config --variable=libdir cairo)\" && \"$1\" \"$1.png\"";

/* Release 1.0 documented a command for these without -lm. */
static const char *const examples_without_libm[] = { "filled-triangle",
                                                     "fill-and-stroke",
                                                     "separate-paths",
                                                     "one-path",
                                                     "line",
                                                     "rectangles",
                                                     "rounded-rectangles",
                                                     "arcs",
                                                     "text",
                                                     "coordinates",
                                                     "gradient-and-pattern",
                                                     "pixels-and-scale",
                                                     NULL };

static TcExample
copy_example (const char *name)
{
  return *tc_example_find (name, NULL);
}

static cairo_surface_t *
render_example (const TcExample *example)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, example->width, example->height);
  cairo_t *cr = cairo_create (surface);

  tc_example_draw (example, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  return surface;
}

static guint32
get_pixel (cairo_surface_t *surface, int x, int y)
{
  return ((guint32 *) cairo_image_surface_get_data (
      surface))[y * cairo_image_surface_get_stride (surface) / 4 + x];
}

static void
assert_program_draws_the_same (const TcExample *example)
{
  g_autofree char *program = tc_listing_format_program (example, TC_PROGRAM_CAIRO);
  g_autofree char *stem = tc_test_build_path (example->name);
  g_autofree char *source = g_strconcat (stem, ".c", NULL), *png = g_strconcat (stem, ".png", NULL);
  const char *package = strstr (program, "--libs pangocairo") != NULL ? "pangocairo" : "cairo";
  const char *libraries = g_strv_contains (examples_without_libm, example->name) ? "" : "-lm";
  const char *argv[] = { "/bin/sh", "-c", build_and_run, "sh", stem, package, libraries, NULL };
  g_autoptr (GError) error = NULL;
  cairo_surface_t *expected = render_example (example), *actual;
  int status;

  g_assert_true (g_file_set_contents (source, program, -1, NULL));
  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status,
                    &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);

  actual = cairo_image_surface_create_from_png (png);
  g_assert_cmpint (cairo_image_surface_get_width (actual), ==, example->width);
  g_assert_cmpint (cairo_image_surface_get_height (actual), ==, example->height);
  for (int y = 0; y < example->height; y++)
    for (int x = 0; x < example->width; x++)
      g_assert_cmphex (get_pixel (actual, x, y), ==, get_pixel (expected, x, y));
  cairo_surface_destroy (expected);
  cairo_surface_destroy (actual);
}

static void
test_program (gconstpointer example)
{
  assert_program_draws_the_same (example);
}

static void
test_edited_programs (void)
{
  static const char *const names[] = { "rounded-rectangles",
                                       "arcs",
                                       "gradient-and-pattern",
                                       "pixels-and-scale",
                                       "rounded-corners",
                                       "matrices",
                                       "image-data" };
  TcRandom random = tc_random_new (5, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      TcExample example = copy_example (names[i]);
      const guint last = tc_example_get_last_step (&example);
      g_auto (TcDrawingState) state = { NULL };
      TcHandles handles;

      tc_drawing_state_init (&state, &example, last);
      tc_handles_init (&handles, &example, last, &state);
      for (const TcHandle *handle = handles.items; handle < handles.items + handles.count; handle++)
        tc_handle_move (handle, &example, handle->x + 80 * (tc_random_next_double (&random) - 0.5),
                        handle->y + 80 * (tc_random_next_double (&random) - 0.5));
      for (guint step = 0; step <= last; step++)
        example.steps[step].rgb = tc_random_next_below (&random, 1 << 24);
      assert_program_draws_the_same (&example);
    }
}

static void
test_bounds_hold_the_picture (void)
{
  for (guint i = 0; i < tc_example_get_count (); i++)
    {
      TcExample enlarged = *tc_example_get_nth (i);
      cairo_surface_t *surface;
      guint inked = 0;

      enlarged.width += 50;
      enlarged.height += 50;
      surface = render_example (&enlarged);
      for (int y = 0; y < enlarged.height; y++)
        for (int x = 0; x < enlarged.width; x++)
          if (get_pixel (surface, x, y) != 0)
            {
              inked++;
              g_assert_cmpint (x, <, tc_example_get_nth (i)->width);
              g_assert_cmpint (y, <, tc_example_get_nth (i)->height);
            }
      g_assert_cmpuint (inked, >, 500);
      cairo_surface_destroy (surface);
    }
}

static void
draw_cb (gpointer example, cairo_t *cr)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  tc_example_draw (example, cr);
}

static void
test_clear_spares_the_background (void)
{
  TcExample example = copy_example ("rectangles");
  g_autoptr (GBytes) svg = tc_export (TC_FORMAT_SVG, 350, 150, draw_cb, &example, NULL);

  g_assert_null (g_strstr_len (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), "<image"));
  for (int vector = FALSE; vector <= TRUE; vector++)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 350, 150);
      cairo_t *cr = cairo_create (surface);

      if (vector)
        tc_mark_vector_target (cr);
      draw_cb (&example, cr);
      g_assert_cmphex (get_pixel (surface, 80, 75), ==, 0xffffffff);
      g_assert_cmphex (get_pixel (surface, 60, 75), ==, 0xff0000ff);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

/* SVG viewers smooth an embedded image, whatever filter Cairo was given. */
static void
test_svg_has_square_pixels (void)
{
  TcExample example = copy_example ("pixels-and-scale");
  g_autoptr (GBytes) svg = tc_export (TC_FORMAT_SVG, 380, 200, draw_cb, &example, NULL);
  cairo_surface_t *expected = render_example (&example);
  cairo_surface_t *actual = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 380, 200);
  cairo_t *cr = cairo_create (actual);

  g_assert_null (g_strstr_len (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), "<image"));
  tc_mark_vector_target (cr);
  tc_example_draw (&example, cr);
  for (int i = 0; i < 380 * 200; i++)
    g_assert_cmpuint (get_pixel (actual, i % 380, i / 380) >> 24, ==,
                      get_pixel (expected, i % 380, i / 380) >> 24);
  cairo_destroy (cr);
  cairo_surface_destroy (actual);
  cairo_surface_destroy (expected);
}

static void
test_every_call_is_taught (void)
{
  gboolean used[TC_N_CALLS] = { [TC_CALL_NONE] = TRUE };

  for (guint i = 0; i < 2 * tc_example_get_count (); i++)
    {
      TcExample example = *tc_example_get_nth (i / 2);
      const guint last = tc_example_get_last_step (&example);

      tc_example_set_bug_enabled (&example, i % 2);
      g_assert_true (tc_example_find (example.name, NULL) == tc_example_get_nth (i / 2));
      for (guint step = 0; step <= last; step++)
        {
          const TcCall call = example.steps[step].call;

          used[call] = TRUE;
          g_assert_nonnull (tc_calls[call].meaning);
          g_assert_cmpint (call == TC_CALL_CONTEXT, ==,
                           step == 0 && !tc_example_is_lesson (&example));
          g_assert_true (call != TC_CALL_CLEAR_RECT || step == last);
        }
    }
  for (TcCall call = 0; call < TC_N_CALLS; call++)
    g_assert_true (used[call]);
}

/* The names of the matching examples, each between spaces. */
static char *
search_examples (GPtrArray *search_texts, const char *query)
{
  GString *names = g_string_new (" ");

  for (guint i = 0; i < search_texts->len; i++)
    if (tc_listing_match_query (search_texts->pdata[i], query))
      g_string_append_printf (names, "%s ", tc_example_get_nth (i)->name);
  return g_string_free (names, FALSE);
}

/* Each name is also in the manual. */
static void
test_search (void)
{
  static const char *const cases[][2] = {
    { "arcTo", " rounded-corners " },
    { "bezierCurveTo", " curves " },
    { "cairo_curve_to", " curves " },
    { "quadraticCurveTo", " curves " },
    { "ellipse", " ellipses " },
    { "rotate", " rotation " },
    { "transform", " matrices " },
    { "setTransform", " matrices " },
    { "resetTransform", " matrices " },
    { "clip", " clipping " },
    { "evenodd", " fill-rules " },
    { "Path2D", " path-objects " },
    { "setLineDash", " dashes " },
    { "lineDashOffset", " dashes " },
    { "lineCap", " caps-and-joins " },
    { "lineJoin", " caps-and-joins " },
    { "miterLimit", " caps-and-joins " },
    { "globalAlpha", " transparency " },
    { "globalCompositeOperation", " compositing " },
    { "shadowBlur", " shadows " },
    { "shadowColor", " shadows " },
    { "shadowOffsetX", " shadows " },
    { "shadowOffsetY", " shadows " },
    { "textAlign", " text-alignment " },
    { "textBaseline", " text-alignment " },
    { "letterSpacing", " text-alignment " },
    { "createConicGradient", " conic-gradient " },
    { "getImageData", " image-data " },
    { "putImageData", " image-data " },
    { "isPointInPath", " hit-testing " },
    { "isPointInStroke", " hit-testing " },
    { "cairo_in_stroke", " hit-testing " },
    { "drawImage", " sprite-sheet " },
    { "requestAnimationFrame", " animation-loop " },
    { "gtk_widget_add_tick_callback", " animation-loop " },
    { "addEventListener", " keyboard pointer " },
    { "devicePixelRatio", " resizing " },
  };
  g_autofree char *manual_path = g_test_build_filename (G_TEST_DIST, "../docs/basics.md", NULL);
  g_autofree char *manual = tc_test_read_file (manual_path);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *pasted = NULL, *unknown = NULL;

  for (guint i = 0; i < tc_example_get_count (); i++)
    g_ptr_array_add (texts, tc_listing_create_search_text (tc_example_get_nth (i)));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *names = search_examples (texts, cases[i][0]);

      tc_assert_contains (names, cases[i][1]);
      tc_assert_contains (manual, cases[i][0]);
    }

  pasted = search_examples (texts, " CTX.arcTo(); ");
  g_assert_cmpstr (pasted, ==, " rounded-corners ");
  unknown = search_examples (texts, "arcTo webgl");
  g_assert_cmpstr (unknown, ==, " ");
}

static void
test_spelling (void)
{
  static const struct
  {
    const char *example;
    guint step;
    TcLanguage language;
    const char *code;
  } cases[] = {
    { "filled-triangle", 6, TC_LANGUAGE_CANVAS, "ctx.fillStyle = \"green\";" },
    { "filled-triangle", 6, TC_LANGUAGE_CAIRO, "cairo_set_source_rgb (cr, 0, 0.502, 0);" },
    { "rounded-rectangles", 2, TC_LANGUAGE_CANVAS, "ctx.roundRect(50, 150, 100, 50, 10);" },
    { "rounded-rectangles", 6, TC_LANGUAGE_CANVAS,
      "ctx.roundRect(200, 150, 100, 50, [20, 10, 30, 0]);" },
    { "arcs", 2, TC_LANGUAGE_CANVAS, "ctx.arc(150, 300, 40, 0, 2 * Math.PI);" },
    { "arcs", 11, TC_LANGUAGE_CAIRO, "cairo_arc_negative (cr, 300, 120, 70, 0, M_PI / 2);" },
    { "ellipses", 6, TC_LANGUAGE_CANVAS,
      "ctx.ellipse(295, 100, 85, 40,\n  -Math.PI / 6, 0, 3 * Math.PI / 2);" },
    { "path-objects", 2, TC_LANGUAGE_CANVAS, "heart.moveTo(100, 170);" },
    { "pixels-and-scale", 7, TC_LANGUAGE_CAIRO, "cairo_scale (high_cr, 2, 2);" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const TcExample example = copy_example (cases[i].example);
      g_autofree char *code = tc_listing_format_step (&example, cases[i].step, cases[i].language);

      g_assert_cmpstr (code, ==, cases[i].code);
    }
}

#ifdef TC_LOCALE_DIRECTORY
static char *
format_all_programs (void)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < tc_example_get_count (); i++)
    for (TcProgramKind kind = 0; kind < TC_N_PROGRAM_KINDS; kind++)
      {
        g_autofree char *program = tc_listing_format_program (tc_example_get_nth (i), kind);

        g_string_append (all, program);
      }
  return g_string_free (all, FALSE);
}

static void
test_comma_locale (void)
{
  g_autofree char *plain = format_all_programs (), *local = NULL;

  g_setenv ("LOCPATH", TC_LOCALE_DIRECTORY ":/usr/lib/locale", TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, "fr_FR.ISO-8859-1"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  local = format_all_programs ();
  setlocale (LC_NUMERIC, "");
  g_assert_nonnull (strstr (local, "0.502"));
  g_assert_cmpstr (local, ==, plain);
}
#endif

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  for (guint i = 0; i < tc_example_get_count (); i++)
    {
      g_autofree char *path =
          g_strconcat ("/listings/program/", tc_example_get_nth (i)->name, NULL);

      g_test_add_data_func (path, tc_example_get_nth (i), test_program);
    }
  g_test_add_func ("/listings/edited-programs", test_edited_programs);
  g_test_add_func ("/listings/bounds-hold-the-picture", test_bounds_hold_the_picture);
  g_test_add_func ("/listings/clear-spares-the-background", test_clear_spares_the_background);
  g_test_add_func ("/listings/every-call-is-taught", test_every_call_is_taught);
  g_test_add_func ("/listings/svg-has-square-pixels", test_svg_has_square_pixels);
  g_test_add_func ("/listings/search", test_search);
  g_test_add_func ("/listings/spelling", test_spelling);
#ifdef TC_LOCALE_DIRECTORY
  g_test_add_func ("/listings/comma-locale", test_comma_locale);
#endif
  return g_test_run ();
}
