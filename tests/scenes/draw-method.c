/* No scene in the registry implements draw (), so the contract test does not cover it. */

#include "support/picture.h"
#include "support/support.h"

#define WIDTH 60
#define HEIGHT 40
#define FILLED_AREA ((TcRect){ 10, 20, 30, 5 })

#define TC_TYPE_MOCK_SCENE (tc_mock_scene_get_type ())
G_DECLARE_FINAL_TYPE (TcMockScene, tc_mock_scene, TC, MOCK_SCENE, TcScene)

struct _TcMockScene
{
  TcScene parent_instance;
};

G_DEFINE_FINAL_TYPE (TcMockScene, tc_mock_scene, TC_TYPE_SCENE)

static void
tc_mock_scene_draw (TcScene *scene, cairo_t *cr)
{
  cairo_rectangle (cr, FILLED_AREA.x, FILLED_AREA.y, FILLED_AREA.width, FILLED_AREA.height);
  cairo_fill (cr);
}

static void
tc_mock_scene_class_init (TcMockSceneClass *klass)
{
  TC_SCENE_CLASS (klass)->draw = tc_mock_scene_draw;
}

static void
tc_mock_scene_init (TcMockScene *self)
{
}

/* The view would reuse the first frame of an item with any other revision. */
static void
check_item_cb (gpointer item_count, const TcDisplayItem *item, const TcTransform *transform)
{
  g_assert_true (tc_rect_equal (item->bounds, (TcRect){ 0, 0, WIDTH, HEIGHT }));
  g_assert_cmpuint (item->revision, ==, TC_REVISION_UNCACHED);
  ++*(guint *) item_count;
}

static void
test_one_uncached_item (void)
{
  g_autoptr (TcScene) scene = g_object_new (TC_TYPE_MOCK_SCENE, NULL);
  const TcViewport viewport = tc_viewport_new (WIDTH, HEIGHT);
  g_autoptr (TcPicture) picture = NULL;
  guint item_count = 0;

  tc_scene_set_viewport (scene, &viewport);
  tc_scene_build_display_list (scene, &(TcDisplayList){ check_item_cb, &item_count });
  g_assert_cmpuint (item_count, ==, 1);

  picture = tc_picture_of_scene (scene);
  g_assert_true (tc_rect_equal (tc_picture_find_ink (picture, 0), FILLED_AREA));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/draw-method/one-uncached-item", test_one_uncached_item);
  return g_test_run ();
}
