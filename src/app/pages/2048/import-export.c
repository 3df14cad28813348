#include "app/pages/2048/import-export.h"

#include <glib/gi18n.h>

#include "app/pages/2048/editor-page.h"
#include "app/widgets/clipboard-import.h"
#include "app/widgets/game-saver.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "core/import/import-io.h"
#include "core/settings.h"
#include "model/2048/board-text.h"
#include "model/2048/game-code.h"

#define DATA_KEY "tc-import-export"

typedef struct
{
  TcGameController *controller;
  GCancellable *cancellable;   /* of the latest import, which supersedes any other */
  TcEditorScene *editor_scene; /* NULL until the editor is first opened */
} State;

static void
state_free (gpointer data)
{
  State *state = data;

  g_cancellable_cancel (state->cancellable);
  g_clear_object (&state->cancellable);
  g_clear_object (&state->editor_scene);
  g_object_unref (state->controller);
  g_free (state);
}

static State *
get_state (gpointer widget)
{
  return g_object_get_data (widget, DATA_KEY);
}

static const TcGame *
get_game (gpointer widget)
{
  return tc_game_controller_get_game (get_state (widget)->controller);
}

static GCancellable *
start_import (gpointer widget)
{
  State *state = get_state (widget);

  g_cancellable_cancel (state->cancellable);
  g_clear_object (&state->cancellable);
  state->cancellable = g_cancellable_new ();
  return state->cancellable;
}

static gboolean
is_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
show_undo_toast (GtkWidget *widget, const char *message)
{
  tc_widget_show_undo_toast (widget, message, "scene.previous-game", NULL);
}

/* @game: (transfer full)
 * @board_seed: decides the tiles that follow a lone board */
static void
start_game (gpointer widget, TcGame *game, TcImportKind kind, guint64 board_seed)
{
  TcGameController *controller = get_state (widget)->controller;

  switch (kind)
    {
    case TC_IMPORT_KIND_GAME:
      tc_game_controller_import_game (controller, game);
      break;
    case TC_IMPORT_KIND_BOARD:
      tc_game_edit_info (game)->seed = board_seed;
      tc_game_controller_start_copy (controller, game);
      break;
    case TC_IMPORT_KIND_CODE:
      tc_game_controller_deal_game (controller, tc_slot_from_game (game),
                                    tc_game_get_info (game)->seed);
      tc_game_free (game);
      break;
    }
}

/* From the command line: a seed, and a board or "". */
static void
deal_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  TcImportKind kind;
  const char *text;
  guint64 seed;
  TcGame *game;

  g_variant_get (parameter, "(t&s)", &seed, &text);
  game = *text != '\0' ? tc_import_text (text, &kind, NULL) : NULL;
  if (game != NULL)
    start_game (widget, game, kind, seed);
  else
    tc_game_controller_deal_game (get_state (widget)->controller, (TcSlot){ 0 }, seed);
}

/* The editor never starts from the game in play, whose advice must go through Hint. */
static void
edit_board_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  State *state = get_state (widget);

  if (state->editor_scene == NULL)
    {
      state->editor_scene =
          tc_editor_scene_new (tc_game_controller_get_slot (state->controller).size);
      tc_settings_bind_properties (tc_settings_get ("2048"), G_OBJECT (state->editor_scene));
    }
  tc_widget_push_subpage (widget, tc_editor_page_new (state->controller, state->editor_scene));
}

/* Files */

static void
file_read_cb (GObject *file, GAsyncResult *result, gpointer widget)
{
  g_autoptr (GError) error = NULL;
  TcImportKind kind;
  TcGame *game = tc_import_finish (result, &kind, &error);
  g_autofree char *basename = g_file_get_basename (G_FILE (file));
  g_autofree char *name = g_filename_display_name (basename != NULL ? basename : "");
  /* Translators: %s is a file's name. */
  g_autofree char *message =
      g_strdup_printf (game != NULL ? _ ("Opened “%s”") : _ ("Could not open “%s”"), name);

  if (game != NULL)
    {
      start_game (widget, game, kind, g_random_int ());
      show_undo_toast (widget, message);
    }
  else if (!is_cancelled (error))
    tc_widget_show_error (widget, message, error);
}

static void
open_file (GtkWidget *widget, GFile *file)
{
  tc_import_file_async (file, start_import (widget), file_read_cb, widget);
}

static void
open_uri_cb (GSimpleAction *action, GVariant *uri, gpointer widget)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  open_file (widget, file);
}

static void
file_chosen_cb (GtkFileChooser *chooser, int response, GtkWidget *widget)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL)
    open_file (widget, file);
  g_object_unref (chooser);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *const *patterns)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  for (; *patterns != NULL; patterns++)
    gtk_file_filter_add_pattern (filter, *patterns);
  gtk_file_chooser_add_filter (chooser, filter);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Open Game"), GTK_WINDOW (gtk_widget_get_root (widget)),
                                   GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  /* "saved" is what GNOME 2048 calls its game. */
  add_filter (
      GTK_FILE_CHOOSER (chooser), _ ("Games and Boards"),
      (const char *[]){ "*.2048", "saved", "*.json", "*.txt", "*.csv", "*.tsv", "*.md", NULL });
  add_filter (GTK_FILE_CHOOSER (chooser), _ ("All Files"), (const char *[]){ "*", NULL });
  g_signal_connect_object (chooser, "response", G_CALLBACK (file_chosen_cb), widget, 0);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
saved_cb (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = tc_games_save_as_finish (result, &error);
  /* Translators: %s is a file's name. */
  g_autofree char *message = name != NULL ? g_strdup_printf (_ ("Saved “%s”"), name) : NULL;

  if (name != NULL)
    tc_widget_show_toast (GTK_WIDGET (window), message);
  else if (!is_cancelled (error))
    tc_widget_show_error (GTK_WIDGET (window), _ ("Could not save the game"), error);
}

void
tc_widget_save_game (GtkWidget *widget, const TcGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) tc_game_free);

  g_ptr_array_add (games, tc_game_copy (game));
  tc_games_save_as_async (GTK_WINDOW (gtk_widget_get_root (widget)), games, saved_cb, NULL);
}

static void
save_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  tc_widget_save_game (widget, get_game (widget));
}

/* The clipboard */

static void
copy_position_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autofree char *text = tc_board_to_string (tc_game_get_board (get_game (widget)));

  tc_widget_copy_text (widget, text, _ ("Position copied"));
}

static void
copy_code_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  g_autofree char *code = tc_game_format_code (get_game (widget));
  /* Translators: %s is a game code, such as 4x4-K7Q2M9X. */
  g_autofree char *message = code != NULL ? g_strdup_printf (_ ("Copied the code %s"), code) : NULL;

  if (code != NULL)
    tc_widget_copy_text (widget, code, message);
  else
    tc_widget_show_toast (widget, _ ("This game has no code; save it as a file to share it"));
}

/* @game: (transfer full) (nullable) */
static void
finish_text_import (gpointer widget, TcGame *game, TcImportKind kind, const GError *error)
{
  static const char *const messages[] = {
    [TC_IMPORT_KIND_GAME] = N_ ("Game pasted"),
    [TC_IMPORT_KIND_BOARD] = N_ ("Position pasted"),
    [TC_IMPORT_KIND_CODE] = N_ ("Game started from its code"),
  };

  if (game != NULL)
    {
      start_game (widget, game, kind, g_random_int ());
      show_undo_toast (widget, _ (messages[kind]));
    }
  else if (!is_cancelled (error))
    tc_widget_show_error (widget, _ ("Could not paste"), error);
}

static void
clipboard_read_cb (GObject *clipboard, GAsyncResult *result, gpointer widget)
{
  g_autoptr (GError) error = NULL;
  TcImportKind kind = TC_IMPORT_KIND_GAME;
  TcGame *game = tc_clipboard_import_finish (result, &kind, &error);

  finish_text_import (widget, game, kind, error);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer widget)
{
  tc_clipboard_import_async (gtk_widget_get_clipboard (widget), start_import (widget),
                             clipboard_read_cb, widget);
}

static void
text_read_cb (GObject *stream, GAsyncResult *result, gpointer widget)
{
  g_autoptr (GError) error = NULL;
  TcImportKind kind = TC_IMPORT_KIND_GAME;
  TcGame *game = tc_import_finish (result, &kind, &error);

  finish_text_import (widget, game, kind, error);
}

static void
open_text_cb (GSimpleAction *action, GVariant *text, gpointer widget)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_variant_dup_string (text, NULL), -1, g_free);

  tc_import_stream_async (stream, start_import (widget), text_read_cb, widget);
}

void
tc_import_export_add_actions (GActionMap *actions, GtkWidget *widget, TcGameController *controller)
{
  static const GActionEntry entries[] = {
    { "copy-code", copy_code_cb },
    { "copy-position", copy_position_cb },
    { "deal", deal_cb, "(ts)" },
    { "edit-board", edit_board_cb },
    { "open", open_cb },
    { "open-text", open_text_cb, "s" },
    { "open-uri", open_uri_cb, "s" },
    { "paste", paste_cb },
    { "save", save_cb },
  };

  g_object_set_data_full (G_OBJECT (widget), DATA_KEY,
                          g_memdup2 (&(State){ g_object_ref (controller) }, sizeof (State)),
                          state_free);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), widget);
}
