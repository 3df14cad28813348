#include "scenes/basics/listing.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#include "model/basics/step-code.h"

#define RESOURCE_DIRECTORY TC_APP_PATH "/basics/"
#define SECTION_MARKER " section: "

/* The file of each helper is named after it. One that calls another follows it. */
static const char *const helper_names[] = {
  "add_arc",        "add_arc_to",     "add_ellipse",      "add_quadratic_curve",
  "add_round_rect", "draw_image",     "draw_shadow",      "fill_text",
  "get_image_data", "put_image_data", "set_source_conic",
};

/* Uncompressed resources are static and NUL-terminated. Returns NULL if there is no such file. */
static const char *
get_source (const char *stem, const char *extension)
{
  g_autofree char *path = g_strconcat (RESOURCE_DIRECTORY, stem, extension, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_bytes_get_data (bytes, NULL) : NULL;
}

/* The lines between the section's marker comment and the next, or NULL. */
static char *
extract_section (const char *source, const char *name)
{
  const char *start = source, *end;

  while (start != NULL && (start = strstr (start, SECTION_MARKER)) != NULL)
    {
      start += strlen (SECTION_MARKER);
      if (!g_str_has_prefix (start, name) || !g_ascii_isspace (start[strlen (name)]))
        continue;

      start = strchr (start, '\n') + 1;
      end = strstr (start, SECTION_MARKER);
      return g_strchomp (end != NULL ? g_strndup (start, end - strlen ("//") - start)
                                     : g_strdup (start));
    }
  return NULL;
}

/* Returns @line without its leading [condition], or NULL if @context does not satisfy that. */
static const char *
apply_condition (const char *line, const char *context)
{
  const char *end = strchr (line, ']');
  g_autofree char *word = NULL;
  gboolean negated;

  if (line[0] != '[')
    return line;

  negated = line[1] == '!';
  word = g_strndup (line + 1 + negated, end - line - 1 - negated);
  return (strstr (context, word) == NULL) == negated ? end + 1 : NULL;
}

/* A section of the shared code, adapted to @example and to @context, the rest of the program. */
static char *
format_glue (const TcExample *example, const char *section, TcLanguage language,
             const char *context)
{
  g_autofree char *text = extract_section (
      get_source ("glue", language == TC_LANGUAGE_CANVAS ? ".js" : ".c.in"), section);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *width = g_strdup_printf ("%d", example->width);
  g_autofree char *height = g_strdup_printf ("%d", example->height);
  GString *out = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = apply_condition (lines[i], context);

      if (line != NULL)
        g_string_append_printf (out, "%s\n", line);
    }
  g_string_replace (out, "`name`", example->name, 0);
  g_string_replace (out, "`width`", width, 0);
  g_string_replace (out, "`height`", height, 0);
  return g_strchomp (g_string_free (out, FALSE));
}

/* @block: (transfer full) */
static void
append_block (GString *out, char *block)
{
  g_string_append_printf (out, "%s%s", out->len > 0 && block[0] != '\0' ? "\n\n" : "", block);
  g_free (block);
}

static char *
format_section (const TcExample *lesson, TcCall call, TcLanguage language, const char *context)
{
  char *code =
      extract_section (get_source (lesson->name, language == TC_LANGUAGE_CANVAS ? ".js" : ".c"),
                       tc_calls[call].section);

  return code != NULL ? code : format_glue (lesson, tc_calls[call].section, language, context);
}

/* The first @step_count steps. */
static char *
format_lesson (const TcExample *lesson, guint step_count, TcLanguage language)
{
  GString *out = g_string_new (NULL);

  for (guint step = 0; step < step_count; step++)
    append_block (out, format_section (lesson, lesson->steps[step].call, language, out->str));
  return g_string_free (out, FALSE);
}

char *
tc_listing_format_step (const TcExample *example, guint step, TcLanguage language)
{
  g_autofree char *context = NULL;
  TcCall call;

  g_return_val_if_fail (step <= tc_example_get_last_step (example), NULL);

  call = example->steps[step].call;
  if (!tc_example_is_lesson (example))
    return tc_example_expand_code (example, step, language, tc_calls[call].code[language]);

  context = format_lesson (example, step, language);
  return format_section (example, call, language, context);
}

/* @code: (transfer full) */
static void
append_lines (GString *out, const char *indent, char *code)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (out, "%s%s\n", indent, lines[i]);
  g_free (code);
}

/* Omits step 0: the caller supplies the context. */
static void
append_steps (GString *out, const char *indent, const TcExample *example, TcLanguage language)
{
  for (guint step = 1; step <= tc_example_get_last_step (example); step++)
    {
      if (step > 1 && example->steps[step].call == TC_CALL_BEGIN_PATH)
        g_string_append_c (out, '\n');
      append_lines (out, indent, tc_listing_format_step (example, step, language));
    }
}

static char *
format_draw_function (const TcExample *example)
{
  GString *out = g_string_new ("static void\ndraw (cairo_t *cr)\n{\n");

  append_steps (out, "  ", example, TC_LANGUAGE_CAIRO);
  for (guint step = tc_example_get_last_step (example); step > 0; step--)
    {
      const char *cleanup = tc_calls[example->steps[step].call].cleanup;

      if (cleanup != NULL)
        append_lines (out, "  ",
                      tc_example_expand_code (example, step, TC_LANGUAGE_CAIRO, cleanup));
    }
  return g_string_free (g_string_append_c (out, '}'), FALSE);
}

char *
tc_listing_format_helpers (const TcExample *example)
{
  g_autofree char *caller =
      tc_example_is_lesson (example) ? g_strdup ("") : format_draw_function (example);
  GString *out = g_string_new (NULL);

  for (int i = G_N_ELEMENTS (helper_names) - 1; i >= 0; i--)
    {
      g_autofree char *call = g_strconcat (" ", helper_names[i], " (", NULL);
      g_autofree char *stem = g_strdelimit (g_strdup (helper_names[i]), "_", '-');

      /* The first comment of a helper's file follows its includes. */
      if (strstr (caller, call) != NULL || strstr (out->str, call) != NULL)
        g_string_prepend (out, strstr (get_source (stem, ".h"), "\n/*"));
    }
  return g_strstrip (g_string_free (out, FALSE));
}

static void
append_script (GString *out, const TcExample *example)
{
  if (tc_example_is_lesson (example))
    append_block (
        out, format_lesson (example, tc_example_get_last_step (example) + 1, TC_LANGUAGE_CANVAS));
  else
    {
      append_steps (out, "", example, TC_LANGUAGE_CANVAS);
      g_string_truncate (out, out->len - 1);
    }
}

static void
append_c_code (GString *out, const TcExample *example, TcProgramKind kind)
{
  if (!tc_example_is_lesson (example))
    {
      append_block (out, tc_listing_format_helpers (example));
      append_block (out, format_draw_function (example));
      if (kind == TC_PROGRAM_GTK)
        {
          append_block (out, format_glue (example, "render", TC_LANGUAGE_CAIRO, out->str));
          append_block (out, format_glue (example, "window", TC_LANGUAGE_CAIRO, out->str));
        }
      return;
    }

  for (guint step = 0; step <= tc_example_get_last_step (example); step++)
    {
      const TcCall call = example->steps[step].call;

      if (kind == TC_PROGRAM_GTK || call == TC_CALL_STATE || call == TC_CALL_DRAW)
        append_block (out, format_section (example, call, TC_LANGUAGE_CAIRO, out->str));
    }
}

char *
tc_listing_format_program (const TcExample *example, TcProgramKind kind)
{
  /* The sections of glue.c.in that enclose the example's own code. */
  static const struct
  {
    const char *header, *footer;
  } sections[TC_N_PROGRAM_KINDS] = {
    [TC_PROGRAM_HTML] = { "html-header", "html-footer" },
    [TC_PROGRAM_CAIRO] = { "cairo-header", "cairo-main" },
    [TC_PROGRAM_GTK] = { "gtk-header" },
  };
  g_autoptr (GString) body = NULL;
  GString *out;

  g_return_val_if_fail (kind < TC_N_PROGRAM_KINDS, NULL);

  body = g_string_new (NULL);
  if (kind == TC_PROGRAM_CANVAS || kind == TC_PROGRAM_HTML)
    append_script (body, example);
  else
    append_c_code (body, example, kind);

  out = g_string_new (NULL);
  if (sections[kind].header != NULL)
    append_block (out, format_glue (example, sections[kind].header, TC_LANGUAGE_CAIRO, body->str));
  append_block (out, g_strdup (body->str));
  if (sections[kind].footer != NULL)
    append_block (out, format_glue (example, sections[kind].footer, TC_LANGUAGE_CAIRO, body->str));
  return g_string_free (g_string_append_c (out, '\n'), FALSE);
}

char *
tc_listing_create_search_text (const TcExample *example)
{
  g_autoptr (GString) text = g_string_new (example->name);

  g_string_append_printf (text, " %s %s", _ (example->title), _ (example->summary));
  append_block (text, tc_listing_format_helpers (example));
  for (guint step = 0; step <= tc_example_get_last_step (example); step++)
    for (TcLanguage language = 0; language < TC_N_LANGUAGES; language++)
      append_block (text, tc_listing_format_step (example, step, language));
  return g_utf8_casefold (text->str, -1);
}

gboolean
tc_listing_match_query (const char *search_text, const char *query)
{
  g_autofree char *folded = g_utf8_casefold (query, -1);
  /* Splitting at punctuation lets "ctx.arcTo()" and "cairo_arc (" match. */
  g_auto (GStrv) words = g_strsplit_set (folded, " \t\n.,;()=\"", -1);

  for (guint i = 0; words[i] != NULL; i++)
    if (strstr (search_text, words[i]) == NULL)
      return FALSE;
  return TRUE;
}
