/* What the coach's commands print. */

#pragma once

/* A line "name=value" on stdout, with a decimal point in any locale. */
void tc_print_figure (const char *name, const char *format, double value);

/* A percentage on stderr, if that is a terminal. */
void tc_progress_show (double fraction);
void tc_progress_clear (void);
