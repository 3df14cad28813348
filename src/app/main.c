#include "app/application.h"
#include "app/keyboard.h"
#include "app/scene-view/announcer.h"
#include "core/installation.h"

/* A card without a render node, as in a virtual machine, can only display. */
static gboolean
has_gpu (void)
{
  g_autoptr (GDir) directory = g_dir_open ("/dev/dri", 0, NULL);

  for (const char *name; directory != NULL && (name = g_dir_read_name (directory)) != NULL;)
    if (g_str_has_prefix (name, "renderD"))
      return TRUE;
  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS)
         || g_file_test ("/dev/dxg", G_FILE_TEST_EXISTS);
}

/* Without a GPU, GTK's default renderer is software GL, at ten times the cost of its Cairo one. GTK
 * loads that driver whichever it uses, unless it is told that there is no GL. */
static void
choose_renderer (void)
{
  if (has_gpu () || g_getenv ("GSK_RENDERER") != NULL)
    return;

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (gtk_get_minor_version () >= 16)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  choose_renderer ();
  tc_installation_init_locale ();

  application = tc_application_new ();
  tc_announcer_init (GTK_APPLICATION (application));
  tc_keyboard_init (GTK_APPLICATION (application));
  return g_application_run (application, argc, argv);
}
