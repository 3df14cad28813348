/* Times clips from the scene to the finished file. If ffmpeg is on the PATH, it converts the same
 * frames, already drawn, to a GIF with a generated palette. */

#include <glib/gstdio.h>
#include <stdio.h>

#include "scenes/clip-job.h"
#include "scenes/clip-source.h"
#include "scenes/registry.h"
#include "support/picture.h"

#define DURATION_MS 3000
#define REPETITION_COUNT 3
#define GREETING "Happy birthday,\nGrandma!"

typedef struct
{
  const char *name, *scene_id;
  int width, height;
  guint density;
} Case;

static TcScene *
create_clip (const Case *self)
{
  g_autoptr (TcScene) scene = tc_scene_new (tc_registry_find (self->scene_id, NULL), 1);
  const TcViewport viewport = tc_viewport_new (self->width, self->height);

  if (g_str_equal (self->scene_id, "balls"))
    g_object_set (scene, "word", GREETING, "density", self->density, NULL);
  return tc_clip_source_create_clip (TC_CLIP_SOURCE (scene), &viewport,
                                     &(TcClipRange){ DURATION_MS });
}

static void
run_tilecade (const Case *self)
{
  g_autoptr (TcScene) clip = create_clip (self);
  g_autoptr (TcClipJob) job = tc_clip_job_new (clip, DURATION_MS, "clip.gif");

  g_assert_true (tc_clip_job_run (job, NULL, NULL));
}

static void
write_raw_frames (const Case *self)
{
  g_autoptr (TcScene) clip = create_clip (self);
  g_autoptr (TcPicture) picture = tc_picture_new (self->width, self->height, 1);
  const gsize pixel_count = (gsize) self->width * self->height;
  FILE *file = fopen ("frames.raw", "wb");

  g_assert_nonnull (file);
  for (int time = 0; time < DURATION_MS; time += TC_CLIP_FRAME_MS)
    {
      tc_scene_draw_for_export (clip, picture->cr);
      cairo_surface_flush (cairo_get_target (picture->cr));
      g_assert_cmpuint (fwrite (picture->pixels, sizeof (guint32), pixel_count, file), ==,
                        pixel_count);
      tc_scene_advance (clip, TC_CLIP_FRAME_MS * 1000);
    }
  g_assert_no_errno (fclose (file));
}

static void
run_ffmpeg (const Case *self)
{
  g_autofree char *command = g_strdup_printf (
      "ffmpeg -v error -y -f rawvideo -pixel_format bgra -video_size %dx%d -framerate 1000/%d "
      "-i frames.raw -filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse clip.gif",
      self->width, self->height, TC_CLIP_FRAME_MS);
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

static void
report_best_time (const Case *self, const char *program, void (*run) (const Case *))
{
  gint64 best = G_MAXINT64;
  GStatBuf status;

  for (int i = 0; i < REPETITION_COUNT; i++)
    {
      const gint64 start = g_get_monotonic_time ();

      run (self);
      best = MIN (best, g_get_monotonic_time () - start);
    }
  g_assert_no_errno (g_stat ("clip.gif", &status));
  g_print ("%-16s %-8s %6.0f ms %7.0f kB\n", self->name, program, best / 1000.0,
           status.st_size / 1000.0);
}

int
main (void)
{
  static const Case cases[] = {
    { "greeting", "balls", 800, 450 },         { "greeting-5000", "balls", 800, 450, 3 },
    { "greeting-1080p", "balls", 1920, 1080 }, { "2048", "2048", 560, 560 },
    { "wild-tile", "wild-tile", 800, 450 },    { "chain", "chain", 800, 450 },
  };
  g_autofree char *directory = g_dir_make_tmp ("tilecade-clips-XXXXXX", NULL);
  g_autofree char *ffmpeg = g_find_program_in_path ("ffmpeg");

  g_assert_no_errno (g_chdir (directory));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      report_best_time (&cases[i], "tilecade", run_tilecade);
      if (ffmpeg == NULL)
        continue;
      write_raw_frames (&cases[i]);
      report_best_time (&cases[i], "ffmpeg", run_ffmpeg);
      g_unlink ("frames.raw");
    }
  g_unlink ("clip.gif");
  return g_rmdir (directory);
}
