#include "model/error.h"

#define EXCERPT_BYTES 24

G_DEFINE_QUARK (tc - error - quark, tc_error)

gboolean
tc_set_invalid_data_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (TC_ERROR, TC_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

char *
tc_format_excerpt (const char *text, gsize length)
{
  g_autofree char *start = g_utf8_make_valid (text, MIN (length, EXCERPT_BYTES));

  for (char *c = start; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  return g_strconcat (start, length > EXCERPT_BYTES ? "…" : "", NULL);
}
