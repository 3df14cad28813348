#include "cli/console.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static gboolean
write_text (FILE *stream, const char *text)
{
  g_autofree char *converted = NULL;

  if (!g_get_charset (NULL))
    {
      converted = g_locale_from_utf8 (text, -1, NULL, NULL, NULL);
      if (converted == NULL)
        converted = g_str_to_ascii (text, "C");
    }
  return fputs (converted != NULL ? converted : text, stream) != EOF && fflush (stream) == 0;
}

/* This exits, rather than leaving the check to main (), because GOption does so after --help. */
static void
print_cb (const char *text)
{
  if (write_text (stdout, text))
    return;

  /* Translators: %s is the system's reason. */
  g_autofree char *message =
      g_strdup_printf (_ ("Could not write the result: %s"), g_strerror (errno));

  g_printerr ("tilecade-cli: %s\n", message);
  _Exit (EXIT_FAILURE);
}

static void
printerr_cb (const char *text)
{
  write_text (stderr, text);
}

void
tc_console_init (void)
{
  /* The C locale has only ASCII, but arguments and file names are UTF-8 all the same. */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  g_set_print_handler (print_cb);
  g_set_printerr_handler (printerr_cb);
}
