/* What the scene view, the menu and the exporter rely on, checked for every scene in the registry.
 */

#include <math.h>

#include "scenes/registry.h"
#include "support/picture.h"
#include "support/support.h"

/* Run the program with -m slow for a soak. */
#define N_STEPS (g_test_slow () ? 10000 : 200)
#define IDLE_TIMEOUT (60 * G_USEC_PER_SEC)
#define ITEM_MARGIN 8

/* A scene, driven as the scene view would drive it. */
typedef struct
{
  TcScene *scene;
  TcRandom random;
  gboolean needs_frame;
} Fixture;

static void
changed_cb (Fixture *fixture)
{
  fixture->needs_frame = TRUE;
}

static void
announce_cb (TcScene *scene, const char *announcement)
{
  g_assert_true (*announcement != '\0' && g_utf8_validate (announcement, -1, NULL));
}

static void
set_up (Fixture *fixture, gconstpointer info)
{
  *fixture = (Fixture){ tc_scene_new (info, 1), tc_random_new (1, 0), TRUE };
  g_signal_connect_swapped (fixture->scene, "changed", G_CALLBACK (changed_cb), fixture);
  g_signal_connect (fixture->scene, "announce", G_CALLBACK (announce_cb), NULL);
}

static void
tear_down (Fixture *fixture, gconstpointer info)
{
  g_assert_finalize_object (fixture->scene);
}

static guint
choose_index (Fixture *fixture, guint n_choices)
{
  return tc_random_next_below (&fixture->random, n_choices);
}

static void
advance_scene (Fixture *fixture, gint64 microseconds)
{
  if (fixture->needs_frame)
    fixture->needs_frame = tc_scene_advance (fixture->scene, microseconds);
}

static void
send_any_event (Fixture *fixture)
{
  const TcViewport *viewport = tc_scene_get_viewport (fixture->scene);
  TcEvent event = { choose_index (fixture, 2) ? TC_EVENT_KEY_PRESS
                                              : choose_index (fixture, TC_EVENT_SUSPEND + 1) };

  if (event.type == TC_EVENT_KEY_PRESS || event.type == TC_EVENT_KEY_RELEASE)
    {
      event.key = choose_index (fixture, 2) ? choose_index (fixture, 3)
                                            : choose_index (fixture, TC_KEY_PAGE_DOWN + 1);
      event.character = event.key == TC_KEY_OTHER ? 'a' + choose_index (fixture, 26) : 0;
      event.shift = choose_index (fixture, 5) == 0;
    }
  event.direction = choose_index (fixture, TC_N_DIRECTIONS);
  /* A drag can leave the view. */
  event.x = viewport->width * tc_lerp (-0.2, 1.2, tc_random_next_double (&fixture->random));
  event.y = viewport->height * tc_lerp (-0.2, 1.2, tc_random_next_double (&fixture->random));
  tc_scene_handle_event (fixture->scene, &event);
}

static void
activate_any_action (Fixture *fixture)
{
  GActionGroup *actions = tc_scene_get_actions (fixture->scene);
  g_auto (GStrv) names = g_action_group_list_actions (actions);
  const char *name = names[choose_index (fixture, g_strv_length (names))];

  if (name != NULL && g_action_group_get_action_parameter_type (actions, name) == NULL)
    g_action_group_activate_action (actions, name, NULL);
}

static void
set_any_option (Fixture *fixture)
{
  guint n_specs;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (fixture->scene), &n_specs);
  const GParamSpec *spec = specs[choose_index (fixture, n_specs)];

  if ((spec->flags & G_PARAM_WRITABLE) == 0)
    return;

  if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    g_object_set (fixture->scene, spec->name, choose_index (fixture, 2), NULL);
  else if (G_IS_PARAM_SPEC_UINT (spec))
    g_object_set (fixture->scene, spec->name,
                  choose_index (fixture, MIN (G_PARAM_SPEC_UINT (spec)->maximum, 1000) + 1), NULL);
}

/* Small, so that every step can be drawn; test_sizes () has the large ones. */
static void
set_any_viewport (Fixture *fixture)
{
  TcViewport viewport = { 0 };

  viewport.width = 1 + choose_index (fixture, choose_index (fixture, 4) ? 400 : 20);
  viewport.height = 1 + choose_index (fixture, choose_index (fixture, 4) ? 300 : 20);
  viewport.scale = choose_index (fixture, 4) ? 1 : 2;
  viewport.text_scale = 1 + choose_index (fixture, 3) / 2.0;
  viewport.animations = choose_index (fixture, 4) != 0;
  viewport.theme = tc_test_theme (choose_index (fixture, TC_TEST_N_THEMES));
  tc_scene_set_viewport (fixture->scene, &viewport);
}

static void
advance_any_time (Fixture *fixture)
{
  static const guint longest[] = { 1, TC_FRAME_TIME, 10 * TC_FRAME_TIME, 3 * G_USEC_PER_SEC };

  for (guint frames = 1 + choose_index (fixture, 4); frames > 0; frames--)
    advance_scene (fixture,
                   choose_index (fixture, longest[choose_index (fixture, G_N_ELEMENTS (longest))]));
}

static void
take_any_step (Fixture *fixture)
{
  static void (*const steps[]) (Fixture *) = {
    send_any_event,   send_any_event,   send_any_event,      send_any_event, send_any_event,
    advance_any_time, advance_any_time, activate_any_action, set_any_option, set_any_viewport,
  };

  steps[choose_index (fixture, G_N_ELEMENTS (steps))](fixture);
}

static gboolean
advance_until_idle (Fixture *fixture)
{
  const gint64 frame = 3 * TC_FRAME_TIME;

  for (gint64 time = 0; fixture->needs_frame && time < IDLE_TIMEOUT; time += frame)
    advance_scene (fixture, frame);
  return !fixture->needs_frame;
}

/* Only a scene that can be paused may move for ever. */
static void
stop_animation (Fixture *fixture)
{
  tc_scene_handle_event (fixture->scene, &(TcEvent){ TC_EVENT_SUSPEND });
  if (!advance_until_idle (fixture))
    g_action_group_activate_action (tc_scene_get_actions (fixture->scene), "toggle-play", NULL);
  g_assert_true (advance_until_idle (fixture));
}

static void
assert_readable (TcScene *scene)
{
  guint columns, rows;

  g_assert_cmpstr (tc_scene_get_description (scene), !=, "");
  tc_scene_get_grid (scene, &columns, &rows);
  for (guint cell = 0; cell < columns * rows; cell++)
    {
      TcRect area = { 0 };
      g_autofree char *name = tc_scene_describe_cell (scene, cell % columns, cell / columns, &area);

      g_assert_cmpstr (name, >, "");
      g_assert_cmpfloat (area.width * area.height, >, 0);
    }
}

static void
test_info (Fixture *fixture, gconstpointer data)
{
  const TcSceneInfo *info = data;

  g_assert_true (tc_registry_find (info->id, NULL) == info);
  g_assert_cmpstr (info->title, >, "");
  g_assert_cmpstr (info->how_to_play, >, "");
  g_assert_cmpstr (info->technique, >, "");
  for (const TcShortcut *shortcut = info->shortcuts; shortcut->accelerator != NULL; shortcut++)
    g_assert_cmpstr (shortcut->title, >, "");
  assert_readable (fixture->scene);
}

/* The view draws only after "changed", so a scene that changes without emitting it looks frozen. */
static void
test_random_use (Fixture *fixture, gconstpointer info)
{
  g_autoptr (TcPicture) shown = NULL;

  set_any_viewport (fixture);
  for (int step = 0; step < N_STEPS; step++)
    {
      const gboolean was_idle = !fixture->needs_frame;
      g_autoptr (TcPicture) before = g_steal_pointer (&shown);

      if (step % 50 == 49)
        stop_animation (fixture);
      else
        take_any_step (fixture);

      shown = tc_picture_of_scene (fixture->scene);
      if (was_idle && !fixture->needs_frame && step % 50 != 49)
        g_assert_true (tc_picture_equal (shown, before));
      assert_readable (fixture->scene);
    }
}

/* Draws `item` alone, on a picture that is larger than its bounds on every side. */
static TcPicture *
draw_item (const TcDisplayItem *item)
{
  const TcRect area = tc_rect_inset (tc_rect_round_outwards (item->bounds), -ITEM_MARGIN);
  TcPicture *picture = tc_picture_new (area.width, area.height, 1);

  cairo_translate (picture->cr, -area.x, -area.y);
  item->draw (item->data, picture->cr);
  g_assert_cmpint (cairo_status (picture->cr), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

static void
check_item_cb (gpointer pictures, const TcDisplayItem *item, const TcTransform *transform)
{
  g_autoptr (TcPicture) picture = draw_item (item);
  const TcPicture *expected = g_hash_table_lookup (pictures, item);
  const TcRect ink = tc_picture_find_ink (picture, 0);
  const TcRect bounds =
      tc_rect_inset ((TcRect){ 0, 0, picture->width, picture->height }, ITEM_MARGIN);

  if (ink.width > 0 && !tc_rect_equal (tc_rect_intersect (ink, bounds), ink))
    g_error ("The item with bounds %gx%g at (%g, %g) paints %gx%g at an offset of (%g, %g)",
             item->bounds.width, item->bounds.height, item->bounds.x, item->bounds.y, ink.width,
             ink.height, ink.x - ITEM_MARGIN, ink.y - ITEM_MARGIN);

  if (expected != NULL)
    g_assert_true (tc_picture_equal (picture, expected));
  else if (item->revision != TC_REVISION_UNCACHED)
    g_hash_table_insert (pictures, g_memdup2 (item, sizeof *item), g_steal_pointer (&picture));
}

/* The view clips an item to its bounds and reuses the recording of an equal one, so wrong bounds
 * or an incomplete revision would show in the window alone. */
static void
test_display_items (Fixture *fixture, gconstpointer info)
{
  g_autoptr (GHashTable) pictures = g_hash_table_new_full (
      tc_display_item_hash, tc_display_item_equal, g_free, (GDestroyNotify) tc_picture_free);

  /* The one item of such a scene is the viewport, to which the scene may leave the clipping. */
  if (TC_SCENE_GET_CLASS (fixture->scene)->draw != NULL)
    return;

  for (int step = 0; step < 2 * N_STEPS; step++)
    {
      TcDisplayList list = { check_item_cb, pictures };

      if (step % 100 == 0)
        {
          set_any_viewport (fixture);
          g_hash_table_remove_all (pictures);
        }
      else if (step % 2 == 0)
        advance_scene (fixture, choose_index (fixture, 10 * TC_FRAME_TIME));
      else if (choose_index (fixture, 8) != 0)
        send_any_event (fixture);
      else
        (choose_index (fixture, 2) ? set_any_option : activate_any_action) (fixture);
      tc_scene_build_display_list (fixture->scene, &list);
    }
}

/* The bounds of the items of a frame, by their identity and transform. */
static void
collect_item_cb (gpointer frame, const TcDisplayItem *item, const TcTransform *transform)
{
  const TcRect bounds = tc_rect_round_outwards (tc_rect_scale (item->bounds, transform->scale));
  const cairo_rectangle_int_t rect = { transform->x + bounds.x, transform->y + bounds.y,
                                       bounds.width, bounds.height };
  guint64 key =
      item->revision == TC_REVISION_UNCACHED ? (guint32) g_test_rand_int () : item->revision;

  key = tc_revision_add_bytes (key, &item->bounds, sizeof item->bounds);
  key = tc_revision_add_bytes (key, transform, sizeof *transform);
  g_hash_table_insert (frame, g_memdup2 (&key, sizeof key), g_memdup2 (&rect, sizeof rect));
}

static GHashTable *
collect_items (TcScene *scene)
{
  GHashTable *frame = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, g_free);

  tc_scene_build_display_list (scene, &(TcDisplayList){ collect_item_cb, frame });
  return frame;
}

/* The area that the items which are in only one of two frames cover. */
static double
compute_damage_area (GHashTable *const frames[2])
{
  cairo_region_t *damage = cairo_region_create ();
  double area = 0;

  for (int i = 0; i < 2; i++)
    {
      GHashTableIter iter;
      gpointer key, rect;

      g_hash_table_iter_init (&iter, frames[i]);
      while (g_hash_table_iter_next (&iter, &key, &rect))
        if (!g_hash_table_contains (frames[1 - i], key))
          cairo_region_union_rectangle (damage, rect);
    }
  for (int i = 0; i < cairo_region_num_rectangles (damage); i++)
    {
      cairo_rectangle_int_t rect;

      cairo_region_get_rectangle (damage, i, &rect);
      area += (double) rect.width * rect.height;
    }
  cairo_region_destroy (damage);
  return area;
}

static void
test_damage_follows_movement (Fixture *fixture, gconstpointer info)
{
  const TcViewport viewport = tc_viewport_new (3840, 2160);
  const int frame_count = 120;
  double area = 0;

  tc_scene_set_viewport (fixture->scene, &viewport);
  tc_scene_play_until (fixture->scene, 0);
  for (int i = 0; i < frame_count; i++)
    {
      g_autoptr (GHashTable) before = collect_items (fixture->scene), after = NULL;

      tc_scene_advance (fixture->scene, TC_FRAME_TIME);
      after = collect_items (fixture->scene);
      area += compute_damage_area ((GHashTable *[]){ before, after });
    }
  g_assert_cmpfloat (area, >, 0);
  g_assert_cmpfloat (area / frame_count, <, viewport.width * viewport.height / 10);
}

static void
test_sizes (Fixture *fixture, gconstpointer data)
{
  static const double sizes[][3] = {
    { 1, 1, 1 }, { 3840, 2160, 1 }, { 1, 2160, 1 }, { 1920, 1080, 2 }, { 3840, 1, 1 },
  };
  const TcSceneInfo *info = data;

  tc_scene_play_until (fixture->scene, info->thumbnail_ms * 1000L);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      TcViewport viewport = tc_viewport_new (sizes[i][0], sizes[i][1]);
      g_autoptr (TcPicture) picture = NULL;

      viewport.scale = sizes[i][2];
      tc_scene_set_viewport (fixture->scene, &viewport);
      for (int event = 0; event < 10; event++)
        send_any_event (fixture);
      advance_any_time (fixture);

      picture = tc_picture_of_scene (fixture->scene);
      if (MIN (viewport.width, viewport.height) > 1)
        g_assert_cmpfloat (tc_picture_find_ink (picture, 0).width, >, picture->width / 4.0);
    }
}

static TcPicture *
draw_thumbnail (const TcSceneInfo *info, const TcTheme *theme)
{
  g_autoptr (TcScene) scene = tc_scene_new (info, 1);
  TcViewport viewport = tc_viewport_new (360, 400);

  viewport.theme = theme;
  tc_scene_set_viewport (scene, &viewport);
  tc_scene_play_until (scene, info->thumbnail_ms * 1000L);
  return tc_picture_of_scene (scene);
}

static void
test_repeatable (Fixture *fixture, gconstpointer info)
{
  for (int style = 0; style < TC_TEST_N_THEMES; style++)
    {
      const TcTheme *theme = tc_test_theme (style);
      g_autoptr (TcPicture) first = draw_thumbnail (info, theme);
      g_autoptr (TcPicture) second = draw_thumbnail (info, theme);

      g_assert_cmpfloat (tc_picture_find_ink (first, 0).width, >, 0);
      g_assert_true (tc_picture_equal (first, second));
    }
}

static void
test_animations_off (Fixture *fixture, gconstpointer info)
{
  TcViewport viewport = tc_viewport_new (360, 400);

  viewport.animations = FALSE;
  tc_scene_set_viewport (fixture->scene, &viewport);
  g_assert_false (tc_scene_advance (fixture->scene, TC_FRAME_TIME));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (Fixture *fixture, gconstpointer info);
  } tests[] = {
    { "info", test_info },
    { "random-use", test_random_use },
    { "display-items", test_display_items },
    { "sizes", test_sizes },
    { "repeatable", test_repeatable },
    { "animations-off", test_animations_off },
  };
  static const char *const mostly_static_ids[] = { "wild-tile", "blocks", "oscillation", "distance",
                                                   "chain" };

  tc_test_init (&argc, &argv);
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/contract/%s/%s", (*info)->id, tests[i].name);

        g_test_add (path, Fixture, *info, set_up, tests[i].run, tear_down);
      }
  for (gsize i = 0; i < G_N_ELEMENTS (mostly_static_ids); i++)
    {
      g_autofree char *path = g_strdup_printf ("/contract/%s/damage", mostly_static_ids[i]);

      g_test_add (path, Fixture, tc_registry_find (mostly_static_ids[i], NULL), set_up,
                  test_damage_follows_movement, tear_down);
    }
  return g_test_run ();
}
