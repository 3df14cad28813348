#include "scenes/scene-driver.h"

TcScene *
tc_scene_driver_new_scene (const char *id)
{
  return tc_scene_new (tc_registry_find (id, NULL), 0);
}

void
tc_scene_driver_press_key (TcScene *scene, TcKey key)
{
  g_assert_true (tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_KEY_PRESS, key }));
}

void
tc_scene_driver_type_character (TcScene *scene, char character)
{
  const TcEvent event = { TC_EVENT_KEY_PRESS, .character = character };

  g_assert_true (tc_scene_handle_event (scene, &event));
}

void
tc_scene_driver_press_direction (TcScene *scene, TcDirection direction)
{
  const TcEvent event = { TC_EVENT_KEY_PRESS, TC_KEY_DIRECTION, .direction = direction };

  g_assert_true (tc_scene_handle_event (scene, &event));
}

void
tc_scene_driver_click (TcScene *scene, double x, double y)
{
  g_assert_true (tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_CLICK, .x = x, .y = y }));
}

gboolean
tc_scene_driver_advance (TcScene *scene, int milliseconds)
{
  gboolean moving = FALSE;

  for (; milliseconds > 0; milliseconds -= 10)
    moving = tc_scene_advance (scene, MIN (milliseconds, 10) * 1000);
  return moving;
}

double
tc_scene_driver_get_number (TcScene *scene, const char *property)
{
  g_auto (GValue) value = G_VALUE_INIT, number = G_VALUE_INIT;

  g_object_get_property (G_OBJECT (scene), property, &value);
  if (G_VALUE_HOLDS_BOOLEAN (&value))
    return g_value_get_boolean (&value);
  g_assert_true (g_value_transform (&value, g_value_init (&number, G_TYPE_DOUBLE)));
  return g_value_get_double (&number);
}

GBytes *
tc_scene_driver_render (TcScene *scene)
{
  const int width = tc_scene_get_viewport (scene)->width,
            height = tc_scene_get_viewport (scene)->height;
  const gsize size = sizeof (guint32) * width * height;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  cairo_t *cr = cairo_create (surface);

  tc_scene_draw_opaque (scene, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (pixels, size);
}

guint32
tc_scene_driver_get_pixel (TcScene *scene, double x, double y)
{
  g_autoptr (GBytes) picture = tc_scene_driver_render (scene);
  const guint32 *pixels = g_bytes_get_data (picture, NULL);

  return pixels[(int) y * (int) tc_scene_get_viewport (scene)->width + (int) x];
}

gboolean
tc_scene_driver_matches_picture (TcScene *scene, GBytes *picture)
{
  g_autoptr (GBytes) now = tc_scene_driver_render (scene);

  return g_bytes_equal (now, picture);
}
