#include "app/widgets/game-saver.h"

#include <glib/gi18n.h>

#include "core/game-io.h"
#include "model/2048/board-text.h"

typedef struct
{
  GPtrArray *games;
  char *path;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_ptr_array_unref (job->games);
  g_free (job->path);
  g_free (job);
}

static char *
suggest_name (const TcGame *game, guint copy_number)
{
  g_autofree char *size = tc_size_to_string (tc_game_get_size (game));
  g_autofree char *suffix = copy_number > 1 ? g_strdup_printf ("-%u", copy_number) : g_strdup ("");

  return g_strdup_printf ("%s-%" G_GUINT64_FORMAT "%s.2048", size, tc_game_get_score (game),
                          suffix);
}

static char *
find_unused_path (const char *directory, const TcGame *game)
{
  for (guint copy_number = 1;; copy_number++)
    {
      g_autofree char *name = suggest_name (game, copy_number);
      g_autofree char *path = g_build_filename (directory, name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  for (guint i = 0; i < job->games->len && error == NULL; i++)
    {
      TcGame *game = job->games->pdata[i];
      TcGameInfo *info = tc_game_edit_info (game);
      g_autofree char *path =
          job->games->len > 1 ? find_unused_path (job->path, game) : g_strdup (job->path);

      info->id = info->previous_id = info->next_id = info->order = 0;
      tc_game_write (game, path, &error);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, g_filename_display_basename (job->path), g_free);
}

static void
response_cb (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  Job *job = g_task_get_task_data (task);

  g_object_unref (chooser);
  if (file == NULL)
    {
      g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "No file was chosen");
      return;
    }

  /* A location that has no path fails to be written, and the error then names its URI. */
  job->path = g_file_peek_path (file) != NULL ? g_file_get_path (file) : g_file_get_uri (file);

  /* Closing the window must not cut a file short. */
  g_application_hold (g_application_get_default ());
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (g_application_release),
                            g_application_get_default ());
  g_task_run_in_thread (task, write_in_thread);
}

void
tc_games_save_as_async (GtkWindow *parent, GPtrArray *games, GAsyncReadyCallback callback,
                        gpointer data)
{
  GTask *task = g_task_new (parent, NULL, callback, data);
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Save Game"), parent,
      games->len > 1 ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE, NULL,
      NULL);
  g_autofree char *name = suggest_name (games->pdata[0], 1);

  g_task_set_task_data (task, g_memdup2 (&(Job){ g_ptr_array_ref (games) }, sizeof (Job)),
                        job_free);
  if (games->len == 1)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), task);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

char *
tc_games_save_as_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
