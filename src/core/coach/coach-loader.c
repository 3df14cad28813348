#include "core/coach/coach-loader.h"

#include <glib/gi18n.h>

#include "core/installation.h"

TcCoach *
tc_coach_load_from (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) weights = file != NULL ? g_mapped_file_get_bytes (file) : NULL;
  g_autofree char *name = g_filename_display_name (path);
  TcCoach *coach = weights != NULL ? tc_coach_new (weights, error) : NULL;

  /* GLib's own errors name the file already. */
  if (coach == NULL && weights != NULL)
    g_prefix_error (error, "%s: ", name);
  if (coach == NULL)
    g_prefix_error (error, "%s: ", _ ("Could not load the coach"));
  return coach;
}

TcCoach *
tc_coach_load (GError **error)
{
  static GMutex mutex;
  static TcCoach *prototype;
  TcCoach *coach;

  g_mutex_lock (&mutex);
  if (prototype == NULL)
    {
      g_autofree char *path = tc_installation_build_path ("tilecade/coach.weights");

      prototype = tc_coach_load_from (path, error);
    }
  coach = prototype != NULL ? tc_coach_copy (prototype) : NULL;
  g_mutex_unlock (&mutex);
  return coach;
}
