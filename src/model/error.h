/* Why a board, game or code was refused. The messages are written for the player. */

#pragma once

#include <glib.h>

#define TC_ERROR (tc_error_quark ())

typedef enum
{
  TC_ERROR_INVALID,
  TC_ERROR_TOO_LARGE,
  TC_ERROR_TOO_NEW,
  TC_ERROR_UNRECOGNIZED, /* not even a faulty instance of the format */
} TcError;

GQuark tc_error_quark (void);

/* Sets a TC_ERROR_INVALID and returns FALSE, so that a check is one statement. */
gboolean tc_set_invalid_data_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The start of the user's text, made safe to quote in a message. */
char *tc_format_excerpt (const char *text, gsize length);
