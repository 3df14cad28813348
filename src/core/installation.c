#include "core/installation.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
tc_installation_build_path (const char *relative)
{
  g_autofree char *executable = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *path = g_build_filename (executable, "..", "..", "share", relative, NULL);

  return g_canonicalize_filename (path, "/");
}

void
tc_installation_init_locale (void)
{
  g_autofree char *directory = tc_installation_build_path ("locale");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, directory);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
