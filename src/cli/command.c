#include "cli/command.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/import/import-io.h"

gboolean
tc_set_usage_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

static void
remove_first (char **argv)
{
  const guint length = g_strv_length (argv);

  g_free (argv[0]);
  memmove (argv, argv + 1, length * sizeof *argv);
}

gboolean
tc_command_parse (const TcCommand *self, const GOptionEntry *options, char ***argv, guint min,
                  guint max, GError **error)
{
  g_autofree char *program = g_strjoin (" ", "tilecade-cli", self->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (self->operands);

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (self->summary));
  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, argv, error))
    return FALSE;

  remove_first (*argv);
  if (g_strcmp0 ((*argv)[0], "--") == 0)
    remove_first (*argv);

  if (g_strv_length (*argv) < min)
    /* Translators: %s is a placeholder from the usage line, such as FILE. */
    return tc_set_usage_error (error, _ ("Missing argument: %s"), self->operands);
  if (g_strv_length (*argv) > max)
    return tc_set_usage_error (error, _ ("Unexpected argument “%s”"), (*argv)[max]);
  return TRUE;
}

gboolean
tc_option_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                        guint64 *number, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, &cause)
         || tc_set_usage_error (error, "%s: %s", option, cause->message);
}

gboolean
tc_option_parse_level (const char *text, TcCoachLevel *level, GError **error)
{
  static const char *const names[TC_COACH_N_LEVELS] = { "fast", "normal", "deep" };

  if (text == NULL)
    return TRUE;
  for (*level = 0; *level < TC_COACH_N_LEVELS; (*level)++)
    if (g_str_equal (text, names[*level]))
      return TRUE;
  /* Translators: fast, normal and deep are typed by the user; keep them in English. */
  return tc_set_usage_error (error, "--level: %s", _ ("Choose fast, normal or deep"));
}

TcGame *
tc_operand_read_game (const char *operand, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (operand);
  g_autofree char *name = g_filename_display_name (operand);
  TcGame *game = tc_import_file (file, NULL, NULL, error);

  if (game == NULL)
    g_prefix_error (error, "%s: ", name);
  return game;
}
