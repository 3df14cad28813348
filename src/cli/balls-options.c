#include "cli/balls-options.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "scenes/balls/ball-palette.h"
#include "scenes/balls/greeting.h"
#include "scenes/balls/word-pattern.h"

void
tc_balls_options_clear (TcBallsOptions *self)
{
  g_free (self->word);
  g_free (self->density);
  g_free (self->font);
  g_free (self->colors);
}

static gboolean
apply_word (const char *text, TcScene *scene, GError **error)
{
  gboolean truncated;
  g_autofree char *word = tc_greeting_normalize (text, TC_GREETING_MAX_LENGTH, &truncated);

  if (truncated)
    /* Translators: %s is an option, such as --word. */
    return tc_set_usage_error (error,
                               ngettext ("%s exceeds the limit of %u character",
                                         "%s exceeds the limit of %u characters",
                                         TC_GREETING_MAX_LENGTH),
                               "--word", TC_GREETING_MAX_LENGTH);
  g_object_set (scene, "word", word, NULL);
  return TRUE;
}

/* A step of the slider, or the number of balls that the window shows for it. */
static gboolean
apply_density (const char *text, TcScene *scene, GError **error)
{
  guint64 density = 0;

  g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &density, NULL);
  for (guint step = 1; step < TC_N_DENSITIES; step++)
    if (density == tc_density_get_ball_count (step))
      {
        g_object_set (scene, "density", step, NULL);
        return TRUE;
      }
  if (!tc_option_parse_number ("--density", text, 0, TC_N_DENSITIES - 1, &density, error))
    return FALSE;
  g_object_set (scene, "density", (guint) density, NULL);
  return TRUE;
}

static gboolean
apply_colors (const char *name, TcScene *scene, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint scheme = 0; scheme < TC_N_BALL_SCHEMES; scheme++)
    {
      if (g_ascii_strcasecmp (name, tc_ball_scheme_get_id (scheme)) == 0)
        {
          g_object_set (scene, "color-scheme", scheme, NULL);
          return TRUE;
        }
      g_string_append_printf (known, "%s%s", scheme > 0 ? ", " : "",
                              tc_ball_scheme_get_id (scheme));
    }
  /* Translators: the first %s is what was typed, the second a list of names. */
  return tc_set_usage_error (error, _ ("There is no color scheme “%s”; choose from %s"), name,
                             known->str);
}

gboolean
tc_balls_options_apply (const TcBallsOptions *self, TcScene *scene, GError **error)
{
  if (self->word == NULL && self->density == NULL && self->font == NULL && self->colors == NULL
      && !self->transparent)
    return TRUE;
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (scene), "word") == NULL)
    /* Translators: the first %s is a list of options, the second a scene ID. */
    return tc_set_usage_error (error, _ ("%s apply only to the scene “%s”"),
                               "--word, --density, --font, --colors, --transparent", "balls");

  g_object_set (scene, "font", self->font, "transparent", self->transparent, NULL);
  return (self->colors == NULL || apply_colors (self->colors, scene, error))
         && (self->word == NULL || apply_word (self->word, scene, error))
         && (self->density == NULL || apply_density (self->density, scene, error));
}
