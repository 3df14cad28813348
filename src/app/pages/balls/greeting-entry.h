/* Edits the property "text": a few lines, within the limit of a greeting, which it shows. Escape
 * emits "done". */

#pragma once

#include <adwaita.h>

#define TC_TYPE_GREETING_ENTRY (tc_greeting_entry_get_type ())
G_DECLARE_FINAL_TYPE (TcGreetingEntry, tc_greeting_entry, TC, GREETING_ENTRY, GtkBox)
