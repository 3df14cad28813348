#include "core/import/json.h"

#include <string.h>

#define MAX_DEPTH 16
#define MAX_PARSED_BYTES ((gssize) 4 * 1024 * 1024)

gboolean
tc_span_skip_spaces (TcSpan *self)
{
  while (self->start < self->end && g_ascii_isspace (*self->start))
    self->start++;
  return self->start < self->end;
}

/* Returns the closing quotation mark, or `end`. */
static const char *
find_string_end (const char *text, const char *end)
{
  for (text++; text < end && *text != '"'; text++)
    text += *text == '\\' && text + 1 < end;
  return text;
}

gboolean
tc_json_take_value (TcSpan *self, TcSpan *value)
{
  int depth = 0;

  tc_span_skip_spaces (self);
  for (const char *text = self->start; text < self->end; text++)
    {
      switch (*text)
        {
        case '"':
          text = find_string_end (text, self->end);
          if (text == self->end)
            return FALSE;
          break;
        case '{':
        case '[':
          if (++depth > MAX_DEPTH)
            return FALSE;
          continue;
        case '}':
        case ']':
          if (depth-- == 0)
            return FALSE;
          break;
        /* JSON-GLib takes these for strings and comments, which would hide brackets from `depth`.
         */
        case '\'':
        case '/':
        case '#':
          return FALSE;
        default:
          if (depth > 0 || (text + 1 < self->end && strchr (",}] \t\r\n", text[1]) == NULL))
            continue;
        }

      if (depth == 0)
        {
          *value = (TcSpan){ self->start, text + 1 };
          self->start = text + 1;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
take_character (TcSpan *self, char expected)
{
  return tc_span_skip_spaces (self) && *self->start++ == expected;
}

gboolean
tc_json_find_member (TcSpan object, const char *name, TcSpan *value)
{
  const gssize length = strlen (name);
  TcSpan key;

  for (char separator = '{';
       take_character (&object, separator) && tc_json_take_value (&object, &key)
       && take_character (&object, ':') && tc_json_take_value (&object, value);
       separator = ',')
    if (key.end - key.start == length + 2 && memcmp (key.start + 1, name, length) == 0)
      return TRUE;
  return FALSE;
}

JsonNode *
tc_json_parse (TcSpan self)
{
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  const gssize size = self.end - self.start;

  if (size > MAX_PARSED_BYTES || !g_utf8_validate_len (self.start, size, NULL)
      || !json_parser_load_from_data (parser, self.start, size, NULL))
    return NULL;
  return json_parser_steal_root (parser);
}

JsonNode *
tc_json_get_member (JsonNode *node, const char *name)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_member (json_node_get_object (node), name)
             : NULL;
}

JsonArray *
tc_json_get_array (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
}

const char *
tc_json_get_string (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

gboolean
tc_json_get_unsigned (JsonNode *node, guint64 max, guint64 *number)
{
  const GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;
  double real;

  if (type != G_TYPE_INT64 && type != G_TYPE_DOUBLE)
    return FALSE;

  real = json_node_get_double (node);
  if (!(real >= 0 && real <= (double) max))
    return FALSE;
  *number = json_node_get_int (node);
  return *number <= max && (double) *number == real;
}
