#include "app/help/source-view.h"

#include <gmodule.h>

/* Linking it would load libxml2 and ICU at every start, for a page that few sessions open. */
#define LIBRARY_NAME "libgtksourceview-5.so.0"

static struct
{
  void (*init) (void);
  GType (*get_view_type) (void);
  GObject *(*get_language_manager) (void);
  GObject *(*get_language) (GObject *manager, const char *id);
  GObject *(*get_scheme_manager) (void);
  GObject *(*get_scheme) (GObject *manager, const char *id);
} library;

static gboolean
load_library (GError **error)
{
  static const struct
  {
    const char *name;
    gpointer function;
  } symbols[] = {
    { "gtk_source_init", &library.init },
    { "gtk_source_view_get_type", &library.get_view_type },
    { "gtk_source_language_manager_get_default", &library.get_language_manager },
    { "gtk_source_language_manager_get_language", &library.get_language },
    { "gtk_source_style_scheme_manager_get_default", &library.get_scheme_manager },
    { "gtk_source_style_scheme_manager_get_scheme", &library.get_scheme },
  };
  GModule *module;

  if (library.init != NULL)
    return TRUE;

  module = g_module_open_full (LIBRARY_NAME, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL, error);
  if (module == NULL)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (!g_module_symbol (module, symbols[i].name, symbols[i].function))
      g_error ("%s", g_module_error ());
  library.init ();
  return TRUE;
}

static void
update_scheme (GtkTextBuffer *buffer)
{
  const gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  g_object_set (
      buffer, "style-scheme",
      library.get_scheme (library.get_scheme_manager (), dark ? "Adwaita-dark" : "Adwaita"), NULL);
}

GtkWidget *
tc_source_view_new (const char *code, const char *accessible_name, GError **error)
{
  GtkTextBuffer *buffer;
  GtkTextIter start;
  GtkWidget *view;

  if (!load_library (error))
    return NULL;

  view = g_object_new (library.get_view_type (), "editable", FALSE, "accepts-tab", FALSE,
                       "monospace", TRUE, "left-margin", 16, "right-margin", 16, "top-margin", 12,
                       "bottom-margin", 12, NULL);
  gtk_widget_set_direction (view, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_name, -1);

  buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  g_object_set (buffer, "language", library.get_language (library.get_language_manager (), "c"),
                "text", code, NULL);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  update_scheme (buffer);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (update_scheme), buffer, G_CONNECT_SWAPPED);
  return view;
}
