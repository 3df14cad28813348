/* Numbers and dates as the user's locale writes them, always in UTF-8. */

#pragma once

#include <glib.h>

/* These group digits. */
char *tc_format_count (guint64 count);
char *tc_format_decimal (double value, int decimal_count);

/* The local date of a Unix time. Returns NULL if `seconds` is out of the calendar's range. */
char *tc_format_date (gint64 seconds);
