#include "model/basics/examples.h"

#include <math.h>

#include "model/basics/chapters/chapters.h"
#include "model/error.h"

const TcChapter tc_chapters[] = {
  { N_ ("Shapes"), tc_shapes_examples },
  { N_ ("Curves and Paths"), tc_curves_examples },
  { N_ ("Strokes and Text"), tc_strokes_examples },
  { N_ ("Transforms"), tc_transforms_examples },
  { N_ ("Color and Images"), tc_images_examples },
  { N_ ("Into a Window"), tc_window_examples },
  { NULL },
};

const TcExample *
tc_example_get_nth (guint index)
{
  for (const TcChapter *chapter = tc_chapters; chapter->title != NULL; chapter++)
    for (const TcExample *example = chapter->examples; example->name != NULL; example++)
      if (index-- == 0)
        return example;
  return NULL;
}

guint
tc_example_get_count (void)
{
  guint count = 0;

  while (tc_example_get_nth (count) != NULL)
    count++;
  return count;
}

gboolean
tc_example_find_index (const char *name, guint *index, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  const TcExample *example;

  g_return_val_if_fail (name != NULL, FALSE);

  for (guint i = 0; (example = tc_example_get_nth (i)) != NULL; i++)
    {
      if (g_ascii_strcasecmp (example->name, name) == 0)
        {
          *index = i;
          return TRUE;
        }
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", example->name);
    }

  g_set_error (error, TC_ERROR, TC_ERROR_INVALID,
               /* Translators: the first %s is what was typed, the second a list of names. */
               _ ("There is no example “%s”; choose from %s"), name, known->str);
  return FALSE;
}

const TcExample *
tc_example_find (const char *name, GError **error)
{
  guint index;

  return tc_example_find_index (name, &index, error) ? tc_example_get_nth (index) : NULL;
}

gboolean
tc_example_is_lesson (const TcExample *self)
{
  return tc_calls[self->steps[0].call].section != NULL;
}

guint
tc_example_get_last_step (const TcExample *self)
{
  guint last = 0;

  while (last + 1 < TC_MAX_STEPS && self->steps[last + 1].call != TC_CALL_NONE)
    last++;
  return last;
}

/* Swapping keeps the edits to both variants. */
void
tc_example_set_bug_enabled (TcExample *self, gboolean enabled)
{
  if (self->bug.title == NULL || !self->bug.enabled == !enabled)
    return;

  self->bug.enabled = enabled;
  for (gsize i = 0; i < G_N_ELEMENTS (self->bug.replacements); i++)
    {
      TcStep *step = &self->steps[self->bug.replacements[i].index];
      const TcStep replaced = *step;

      *step = self->bug.replacements[i].step;
      self->bug.replacements[i].step = replaced;
    }
}

const TcStep *
tc_example_find_latest (const TcExample *self, guint step, TcCallTraits traits)
{
  for (; step > 0; step--)
    if (tc_calls[self->steps[step].call].traits & traits)
      return &self->steps[step];
  return NULL;
}

const TcStep *
tc_example_find_bitmap (const TcExample *self, guint step)
{
  const TcStep *change = tc_example_find_latest (self, step, TC_TRAIT_TARGET);

  return change != NULL && change->call == TC_CALL_BITMAP ? change : NULL;
}

double
tc_step_get_channel (const TcStep *self, guint channel)
{
  return round ((self->rgb >> (16 - 8 * channel) & 0xff) / 255.0 * 1000) / 1000;
}

void
tc_step_get_angle (const TcStep *self, guint arg, int *numerator, int *denominator)
{
  const int degrees = self->args[arg];

  for (*denominator = 1; degrees * *denominator % 180 != 0;)
    ++*denominator;
  *numerator = degrees * *denominator / 180;
}
