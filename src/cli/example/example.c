#include <glib/gi18n.h>

#include "cli/commands.h"
#include "paint/export.h"
#include "scenes/basics/example-draw.h"
#include "scenes/basics/listing.h"

static void
draw_cb (gpointer example, cairo_t *cr)
{
  tc_example_draw (example, cr);
}

static void
print_examples (void)
{
  const TcExample *example;

  for (guint i = 0; (example = tc_example_get_nth (i)) != NULL; i++)
    g_print ("%s %dx%d\n", example->name, example->width, example->height);
}

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  gboolean kinds[TC_N_PROGRAM_KINDS] = { FALSE }, bug = FALSE;
  g_autofree char *output = NULL, *program = NULL;
  const GOptionEntry options[] = {
    { "canvas", 0, 0, G_OPTION_ARG_NONE, &kinds[TC_PROGRAM_CANVAS],
      N_ ("Print JavaScript for a Canvas context") },
    { "html", 0, 0, G_OPTION_ARG_NONE, &kinds[TC_PROGRAM_HTML], N_ ("Print a whole web page") },
    { "cairo", 0, 0, G_OPTION_ARG_NONE, &kinds[TC_PROGRAM_CAIRO], N_ ("Print a whole C program") },
    { "gtk", 0, 0, G_OPTION_ARG_NONE, &kinds[TC_PROGRAM_GTK], N_ ("Print a whole GTK program") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write a PNG, SVG or PDF file"),
      "FILE" },
    { "bug", 0, 0, G_OPTION_ARG_NONE, &bug, N_ ("Include the example’s bug, if it has one") },
    { NULL },
  };
  const TcExample *original;
  TcProgramKind kind = 0;
  TcExample example;
  int choice_count;

  if (!tc_command_parse (self, options, argv, 0, 1, error))
    return FALSE;

  choice_count = output != NULL;
  for (TcProgramKind i = 0; i < TC_N_PROGRAM_KINDS; i++)
    if (kinds[i])
      {
        kind = i;
        choice_count++;
      }

  if ((*argv)[0] == NULL)
    {
      if (choice_count > 0 || bug)
        return tc_set_usage_error (error, _ ("Missing argument: %s"), "NAME");

      print_examples ();
      return TRUE;
    }
  if (choice_count != 1)
    return tc_set_usage_error (error,
                               _ ("Give one of --canvas, --html, --cairo, --gtk and -o FILE"));

  original = tc_example_find ((*argv)[0], error);
  if (original == NULL)
    return FALSE;

  example = *original;
  tc_example_set_bug_enabled (&example, bug);
  if (output != NULL)
    return tc_export_to_file (output, example.width, example.height, draw_cb, &example, error);

  program = tc_listing_format_program (&example, kind);
  g_print ("%s", program);
  return TRUE;
}

const TcCommand tc_example_command = { "example", "[NAME]",
                                       N_ ("List the drawing examples, or show one"), run };
