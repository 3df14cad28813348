/* An example or a lesson as source code, the same in every locale. */

#pragma once

#include "model/basics/examples.h"

typedef enum
{
  TC_PROGRAM_CANVAS, /* JavaScript statements on `ctx` */
  TC_PROGRAM_HTML,
  TC_PROGRAM_CAIRO, /* writes the picture, or a lesson's first frame, to a PNG file */
  TC_PROGRAM_GTK,
  TC_N_PROGRAM_KINDS,
} TcProgramKind;

/* Neither ends with a newline. The helpers are the C functions that stand in for the Canvas calls
 * that Cairo lacks; the string is empty if @example calls none. */
char *tc_listing_format_step (const TcExample *example, guint step, TcLanguage language);
char *tc_listing_format_helpers (const TcExample *example);

char *tc_listing_format_program (const TcExample *example, TcProgramKind kind);

/* The title, summary and code of @example, for tc_listing_match_query (). */
char *tc_listing_create_search_text (const TcExample *example);

/* Whether @search_text contains every word of @query, in any letter case. */
gboolean tc_listing_match_query (const char *search_text, const char *query);
