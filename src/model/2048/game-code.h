/* A size and a seed as a short code, "4x4-K7Q2M9X", that deals the same game in every release.
 * That of a power-up game is "4x4-PU-K7Q2M9Y". */

#pragma once

#include "model/2048/position.h"

/* Seeds below this give a code of seven characters. */
#define TC_SHORT_SEEDS (1U << 30)

char *tc_game_code_format (TcMode mode, TcSize size, guint64 seed);
gboolean tc_game_code_parse (const char *text, TcMode *mode, TcSize *size, guint64 *seed,
                             GError **error);

/* Finds the one code among any other text, which must be valid UTF-8. Fails with
 * TC_ERROR_UNRECOGNIZED if nothing there looks like a code. */
gboolean tc_game_code_find (const char *text, TcMode *mode, TcSize *size, guint64 *seed,
                            GError **error);
