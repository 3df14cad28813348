#include "app/scene-view/node-cache.h"

#include "scenes/registry.h"
#include "support/picture.h"
#include "support/support.h"

/* Both are whole pixels at every scale below. */
#define WIDTH 520
#define HEIGHT 440

/* Compositing through a temporary surface rounds, and Cairo's coordinates are fixed-point. A seam,
 * or an edge that is resampled, differs by more. */
#define MAX_CHANNEL_ERROR 24

/* A glyph that lies halfway between two pixels can be rounded to either. */
#define MAX_DIFFERING_CHANNELS 1000

static TcScene *
create_running_scene (const TcSceneInfo *info, double scale)
{
  TcScene *scene = tc_scene_new (info, 1);
  TcViewport viewport = tc_viewport_new (WIDTH, HEIGHT);

  viewport.scale = scale;
  tc_scene_set_viewport (scene, &viewport);
  tc_scene_play_until (scene, info->thumbnail_ms * 1000L);
  return scene;
}

static guint
count_differing_channels (const TcPicture *a, const TcPicture *b)
{
  const guint8 *first = (const guint8 *) a->pixels, *second = (const guint8 *) b->pixels;
  guint count = 0;

  for (int i = 0; i < 4 * a->width * a->height; i++)
    count += ABS (first[i] - second[i]) > MAX_CHANNEL_ERROR;
  return count;
}

static void
assert_frame_matches_direct_drawing (TcNodeCache *cache, TcScene *scene)
{
  g_autoptr (GskRenderNode) frame = tc_node_cache_build_frame (cache, scene);
  g_autoptr (TcPicture) expected = tc_picture_of_scene (scene);
  g_autoptr (TcPicture) actual =
      tc_picture_new (WIDTH, HEIGHT, tc_scene_get_viewport (scene)->scale);

  gsk_render_node_draw (frame, actual->cr);
  g_assert_cmpuint (count_differing_channels (actual, expected), <, MAX_DIFFERING_CHANNELS);
}

/* One cache serves every scale, so a recording kept across a viewport change would show too. */
static void
test_sharp_at_every_scale (gconstpointer info)
{
  static const double scales[] = { 1, 1.25, 1.5, 2 };
  g_autoptr (TcNodeCache) cache = tc_node_cache_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (TcScene) scene = create_running_scene (info, scales[i]);

      tc_scene_handle_event (scene, &(TcEvent){ TC_EVENT_SWIPE, .direction = TC_DIRECTION_DOWN });
      for (int frame = 0; frame < 3; frame++)
        {
          tc_scene_advance (scene, 4 * TC_FRAME_TIME);
          assert_frame_matches_direct_drawing (cache, scene);
        }
    }
}

static GskRenderNode *
get_item_node (GskRenderNode *frame, guint index)
{
  return gsk_transform_node_get_child (gsk_container_node_get_child (frame, index));
}

static void
test_unchanged_items_keep_their_nodes (void)
{
  g_autoptr (TcNodeCache) cache = tc_node_cache_new ();
  g_autoptr (TcScene) scene = create_running_scene (tc_registry_find ("2048", NULL), 1);
  g_autoptr (GskRenderNode) first = tc_node_cache_build_frame (cache, scene);
  g_autoptr (GskRenderNode) second = tc_node_cache_build_frame (cache, scene);

  g_assert_cmpuint (gsk_container_node_get_n_children (first), >, 2);
  for (guint i = 0; i < gsk_container_node_get_n_children (first); i++)
    g_assert_true (get_item_node (first, i) == get_item_node (second, i));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  /* This registers the node types, even without a display. */
  g_unsetenv ("DISPLAY");
  gdk_set_allowed_backends ("x11");
  gtk_init_check ();
  g_test_add_func ("/node-cache/unchanged-items-keep-their-nodes",
                   test_unchanged_items_keep_their_nodes);
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      g_autofree char *path = g_strconcat ("/node-cache/sharp-at-every-scale/", (*info)->id, NULL);

      g_test_add_data_func (path, *info, test_sharp_at_every_scale);
    }
  return g_test_run ();
}
