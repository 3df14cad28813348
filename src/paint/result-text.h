/* A result as a few lines for a chat. */

#pragma once

#include <glib.h>

/* The title with the date of `day`, as GDate counts days, unless it is 0; the facts; and `code`,
 * which may be NULL. `facts` ends with NULL. */
char *tc_format_result_text (const char *title, guint32 day, const char *const *facts,
                             const char *code);

/* "4:05", or from an hour up "1:04:05". */
char *tc_format_duration (guint64 milliseconds);
