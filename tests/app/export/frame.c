#include "app/export/frame.h"

#include "scenes/registry.h"
#include "support/support.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define WIDTH 480
#define HEIGHT 360
#define SCALE 2

static TcScene *
scene_new (const TcSceneInfo *info)
{
  TcScene *scene = tc_scene_new (info, 1);
  TcViewport viewport = tc_viewport_new (WIDTH, HEIGHT);

  viewport.scale = SCALE;
  tc_scene_set_viewport (scene, &viewport);
  tc_scene_play_until (scene, (gint64) info->thumbnail_ms * 1000);
  return scene;
}

static char *
save (TcFrame *frame, const char *name)
{
  char *path = tc_test_build_path (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  TcFormat format;

  g_assert_true (tc_format_from_name (name, &format, NULL));
  contents = tc_frame_encode (frame, format, &error);
  g_assert_no_error (error);
  tc_test_write_file (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  return path;
}

static gboolean
file_contains (const char *path, const char *text)
{
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  return memmem (contents, length, text, strlen (text)) != NULL;
}

/* Cairo 1.16 leaks the shell of a recording that is painted into an SVG. The tests of PNG check
 * that recording leaks nothing of ours. */
static TcFrame *
record_for_svg (TcScene *scene)
{
  TcFrame *frame;

#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  frame = tc_frame_new (scene, TRUE);
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
  return frame;
}

static void
test_vectors_stay_vectors (gconstpointer info)
{
  g_autoptr (TcScene) scene = scene_new (info);
  g_autoptr (TcFrame) frame = record_for_svg (scene);
  g_autofree char *svg = save (frame, "a.svg"), *pdf = save (frame, "a.pdf");

  g_assert_true (file_contains (svg, "viewBox=\"0 0 480 360\""));
  g_assert_false (file_contains (svg, "<image"));
  g_assert_false (file_contains (pdf, "/Subtype /Image"));
}

static void
test_png_matches_scene (gconstpointer info)
{
  g_autoptr (TcScene) scene = scene_new (info);
  g_autoptr (TcFrame) frame = tc_frame_new (scene, TRUE);
  g_autofree char *path = save (frame, "a.png");
  cairo_surface_t *saved = cairo_image_surface_create_from_png (path);
  cairo_surface_t *drawn =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SCALE * WIDTH, SCALE * HEIGHT);
  const guint8 *a = cairo_image_surface_get_data (saved), *b = cairo_image_surface_get_data (drawn);
  const int size = 4 * SCALE * WIDTH * SCALE * HEIGHT;
  int far_off = 0;
  cairo_t *cr;

  g_assert_cmpint (cairo_image_surface_get_width (saved), ==, SCALE * WIDTH);
  g_assert_cmpint (cairo_image_surface_get_height (saved), ==, SCALE * HEIGHT);
  cairo_surface_set_device_scale (drawn, SCALE, SCALE);
  cr = cairo_create (drawn);
  tc_scene_draw_for_export (scene, cr);
  cairo_destroy (cr);

  for (int i = 0; i < size; i++)
    far_off += ABS (a[i] - b[i]) > 64;
  g_assert_cmpint (far_off, <, size / 200);
  cairo_surface_destroy (saved);
  cairo_surface_destroy (drawn);
}

static gpointer
encode_cb (gpointer frame)
{
  return tc_frame_encode (frame, TC_FORMAT_PNG, NULL);
}

static void
test_scene_moves_on (void)
{
  g_autoptr (TcScene) scene = scene_new (tc_registry_find ("balls", NULL));
  g_autoptr (TcFrame) first = tc_frame_new (scene, FALSE), twin = tc_frame_new (scene, FALSE);
  g_autoptr (GBytes) expected = tc_frame_encode (first, TC_FORMAT_PNG, NULL), actual = NULL;
  GThread *thread = g_thread_new (NULL, encode_cb, twin);

  for (int i = 0; i < 10; i++)
    {
      g_assert_true (tc_scene_advance (scene, TC_FRAME_TIME));
      tc_frame_free (tc_frame_new (scene, FALSE));
    }
  g_clear_object (&scene);
  actual = g_thread_join (thread);
  g_assert_true (g_bytes_equal (actual, expected));
}

static void
add_for_each_scene (const char *name, GTestDataFunc test)
{
  for (guint i = 0; tc_registry[i] != NULL; i++)
    {
      g_autofree char *path = g_strjoin ("/", name, tc_registry[i]->id, NULL);

      g_test_add_data_func (path, tc_registry[i], test);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  add_for_each_scene ("/frame/vectors-stay-vectors", test_vectors_stay_vectors);
  add_for_each_scene ("/frame/png-matches-scene", test_png_matches_scene);
  g_test_add_func ("/frame/scene-moves-on", test_scene_moves_on);
  return g_test_run ();
}
