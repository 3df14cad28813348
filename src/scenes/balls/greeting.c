#include "scenes/balls/greeting.h"

#include <pango/pango.h>
#include <string.h>

/* Returns the number of clusters, up to @max_count, and sets @end to the end of the last. */
static guint
count_clusters (const char *text, guint max_count, const char **end)
{
  const glong code_point_count = g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *attributes = g_new0 (PangoLogAttr, code_point_count + 1);
  guint count = 0;

  pango_get_log_attrs (text, -1, -1, pango_language_get_default (), attributes,
                       code_point_count + 1);
  *end = text;
  for (glong i = 1; i <= code_point_count && count < max_count; i++)
    {
      *end = g_utf8_next_char (*end);
      count += attributes[i].is_cursor_position;
    }
  return count;
}

guint
tc_greeting_get_length (const char *greeting)
{
  const char *end;

  return count_clusters (greeting, G_MAXUINT, &end);
}

static char *
replace_control_characters (const char *text)
{
  GString *result = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar character = g_utf8_get_char (text);

      if (character == '\r' && text[1] == '\n')
        continue;
      if (character == '\n' || character == '\r' || character == 0x2028 || character == 0x2029)
        g_string_append_c (result, '\n');
      else
        g_string_append_unichar (result, g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_string_free (result, FALSE);
}

char *
tc_greeting_normalize (const char *text, guint max_length, gboolean *truncated)
{
  const char *source = text != NULL ? text : "", *end;
  const gboolean is_oversized = strnlen (source, TC_GREETING_MAX_SIZE + 1) > TC_GREETING_MAX_SIZE;
  g_autofree char *valid = g_utf8_make_valid (source, is_oversized ? TC_GREETING_MAX_SIZE : -1);
  g_autofree char *clean = replace_control_characters (valid);

  /* The cut may have split a cluster, and left up to three replacement characters after it. */
  if (is_oversized)
    max_length = CLAMP ((int) tc_greeting_get_length (clean) - 4, 0, (int) max_length);
  count_clusters (clean, max_length, &end);
  if (truncated != NULL)
    *truncated = is_oversized || *end != '\0';
  return g_strndup (clean, end - clean);
}
