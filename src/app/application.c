#include "app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "app/scene-view/desktop-style.h"
#include "app/widgets/notification-area.h"
#include "app/window.h"
#include "core/installation.h"
#include "core/settings.h"

enum
{
  CARRY_ON = -1,
  EXIT_BAD_INPUT = 1,
  EXIT_BAD_USAGE = 2,
};

#define LAUNCH_ACTION_PREFIX "play-"

struct _TcApplication
{
  AdwApplication parent_instance;
  TcGameStore *store;
  TcWindow *window;
};

G_DEFINE_FINAL_TYPE (TcApplication, tc_application, ADW_TYPE_APPLICATION)

static const GOptionEntry options[] = {
  { "scene", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The scene to show"), "ID" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The seed for random numbers"), "N" },
  { "board", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The position to start from, such as 2,0/0,4"),
    "BOARD" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE]" },
  { NULL },
};

typedef struct
{
  const char *scene, *seed_text, *board, *file;
  gboolean several_files;
  guint64 seed;
} Request;

/* The scene that files, boards and seeds are for unless another is named. */
static const TcSceneInfo *
find_board_scene (void)
{
  const TcSceneInfo *const *info = tc_registry;

  while ((*info)->check_board == NULL)
    info++;
  return *info;
}

/* A NULL `id` keeps the scene that was last shown. */
static TcWindow *
present_scene (TcApplication *self, const char *id, guint64 seed)
{
  if (self->window == NULL)
    g_set_weak_pointer (&self->window, tc_window_new (GTK_APPLICATION (self), self->store, seed));

  tc_window_show_scene (self->window, id != NULL ? tc_registry_find (id, NULL) : NULL);
  gtk_window_present (GTK_WINDOW (self->window));
  return self->window;
}

static void
tc_application_activate (GApplication *application)
{
  present_scene (TC_APPLICATION (application), NULL, g_random_int ());
}

static void
tc_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  TcWindow *window =
      present_scene (TC_APPLICATION (application), find_board_scene ()->id, g_random_int ());
  g_autofree char *uri = g_file_get_uri (files[0]);
  g_autoptr (GError) error = NULL;

  if (n_files == 1)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "scene.open-uri", "s", uri);
      return;
    }

  error = g_error_new (G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       ngettext ("%d file was given. Open one at a time.",
                                 "%d files were given. Open one at a time.", n_files),
                       n_files);
  tc_widget_show_error (GTK_WIDGET (window), _ ("The files cannot be opened"), error);
}

/* GIO takes any name with a colon, such as "game-12:30.2048", for a URI. */
static GFile *
create_file_for_argument (GApplicationCommandLine *command_line, const char *argument)
{
  const gboolean is_misread = g_uri_peek_scheme (argument) != NULL && !strstr (argument, ":/");
  g_autofree char *name = g_strconcat (is_misread ? "./" : "", argument, NULL);

  return g_application_command_line_create_file_for_arg (command_line, name);
}

static gboolean
read_request (GVariantDict *dict, Request *request, GError **error)
{
  g_autofree const char **files = NULL;

  *request = (Request){ .seed = g_random_int () };
  g_variant_dict_lookup (dict, "scene", "&s", &request->scene);
  g_variant_dict_lookup (dict, "seed", "&s", &request->seed_text);
  g_variant_dict_lookup (dict, "board", "&s", &request->board);
  if (g_variant_dict_lookup (dict, G_OPTION_REMAINING, "^a&ay", &files) && files[0] != NULL)
    {
      request->file = files[0];
      request->several_files = files[1] != NULL;
    }
  if (request->scene == NULL && (request->seed_text || request->board || request->file))
    request->scene = find_board_scene ()->id;

  return (request->scene == NULL || tc_registry_find (request->scene, error) != NULL)
         && (request->board == NULL || find_board_scene ()->check_board (request->board, error))
         && (request->seed_text == NULL
             || g_ascii_string_to_unsigned (request->seed_text, 10, 0, G_MAXUINT64, &request->seed,
                                            error));
}

static int
fail (int status, const char *message)
{
  g_printerr ("tilecade: %s\n", message);
  return status;
}

/* Mistakes are reported here, by the process that was given them and before any window opens. */
static int
tc_application_handle_local_options (GApplication *application, GVariantDict *dict)
{
  g_autoptr (GError) error = NULL;
  Request request;

  if (g_variant_dict_contains (dict, "version"))
    {
      g_print ("tilecade " TC_VERSION "\n");
      return EXIT_SUCCESS;
    }
  if (!read_request (dict, &request, &error))
    return fail (EXIT_BAD_INPUT, error->message);
  if ((request.board || request.file)
      && g_ascii_strcasecmp (request.scene, find_board_scene ()->id) != 0)
    return fail (EXIT_BAD_USAGE, _ ("This scene has no board"));
  if (request.several_files || (request.file && (request.board || request.seed_text)))
    return fail (EXIT_BAD_USAGE, _ ("Give one file, without a board or a seed"));
  return CARRY_ON;
}

static int
tc_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  Request request;
  GtkWidget *window;

  if (!read_request (g_application_command_line_get_options_dict (command_line), &request, NULL))
    return EXIT_BAD_INPUT;

  if (request.file != NULL)
    {
      g_autoptr (GFile) file = create_file_for_argument (command_line, request.file);

      tc_application_open (application, &file, 1, "");
      return EXIT_SUCCESS;
    }

  window = GTK_WIDGET (present_scene (TC_APPLICATION (application), request.scene, request.seed));
  if (request.seed_text != NULL || request.board != NULL)
    gtk_widget_activate_action (window, "scene.deal", "(ts)", request.seed,
                                request.board != NULL ? request.board : "");
  return EXIT_SUCCESS;
}

/* A signal cannot wait for an answer, so nothing is asked. */
static gboolean
signal_cb (gpointer data)
{
  TcApplication *self = data;

  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  return G_SOURCE_CONTINUE;
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcApplication *self = data;

  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
}

/* A text that was dropped on the window, whichever scene it shows. */
static void
open_text_cb (GSimpleAction *action, GVariant *text, gpointer self)
{
  TcWindow *window = present_scene (self, find_board_scene ()->id, g_random_int ());

  gtk_widget_activate_action_variant (GTK_WIDGET (window), "scene.open-text", text);
}

/* The desktop file's actions, which D-Bus activation asks for by name. */
static void
launch_scene_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_scene (self, g_action_get_name (G_ACTION (action)) + strlen (LAUNCH_ACTION_PREFIX),
                 g_random_int ());
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcApplication *self = data;
  g_autoptr (GString) comments = g_string_new (NULL);

  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    if ((*info)->credits != NULL)
      g_string_append_printf (comments, "%s ", _ ((*info)->credits));
  g_string_append (comments, _ ("The translations are model-translated."));

  /* clang-format off */
  adw_show_about_window (GTK_WINDOW (self->window),
                         "application-name", _ ("Tilecade"),
                         "application-icon", TC_APP_ID,
                         "version", TC_VERSION,
                         "developer-name", _ ("The Tilecade project"),
                         "comments", comments->str,
                         "license-type", GTK_LICENSE_GPL_3_0,
                         NULL);
  /* clang-format on */
}

static void
add_actions (TcApplication *self)
{
  static const GActionEntry actions[] = { { "about", about_cb },
                                          { "open-text", open_text_cb, "s" },
                                          { "quit", quit_cb } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", "<Control>w", NULL });
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      g_autofree char *name = g_strconcat (LAUNCH_ACTION_PREFIX, (*info)->id, NULL);

      g_action_map_add_action_entries (G_ACTION_MAP (self),
                                       &(GActionEntry){ name, launch_scene_cb }, 1, self);
    }
}

/* A signal that the parent process ignores, as nohup does, stays ignored. */
static void
handle_signals (TcApplication *self)
{
  static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    {
      struct sigaction inherited;

      if (sigaction (quit_signals[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        g_unix_signal_add (quit_signals[i], signal_cb, self);
    }
  signal (SIGXFSZ, SIG_IGN);
}

static void
tc_application_startup (GApplication *application)
{
  TcApplication *self = TC_APPLICATION (application);
  g_autofree char *icons = tc_installation_build_path ("icons");
  g_autofree char *data_path = g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);
  g_autofree char *cache_path = g_build_filename (g_get_user_cache_dir (), GETTEXT_PACKAGE, NULL);

  G_APPLICATION_CLASS (tc_application_parent_class)->startup (application);

  /* Otherwise an idle thread of GTask's pool would wake to end itself. */
  g_thread_pool_set_max_idle_time (0);
  self->store = tc_game_store_new (data_path, cache_path, tc_settings_get (find_board_scene ()->id),
                                   tc_store_backend_get_default ());

  tc_desktop_style_install_accent (gdk_display_get_default ());
  g_set_application_name (_ ("Tilecade"));
  gtk_icon_theme_add_search_path (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                  icons);
  gtk_window_set_default_icon_name (TC_APP_ID);
  add_actions (self);
  handle_signals (self);
}

static void
flushed_cb (GObject *store, GAsyncResult *result, gpointer done)
{
  g_ptr_array_unref (tc_game_store_flush_finish (TC_GAME_STORE (store), result));
  *(gboolean *) done = TRUE;
}

static void
tc_application_shutdown (GApplication *application)
{
  TcApplication *self = TC_APPLICATION (application);
  gboolean done = FALSE;

  tc_game_store_flush_async (self->store, flushed_cb, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  g_clear_object (&self->store);
  tc_settings_flush ();
  G_APPLICATION_CLASS (tc_application_parent_class)->shutdown (application);
}

static void
tc_application_class_init (TcApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->handle_local_options = tc_application_handle_local_options;
  application_class->startup = tc_application_startup;
  application_class->shutdown = tc_application_shutdown;
  application_class->activate = tc_application_activate;
  application_class->open = tc_application_open;
  application_class->command_line = tc_application_command_line;
}

static void
tc_application_init (TcApplication *self)
{
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

GApplication *
tc_application_new (void)
{
  return g_object_new (TC_TYPE_APPLICATION, "application-id", TC_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
