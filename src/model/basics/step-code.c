#include "model/basics/step-code.h"

#include <stdlib.h>
#include <string.h>

#include "model/basics/chapters/chapters.h"

#define NO_ALPHA (-1)

typedef struct
{
  GString *out;
  TcLanguage language;
  const TcStep *step;
  const TcStep *bitmap;      /* the step that created the target bitmap, or NULL */
  const TcStep *path_object; /* the latest step that began or ended a Path2D, or NULL */
} Writer;

static const struct
{
  guint32 rgb;
  const char *name;
} css_colors[] = {
  { BLACK, "black" },   { BLUE, "blue" },     { GOLD, "gold" }, { GREEN, "green" },
  { ORANGE, "orange" }, { PURPLE, "purple" }, { RED, "red" },   { SILVER, "silver" },
};

/* Not printf (), which would follow the locale and write 0,5. */
static void
write_numbers (const Writer *self, const double *numbers, guint count)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < count; i++)
    g_string_append_printf (self->out, "%s%s", i > 0 ? ", " : "",
                            g_ascii_formatd (text, sizeof text, "%g", numbers[i]));
}

static void
write_angle (const Writer *self, guint arg)
{
  int numerator, denominator;

  tc_step_get_angle (self->step, arg, &numerator, &denominator);
  if (abs (numerator) != 1)
    g_string_append_printf (self->out, "%d%s", numerator, numerator != 0 ? " * " : "");
  if (numerator != 0)
    g_string_append_printf (self->out, "%s%s", numerator == -1 ? "-" : "",
                            self->language == TC_LANGUAGE_CANVAS ? "Math.PI" : "M_PI");
  if (denominator != 1)
    g_string_append_printf (self->out, " / %d", denominator);
}

static void
write_radii (const Writer *self)
{
  const double *radii = self->step->args + 4;
  const gboolean equal = radii[0] == radii[1] && radii[0] == radii[2] && radii[0] == radii[3];

  g_string_append (self->out, equal ? "" : "[");
  write_numbers (self, radii, equal ? 1 : 4);
  g_string_append (self->out, equal ? "" : "]");
}

static void
write_css_color (const Writer *self, double alpha)
{
  const guint32 rgb = self->step->rgb;

  if (alpha != NO_ALPHA)
    {
      g_string_append (self->out, "\"rgba(");
      write_numbers (self, (double[]){ rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, alpha }, 4);
      g_string_append (self->out, ")\"");
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (css_colors); i++)
    if (css_colors[i].rgb == rgb)
      {
        g_string_append_printf (self->out, "\"%s\"", css_colors[i].name);
        return;
      }
  g_string_append_printf (self->out, "\"#%06x\"", rgb);
}

static void
write_color (const Writer *self, double alpha)
{
  const double channels[] = { tc_step_get_channel (self->step, 0),
                              tc_step_get_channel (self->step, 1),
                              tc_step_get_channel (self->step, 2), alpha };

  if (self->language == TC_LANGUAGE_CANVAS)
    write_css_color (self, alpha);
  else
    write_numbers (self, channels, alpha != NO_ALPHA ? 4 : 3);
}

static void
write_context (const Writer *self)
{
  const gboolean canvas = self->language == TC_LANGUAGE_CANVAS;

  if (canvas && self->path_object != NULL && self->path_object->call == TC_CALL_BEGIN_PATH_OBJECT)
    g_string_append (self->out, self->path_object->text);
  else if (self->bitmap != NULL)
    g_string_append_printf (self->out, "%s%s", self->bitmap->text, canvas ? "Ctx" : "_cr");
  else
    g_string_append (self->out, canvas ? "ctx" : "cr");
}

static void
write_field (const Writer *self, const char *field)
{
  const TcStep *step = self->step;
  const int index = g_ascii_digit_value (field[strlen (field) - 1]);

  if (g_str_equal (field, "context"))
    write_context (self);
  else if (g_str_equal (field, "text"))
    g_string_append (self->out, step->text);
  else if (g_str_equal (field, "color"))
    write_color (self, NO_ALPHA);
  else if (g_str_equal (field, "radii"))
    write_radii (self);
  else if (g_str_has_prefix (field, "rgba"))
    write_color (self, step->args[index]);
  else if (g_str_has_prefix (field, "angle"))
    write_angle (self, index);
  else if (g_str_has_prefix (field, "flag"))
    g_string_append (self->out, step->args[index] != 0 ? "true" : "false");
  else if (g_str_has_prefix (field, "keyword"))
    g_string_append (self->out, tc_keywords[step->keywords[index]][self->language]);
  else
    write_numbers (self, &step->args[index], 1);
}

/* How It Works: basics */
char *
tc_example_expand_code (const TcExample *self, guint step, TcLanguage language, const char *code)
{
  const Writer writer = { g_string_new (NULL), language, &self->steps[step],
                          tc_example_find_bitmap (self, step),
                          tc_example_find_latest (self, step, TC_TRAIT_PATH_OBJECT) };
  g_auto (GStrv) parts = g_strsplit (code, "`", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    if (i % 2 == 0)
      g_string_append (writer.out, parts[i]);
    else
      write_field (&writer, parts[i]);
  return g_string_free (writer.out, FALSE);
}
