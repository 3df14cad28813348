/* Another application, for tests of Paste and of dropping.
 *   text-source clipboard|drag FILE
 * It offers the file's text on the clipboard, or to a drag from its window, and then prints a line.
 */

#include <gtk/gtk.h>
#include <stdio.h>

#define WINDOW_SIDE 40

static void
report_ready (void)
{
  puts ("ready");
  fflush (stdout);
}

static void
show_drag_window (GdkContentProvider *content)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width",
                                    WINDOW_SIDE, "default-height", WINDOW_SIDE, NULL);

  gtk_widget_add_controller (window, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (GTK_WINDOW (window));
  while (!gdk_surface_get_mapped (gtk_native_get_surface (GTK_NATIVE (window))))
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GdkContentProvider) content = NULL;
  g_autofree char *text = NULL;

  if (argc != 3 || !g_file_get_contents (argv[2], &text, NULL, NULL))
    return EXIT_FAILURE;

  gtk_init ();
  content = gdk_content_provider_new_typed (G_TYPE_STRING, text);
  if (g_str_equal (argv[1], "drag"))
    show_drag_window (content);
  else
    gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
  gdk_display_sync (gdk_display_get_default ());
  report_ready ();

  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
