#include "core/terminal.h"

#include <glib.h>
#include <unistd.h>

void
tc_print_figure (const char *name, const char *format, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_print ("%s=%s\n", name, g_ascii_formatd (text, sizeof text, format, value));
}

void
tc_progress_show (double fraction)
{
  if (isatty (STDERR_FILENO))
    g_printerr ("%3d%%\r", (int) (100 * fraction));
}

void
tc_progress_clear (void)
{
  if (isatty (STDERR_FILENO))
    g_printerr ("    \r");
}
