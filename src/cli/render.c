#include <glib-unix.h>
#include <glib/gi18n.h>

#include "cli/balls-options.h"
#include "cli/commands.h"
#include "core/import/import.h"
#include "model/2048/board-text.h"
#include "paint/export.h"
#include "scenes/clip-job.h"
#include "scenes/clip-source.h"
#include "scenes/registry.h"

#define MAX_TIME_MS ((guint64) 24 * 60 * 60 * 1000)

static gboolean
parse_size (const char *text, TcViewport *viewport, GError **error)
{
  g_auto (GStrv) sides = g_strsplit_set (text != NULL ? text : "800x600", "xX", 3);
  guint64 width, height;

  if (g_strv_length (sides) != 2)
    return tc_set_usage_error (error, _ ("A picture’s size is width by height, such as 800x600"));
  if (!tc_option_parse_number ("--size", g_strstrip (sides[0]), 1, TC_EXPORT_MAX_SIDE, &width,
                               error)
      || !tc_option_parse_number ("--size", g_strstrip (sides[1]), 1, TC_EXPORT_MAX_SIDE, &height,
                                  error))
    return FALSE;

  *viewport = tc_viewport_new (width, height);
  return TRUE;
}

static gboolean
set_board (TcScene *scene, const char *text, GError **error)
{
  GActionGroup *actions = tc_scene_get_actions (scene);
  g_autoptr (TcGame) game = NULL;
  g_autofree char *board = NULL;

  if (!g_action_group_has_action (actions, "set-position"))
    return tc_set_usage_error (error, _ ("This scene has no board"));
  game = tc_import_text (text, NULL, error);
  if (game == NULL)
    return FALSE;

  board = tc_board_to_string (tc_game_get_board (game));
  g_action_group_activate_action (actions, "set-position", g_variant_new_string (board));
  return TRUE;
}

static void
draw_cb (gpointer scene, cairo_t *cr)
{
  tc_scene_draw_for_export (scene, cr);
}

typedef struct
{
  GCancellable *cancellable;
  GAsyncResult *result;
} ClipWait;

static gboolean
interrupt_cb (gpointer data)
{
  ClipWait *wait = data;

  g_cancellable_cancel (wait->cancellable);
  return G_SOURCE_CONTINUE;
}

static void
clip_written_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  ((ClipWait *) data)->result = g_object_ref (result);
}

/* A signal cancels the job, which then removes its temporary file. */
static gboolean
run_clip_job (TcClipJob *job, GError **error)
{
  ClipWait wait = { g_cancellable_new () };
  const guint source_ids[] = { g_unix_signal_add (SIGINT, interrupt_cb, &wait),
                               g_unix_signal_add (SIGTERM, interrupt_cb, &wait) };
  gboolean written;

  tc_clip_job_run_async (job, wait.cancellable, clip_written_cb, &wait);
  while (wait.result == NULL)
    g_main_context_iteration (NULL, TRUE);
  written = tc_clip_job_run_finish (wait.result, error);

  for (gsize i = 0; i < G_N_ELEMENTS (source_ids); i++)
    g_source_remove (source_ids[i]);
  g_object_unref (wait.result);
  g_object_unref (wait.cancellable);
  return written;
}

/* @duration_ms: 0 for the scene's default. */
static gboolean
write_clip (TcClipSource *source, gint64 start_time, guint duration_ms, const char *path,
            GError **error)
{
  const TcViewport *viewport = tc_scene_get_viewport (TC_SCENE (source));
  TcClipRange range = tc_clip_source_get_default_range (source);
  g_autoptr (TcScene) clip = NULL;
  g_autoptr (TcClipJob) job = NULL;

  /* The job checks too, but its thread needs memory first. */
  if (!tc_export_check_memory (TC_FORMAT_GIF, viewport->width, viewport->height, error))
    return FALSE;

  if (duration_ms > 0)
    range.duration_ms = duration_ms;
  clip = tc_clip_source_create_clip (source, viewport, &range);
  while (start_time > 0 && tc_scene_advance (clip, MIN (start_time, TC_FRAME_TIME)))
    start_time -= TC_FRAME_TIME;

  job = tc_clip_job_new (clip, range.duration_ms, path);
  return run_clip_job (job, error);
}

static gboolean
write_output (TcScene *scene, gint64 time, guint duration_ms, const char *path, GError **error)
{
  const TcViewport *viewport = tc_scene_get_viewport (scene);
  TcFormat format;

  if (!tc_format_from_name (path, &format, error))
    return FALSE;
  if (format != TC_FORMAT_GIF && duration_ms > 0)
    return tc_set_usage_error (error, _ ("%s needs a file name that ends in .gif"), "--duration");
  if (format == TC_FORMAT_GIF && TC_IS_CLIP_SOURCE (scene))
    return write_clip (TC_CLIP_SOURCE (scene), time, duration_ms, path, error);

  tc_scene_play_until (scene, time);
  return tc_export_to_file (path, viewport->width, viewport->height, draw_cb, scene, error);
}

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  g_autofree char *output = NULL, *time_text = NULL, *duration_text = NULL, *size = NULL;
  g_autofree char *seed_text = NULL, *board = NULL;
  g_auto (TcBallsOptions) balls = { 0 };
  gboolean dark = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
      N_ ("Write a PNG, SVG or PDF picture, or a GIF clip"), "FILE" },
    { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_ ("Play for this many milliseconds first"),
      "MS" },
    { "duration", 0, 0, G_OPTION_ARG_STRING, &duration_text,
      N_ ("The length of a clip, in milliseconds"), "MS" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("The picture’s width and height"), "WxH" },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_ ("Use the dark style") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The seed for random numbers"), "N" },
    { "board", 0, 0, G_OPTION_ARG_STRING, &board, N_ ("A 2048 position, such as 2,0/0,4"),
      "BOARD" },
    { "word", 0, 0, G_OPTION_ARG_STRING, &balls.word, N_ ("The text that the balls spell"),
      "TEXT" },
    { "density", 0, 0, G_OPTION_ARG_STRING, &balls.density,
      N_ ("From 0, a few large balls, to 6, which is 50,000"), "N" },
    { "font", 0, 0, G_OPTION_ARG_STRING, &balls.font, N_ ("The font family of the balls’ text"),
      "NAME" },
    { "colors", 0, 0, G_OPTION_ARG_STRING, &balls.colors, N_ ("The color scheme of the balls"),
      "NAME" },
    { "transparent", 0, 0, G_OPTION_ARG_NONE, &balls.transparent,
      N_ ("Leave out the background of the balls") },
    { NULL },
  };
  g_autoptr (TcScene) scene = NULL;
  const TcSceneInfo *info;
  guint64 time = 0, duration = 0, seed = 0;
  TcViewport viewport = { 0 };

  if (!tc_command_parse (self, options, argv, 1, 1, error)
      || !tc_option_parse_number ("--time", time_text, 0, MAX_TIME_MS, &time, error)
      || !tc_option_parse_number ("--duration", duration_text, TC_CLIP_MIN_DURATION_MS,
                                  TC_CLIP_MAX_DURATION_MS, &duration, error)
      || !tc_option_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed, error)
      || !parse_size (size, &viewport, error))
    return FALSE;
  if (output == NULL)
    return tc_set_usage_error (error, _ ("Missing argument: %s"), "-o FILE");

  info = tc_registry_find ((*argv)[0], error);
  if (info == NULL)
    return FALSE;

  scene = tc_scene_new (info, seed);
  viewport.theme = tc_theme_get (dark, FALSE);
  tc_scene_set_viewport (scene, &viewport);
  return (board == NULL || set_board (scene, board, error))
         && tc_balls_options_apply (&balls, scene, error)
         && write_output (scene, (gint64) time * 1000, duration, output, error);
}

const TcCommand tc_render_command = { "render", "ID", N_ ("Draw a scene into a picture or a clip"),
                                      run };
