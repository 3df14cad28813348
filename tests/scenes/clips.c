#include <glib/gstdio.h>

#include "scenes/2048/replay-scene.h"
#include "scenes/clip-job.h"
#include "scenes/clip-source.h"
#include "scenes/registry.h"
#include "support/gif.h"
#include "support/picture.h"
#include "support/support.h"

#define WIDTH 240
#define HEIGHT 160

static TcScene *
create_clip (TcScene *source, const TcClipRange *range)
{
  const TcViewport viewport = tc_viewport_new (WIDTH, HEIGHT);

  return tc_clip_source_create_clip (TC_CLIP_SOURCE (source), &viewport, range);
}

static TcTestGif *
export_clip (TcScene *source, const TcClipRange *range)
{
  g_autofree char *path = tc_test_build_path ("clip.gif");
  g_autoptr (TcScene) clip = create_clip (source, range);
  g_autoptr (TcClipJob) job = tc_clip_job_new (clip, range->duration_ms, path);

  g_assert_true (tc_clip_job_run (job, NULL, NULL));
  g_assert_cmpfloat (tc_clip_job_get_progress (job), ==, 1);
  return tc_test_gif_load (path);
}

static void
test_every_moving_scene (void)
{
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      g_autoptr (TcScene) scene = tc_scene_new (*info, 1);
      g_autoptr (TcPicture) before = tc_picture_of_scene (scene), after = NULL;
      g_autoptr (TcTestGif) gif = NULL;

      g_assert_cmpint (TC_IS_CLIP_SOURCE (scene), ==, !g_str_equal ((*info)->id, "basics"));
      if (!TC_IS_CLIP_SOURCE (scene))
        continue;

      g_assert_cmpuint (tc_clip_source_get_default_range (TC_CLIP_SOURCE (scene)).duration_ms, >,
                        1000);
      gif = export_clip (scene, &(TcClipRange){ 1000 });
      g_assert_true (gif->loops);
      g_assert_cmpuint (gif->duration_ms, ==, 1000);
      g_assert_cmpuint (gif->frames->len, >, 2);
      after = tc_picture_of_scene (scene);
      g_assert_true (tc_picture_equal (before, after));
    }
}

static void
test_balls_gather_rest_and_scatter (void)
{
  g_autoptr (TcScene) scene = tc_scene_new (tc_registry_find ("balls", NULL), 1), clip = NULL;
  g_autoptr (TcPicture) at_home = NULL, first = NULL, resting = NULL, last = NULL;

  g_object_set (scene, "word", "Hi\nAnn", "color-scheme", 3, NULL);
  clip = create_clip (scene, &(TcClipRange){ 3000 });
  tc_scene_set_viewport (scene, tc_scene_get_viewport (clip));
  at_home = tc_picture_of_scene (scene);

  first = tc_picture_of_scene (clip);
  tc_scene_advance (clip, 1500000);
  resting = tc_picture_of_scene (clip);
  tc_scene_advance (clip, 1499999);
  last = tc_picture_of_scene (clip);
  g_assert_false (tc_picture_equal (first, at_home));
  g_assert_true (tc_picture_equal (resting, at_home));
  g_assert_true (tc_picture_equal (last, first));
}

static void
test_transparent_background (void)
{
  g_autoptr (TcScene) scene = tc_scene_new (tc_registry_find ("balls", NULL), 1);

  for (gboolean transparent = FALSE; transparent <= TRUE; transparent++)
    {
      g_autoptr (TcTestGif) gif = NULL;

      g_object_set (scene, "transparent", transparent, NULL);
      gif = export_clip (scene, &(TcClipRange){ 300 });
      g_assert_cmphex (*(guint32 *) gif->frames->pdata[0], ==, transparent ? 0 : 0xfffafafa);
    }
}

static void
assert_shows_position (TcScene *clip, TcReplayScene *replay, guint cursor)
{
  g_autoptr (TcPicture) actual = tc_picture_of_scene (clip), expected = NULL;

  tc_replay_scene_seek (replay, cursor);
  expected = tc_picture_of_scene (TC_SCENE (replay));
  g_assert_true (tc_picture_equal (actual, expected));
}

static void
test_stretch_of_replay (void)
{
  g_autoptr (TcReplayScene) replay =
      tc_replay_scene_new (tc_test_create_random_game ((TcSize){ 4, 4 }, 1, 60));
  const TcClipRange range = { 3000, 10, 15, 60 };
  g_autoptr (TcScene) clip = create_clip (TC_SCENE (replay), &range);

  tc_scene_set_viewport (TC_SCENE (replay), tc_scene_get_viewport (clip));
  assert_shows_position (clip, replay, range.start_move);
  for (guint time = 0; time < range.duration_ms; time += TC_CLIP_FRAME_MS)
    tc_scene_advance (clip, TC_CLIP_FRAME_MS * 1000);
  assert_shows_position (clip, replay, range.end_move);
}

static void
store_result_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static void
test_cancel_keeps_existing_file (void)
{
  g_autofree char *path = tc_test_build_path ("clips/old.gif"),
                  *directory = g_path_get_dirname (path);
  g_autofree char *contents = NULL;
  g_autoptr (TcScene) scene = tc_scene_new (tc_registry_find ("chain", NULL), 1);
  g_autoptr (TcScene) clip = create_clip (scene, &(TcClipRange){ TC_CLIP_MAX_DURATION_MS });
  g_autoptr (TcClipJob) job = tc_clip_job_new (clip, TC_CLIP_MAX_DURATION_MS, path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  tc_test_write_file (path, "precious", -1);
  tc_clip_job_run_async (job, cancellable, store_result_cb, &result);
  while (tc_clip_job_get_progress (job) == 0)
    g_thread_yield ();
  g_cancellable_cancel (cancellable);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_assert_false (tc_clip_job_run_finish (result, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  contents = tc_test_read_file (path);
  g_assert_cmpstr (contents, ==, "precious");
  /* No temporary file is left. */
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_rmdir (directory));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/clips/balls-gather-rest-and-scatter", test_balls_gather_rest_and_scatter);
  g_test_add_func ("/clips/transparent-background", test_transparent_background);
  g_test_add_func ("/clips/stretch-of-replay", test_stretch_of_replay);
  g_test_add_func ("/clips/cancel-keeps-existing-file", test_cancel_keeps_existing_file);
  g_test_add_func ("/clips/every-moving-scene", test_every_moving_scene);
  return g_test_run ();
}
