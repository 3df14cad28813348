/* Makes g_print () and g_printerr () dependable for a command-line program. */

#pragma once

/* Call after setlocale (). From then on, text is transliterated where the locale's character set
 * lacks a character, and a failed write to standard output exits with status 1. */
void tc_console_init (void);
