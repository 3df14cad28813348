#include "paint/locale-format.h"

#include <langinfo.h>
#include <string.h>
#include <time.h>

/* Each category of a glibc locale has an encoding of its own, which may differ from LC_CTYPE's. */
#ifdef __GLIBC__
#define NUMERIC_CODESET _NL_NUMERIC_CODESET
#define TIME_CODESET _NL_TIME_CODESET
#else
#define NUMERIC_CODESET CODESET
#define TIME_CODESET CODESET
#endif

static char *
convert_to_utf8 (const char *text, nl_item codeset)
{
  char *converted = g_str_is_ascii (text)
                        ? NULL
                        : g_convert (text, -1, "UTF-8", nl_langinfo (codeset), NULL, NULL, NULL);

  return converted != NULL ? converted : g_utf8_make_valid (text, -1);
}

/* @text: a number in the locale's encoding, which printf () has grouped if the locale defines a
 * separator. The C locale and some others define none. */
static char *
ensure_grouping (const char *text)
{
  /* Where a comma is the decimal separator, a narrow no-break space is unambiguous. */
  const char *separator = g_str_equal (nl_langinfo (RADIXCHAR), ".") ? "," : "\u202f";
  g_autofree char *converted = convert_to_utf8 (text, NUMERIC_CODESET);
  GString *number = g_string_new (converted);
  const gssize start = *converted == '-';

  if (*nl_langinfo (THOUSEP) == '\0')
    for (gssize index = start + (gssize) strspn (converted + start, "0123456789") - 3;
         index > start; index -= 3)
      g_string_insert (number, index, separator);
  return g_string_free (number, FALSE);
}

char *
tc_format_count (guint64 count)
{
  g_autofree char *text = g_strdup_printf ("%'" G_GUINT64_FORMAT, count);

  return ensure_grouping (text);
}

char *
tc_format_decimal (double value, int decimal_count)
{
  g_autofree char *text = g_strdup_printf ("%'.*f", decimal_count, value);

  return ensure_grouping (text);
}

/* g_date_time_format () before GLib 2.80 fails on a date format with an era, such as Thai's. */
char *
tc_format_date (gint64 seconds)
{
  const time_t time = seconds;
  struct tm fields;
  char text[128];

  if (localtime_r (&time, &fields) == NULL)
    return NULL;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-y2k"
  if (strftime (text, sizeof text, "%x", &fields) == 0)
    return NULL;
#pragma GCC diagnostic pop
  return convert_to_utf8 (text, TIME_CODESET);
}
