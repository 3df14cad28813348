#include <glib/gi18n.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "core/installation.h"

enum
{
  EXIT_BAD_INPUT = 1,
  EXIT_BAD_USAGE = 2,
};

static const TcCommand *const commands[] = {
  &tc_scenes_command, &tc_render_command, &tc_example_command,  &tc_replay_command,
  &tc_hint_command,   &tc_review_command, &tc_autoplay_command,
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: tilecade-cli COMMAND [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-9s %-7s %s\n", commands[i]->name, commands[i]->operands,
             _ (commands[i]->summary));
  g_print ("\n%s\n", _ ("Add --help to a command to see its options."));
}

static gboolean
dispatch (char ***argv, GError **error)
{
  const char *name = (*argv)[0];

  if (name == NULL)
    return tc_set_usage_error (error, _ ("Missing argument: %s"), "COMMAND");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return commands[i]->run (commands[i], argv, error);

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_print ("tilecade-cli " TC_VERSION "\n");
  else
    return tc_set_usage_error (error, _ ("Unknown command “%s”"), name);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = g_strdupv (argv + 1);
  g_autoptr (GError) error = NULL;

  tc_installation_init_locale ();
  tc_console_init ();
  if (dispatch (&arguments, &error))
    return EXIT_SUCCESS;

  g_printerr ("tilecade-cli: %s\n", error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_BAD_INPUT;

  g_printerr ("%s\n", _ ("Try “tilecade-cli --help”."));
  return EXIT_BAD_USAGE;
}
