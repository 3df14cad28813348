/* The one reader for whatever a user brings: it recognizes the format by the content.
 * docs/importing.md gives the rules. The store reads its own files with game-io.h instead. */

#pragma once

#include <gio/gio.h>

#include "model/2048/game.h"

typedef enum
{
  TC_IMPORT_KIND_GAME,  /* has a score, and perhaps moves */
  TC_IMPORT_KIND_BOARD, /* tiles alone */
  TC_IMPORT_KIND_CODE,  /* a game freshly dealt from a game code */
} TcImportKind;

/* "2 2\n2 0\n0 4" is GNOME 2048's save in a file, and a 2x3 board as text. */
typedef enum
{
  TC_IMPORT_SOURCE_TEXT,
  TC_IMPORT_SOURCE_FILE,
} TcImportSource;

/* `kind` may be NULL. */
TcGame *tc_import_bytes (GBytes *bytes, TcImportSource source, TcImportKind *kind, GError **error);
TcGame *tc_import_text (const char *text, TcImportKind *kind, GError **error);

/* How much to read of the input that begins with `prefix`. */
gsize tc_import_get_size_limit (const char *prefix, gsize prefix_size, TcImportSource source);

/* Fails with TC_ERROR_TOO_LARGE if `size` exceeds `limit`. */
gboolean tc_import_check_size (guint64 size, gsize limit, GError **error);
