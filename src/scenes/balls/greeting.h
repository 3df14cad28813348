/* The text that the balls spell. Its length is counted in grapheme clusters, so a letter with its
 * accents or a composed emoji is one character, and so is a line break. */

#pragma once

#include <glib.h>

#define TC_GREETING_MAX_LENGTH 80

/* In bytes, since a cluster can have any number of combining marks. The longest emoji takes 35. */
#define TC_GREETING_MAX_SIZE (50 * TC_GREETING_MAX_LENGTH)

/* @greeting must be normalized. */
guint tc_greeting_get_length (const char *greeting);

/* Returns valid UTF-8 with "\n" for every line break and a space for every other control
 * character, truncated between clusters to @max_length. Time and memory do not depend on
 * the length of @text.
 * @text: (nullable)
 * @truncated: (out) (optional) */
char *tc_greeting_normalize (const char *text, guint max_length, gboolean *truncated);
