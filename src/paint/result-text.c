#include "paint/result-text.h"

#include <glib/gi18n.h>

/* The date is ISO 8601, since its readers may have other locales. */
char *
tc_format_result_text (const char *title, guint32 day, const char *const *facts, const char *code)
{
  g_autofree char *line = g_strjoinv (" · ", (char **) facts);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s · %s", _ ("Tilecade"), title);
  if (day != 0)
    {
      GDate date = { 0 };

      g_date_set_julian (&date, day);
      g_string_append_printf (text, " · %04u-%02u-%02u", g_date_get_year (&date),
                              g_date_get_month (&date), g_date_get_day (&date));
    }
  return g_strjoin ("\n", text->str, line, code, NULL);
}

char *
tc_format_duration (guint64 milliseconds)
{
  const guint64 seconds = milliseconds / 1000;

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", (guint) seconds / 60, (guint) seconds % 60);
  return g_strdup_printf ("%" G_GUINT64_FORMAT ":%02u:%02u", seconds / 3600,
                          (guint) (seconds / 60 % 60), (guint) (seconds % 60));
}
