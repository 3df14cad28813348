/* Finds the extent of JSON values without building them, so that JSON-GLib is given only the values
 * that matter. It cannot read a stream of objects, and it recurses without limit. */

#pragma once

#include <json-glib/json-glib.h>

typedef struct
{
  const char *start;
  const char *end;
} TcSpan;

/* Removes leading white space, and returns whether anything is left. */
gboolean tc_span_skip_spaces (TcSpan *self);

/* Moves the first value of `self` into `value`. Fails if it is cut short or nested too deeply. */
gboolean tc_json_take_value (TcSpan *self, TcSpan *value);

/* Finds a direct member of an object that tc_json_take_value () gave. */
gboolean tc_json_find_member (TcSpan object, const char *name, TcSpan *value);

/* Returns NULL if the span, which tc_json_take_value () gave, is not valid JSON. */
JsonNode *tc_json_parse (TcSpan self);

/* Each accepts NULL and a node of any type, and then returns NULL or FALSE. */
JsonNode *tc_json_get_member (JsonNode *node, const char *name);
JsonArray *tc_json_get_array (JsonNode *node);
const char *tc_json_get_string (JsonNode *node);
gboolean tc_json_get_unsigned (JsonNode *node, guint64 max, guint64 *number);
